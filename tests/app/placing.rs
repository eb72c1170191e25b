use battleship::app::BoardName::Own;
use battleship::app::{Event, Gesture};
use battleship::model::{Cell, Side};

use crate::page::{Browser, Page, open};

fn cleared(rules: &str) -> Page {
    let mut page = open(&format!("?rules={rules}&opponent=easy&seed=1"));
    page.press("clear");
    page
}

fn click(page: &mut Page, cells: &[(u8, u8)]) {
    for &(row, col) in cells {
        page.click(Own, Cell::new(row, col));
    }
}

fn line(row: u8, cols: std::ops::Range<u8>) -> Vec<Cell> {
    cols.map(|col| Cell::new(row, col)).collect()
}

#[test]
fn ships_are_set_by_their_two_ends_longest_first() {
    let mut page = cleared("5x5-1.3-touch-single-sunk");
    click(&mut page, &[(4, 4)]);
    assert_eq!(page.cells(Own, "end"), [Cell::new(2, 4), Cell::new(4, 2)]);
    click(&mut page, &[(3, 3)]);
    assert!(page.message().contains("3 cells in a straight line"));
    click(&mut page, &[(4, 2)]);
    page.press("start");
    assert_eq!(page.phase(), "placing");
    click(&mut page, &[(0, 0)]);
    assert_eq!(
        page.cells(Own, "ship"),
        [vec![Cell::new(0, 0)], line(4, 2..5)].concat()
    );
    page.press("start");
    assert_eq!(page.phase(), "playing");
}

#[test]
fn an_illegal_place_says_why_and_changes_nothing() {
    let mut page = cleared("russian");
    click(&mut page, &[(0, 0), (0, 3), (5, 0), (5, 2), (5, 0)]);
    let before = page.cells(Own, "ship");
    for (cell, reason) in [
        ((1, 4), "too close to the 4-cell ship"),
        ((8, 8), "does not fit on the board"),
    ] {
        page.gesture(Own, Gesture::Hover(Some(Cell::new(cell.0, cell.1))));
        assert!(!page.cells(Own, "illegal").is_empty());
        click(&mut page, &[cell]);
        assert!(page.message().contains(reason), "{}", page.message());
        assert_eq!(page.cells(Own, "ship"), before);
    }
}

#[test]
fn a_ship_moves_by_the_cell_it_is_held_by() {
    let mut page = cleared("classic");
    click(&mut page, &[(0, 0), (0, 4), (0, 2), (5, 5)]);
    assert_eq!(page.cells(Own, "ship"), line(5, 3..8));
    page.gesture(Own, Gesture::Grab(Cell::new(5, 3)));
    page.gesture(Own, Gesture::Drop(Some(Cell::new(5, 4))));
    assert_eq!(page.cells(Own, "ship"), line(5, 4..9));
    page.gesture(Own, Gesture::Grab(Cell::new(5, 4)));
    page.gesture(Own, Gesture::Drop(None));
    assert_eq!(
        (page.cells(Own, "ship"), page.cells(Own, "held")),
        (line(5, 4..9), vec![])
    );
}

#[test]
fn a_ship_at_the_edge_slides_to_turn_and_a_boxed_in_one_says_so() {
    let mut page = cleared("5x5-5.5-touch-single-sunk");
    click(&mut page, &[(4, 0), (4, 4), (4, 1), (4, 1)]);
    assert_eq!(
        page.cells(Own, "ship"),
        (0..5).map(|row| Cell::new(row, 1)).collect::<Vec<_>>()
    );
    page.press("shuffle");
    let before = page.cells(Own, "ship");
    page.click(Own, before[0]);
    page.press("rotate");
    assert!(page.message().contains("no room to turn"));
    assert_eq!(page.cells(Own, "ship"), before);
}

#[test]
fn shuffling_drops_a_held_ship_and_rotating_nothing_moves_nothing() {
    let mut page = open("?seed=3");
    page.click(Own, page.cells(Own, "ship")[0]);
    page.press("shuffle");
    let fleet = page.cells(Own, "ship");
    page.click(Own, page.cells(Own, "water")[0]);
    page.press("rotate");
    assert_eq!((fleet.len(), page.cells(Own, "ship")), (17, fleet));
}

#[test]
fn the_last_fleet_comes_back_under_the_same_rules_only() {
    let mut page = open("?seed=3&pace=instant");
    assert!(!page.shows("last-fleet"));
    let used = page.cells(Own, "ship");
    page.win();
    page.press("rematch");
    assert_ne!(page.cells(Own, "ship"), used);
    page.press("last-fleet");
    assert_eq!(page.cells(Own, "ship"), used);
    assert!(!page.browser.open("?rules=russian").shows("last-fleet"));
}

#[test]
fn choosing_another_level_keeps_the_arranged_fleet() {
    let mut page = cleared("classic");
    click(&mut page, &[(0, 0), (0, 4)]);
    for (field, value, kept) in [
        ("new-level", "hard", true),
        ("new-opponent", "friend", false),
    ] {
        page.press("new-game");
        page.set(field, value);
        page.press("begin");
        page.press_if_offered(&["continue"]);
        assert_eq!(page.cells(Own, "ship") == line(0, 0..5), kept, "{value}");
    }
}

fn awaiting_the_admiral() -> Page {
    let mut page = open("");
    page.worker_busy = true;
    page.dispatch(Event::Open("?opponent=admiral&seed=5".into()));
    page
}

#[test]
fn start_waits_for_the_admiral_to_hide_and_seal_its_fleet() {
    let mut page = awaiting_the_admiral();
    page.open_fair_play();
    assert!(!page.shows("seal-details") && page.text("seal-none").contains("still hiding"));
    page.press("close");
    page.press("start");
    assert_eq!(page.phase(), "placing");
    page.free_worker();
    assert_eq!(page.phase(), "playing");
    page.open_fair_play();
    assert_eq!(page.text("seal-hash").len(), 64);
}

#[test]
fn a_later_move_takes_back_a_start_that_was_waiting() {
    let mut page = awaiting_the_admiral();
    page.press("start");
    page.press("shuffle");
    page.free_worker();
    assert_eq!(page.phase(), "placing");
}

#[test]
fn a_reload_while_the_admiral_hides_brings_the_same_fleet() {
    let (mut reloaded, mut patient) = (awaiting_the_admiral(), awaiting_the_admiral());
    assert!(reloaded.saved_text().contains("_seed:"));
    reloaded.reload();
    patient.free_worker();
    let [reloaded, patient] = [reloaded, patient].map(|mut page| {
        page.press("start");
        page.fleet(Side::Second)
    });
    assert_eq!(reloaded, patient);
}

#[test]
fn a_click_does_what_its_preview_showed() {
    let mut start = cleared("classic");
    click(&mut start, &[(0, 0), (0, 4), (4, 1), (4, 4)]);
    for before in [&[(4, 2)][..], &[(4, 2), (4, 2)], &[(6, 2)]] {
        for cell in (0..8).flat_map(|row| line(row, 0..6)) {
            let browser = Browser::with_own_game(&start.saved_text());
            let mut page = browser.open("");
            click(&mut page, before);
            page.gesture(Own, Gesture::Hover(Some(cell)));
            let (shown, fleet) = (page.cells(Own, "legal"), page.cells(Own, "ship"));
            let staying = fleet
                .iter()
                .filter(|cell| !page.cells(Own, "held").contains(cell));
            let mut expected: Vec<Cell> = staying.chain(&shown).copied().collect();
            expected.sort_by_key(|cell| (cell.row, cell.col));
            page.click(Own, cell);
            assert_eq!(
                page.cells(Own, "ship"),
                if shown.is_empty() { fleet } else { expected },
                "{before:?} {cell:?}"
            );
        }
    }
}

#[test]
fn a_ship_slides_along_itself_and_is_put_down_after_a_turn() {
    let mut page = cleared("classic");
    click(&mut page, &[(4, 0), (4, 4), (4, 0), (4, 1)]);
    assert_eq!(page.cells(Own, "ship"), line(4, 1..6));
    click(&mut page, &[(4, 1)]);
    page.press("rotate");
    page.reload();
    click(&mut page, &[(4, 1)]);
    let upright: Vec<Cell> = (4..9).map(|row| Cell::new(row, 1)).collect();
    assert_eq!(
        (page.cells(Own, "ship"), page.cells(Own, "held")),
        (upright, vec![])
    );
}

#[test]
fn a_drag_from_the_first_cell_to_the_last_places_a_ship() {
    let mut page = cleared("classic");
    for (last, ships) in [(Cell::new(2, 3), vec![]), (Cell::new(2, 4), line(2, 0..5))] {
        page.gesture(Own, Gesture::Grab(Cell::new(2, 0)));
        page.gesture(Own, Gesture::Drop(Some(last)));
        assert_eq!(page.cells(Own, "ship"), ships);
    }
}
