//! A hint can be followed as it stands, or says why there is none.

use battleship::app::BoardName::Target;
use battleship::engine::EngineError;
use battleship::model::{Cell, FitError};

use crate::firing::hunting;
use crate::page::{Page, playing};

/// Asks for a hint, and clicks every cell that it shows.
pub fn follow_hint(page: &mut Page) -> usize {
    page.press("hint");
    assert!(page.message().starts_with("Try "), "{}", page.message());
    let cells = page.cells(Target, "hint");
    cells.iter().for_each(|&cell| page.shoot(cell));
    cells.len()
}

#[test]
fn a_marked_cell_is_passed_over_and_named() {
    let mut page = playing("opponent=none");
    page.press("hint");
    for _ in 0..4 {
        page.mark(page.cells(Target, "hint")[0]);
    }
    page.press("hint");
    assert!(
        page.message().ends_with("but you marked it."),
        "{}",
        page.message()
    );
    assert_eq!((follow_hint(&mut page), page.rows("log").len()), (1, 1));
}

#[test]
fn with_every_possible_cell_marked_it_names_one_to_unmark() {
    let mut page = hunting("5x5-2-touch-single-sunk", "0001");
    ["a1", "a2"]
        .iter()
        .for_each(|typed| page.press_with("fire", typed));
    page.mark(page.cells(Target, "unknown")[0]);
    page.press("hint");
    assert_eq!(
        page.message(),
        "B1 has a better chance (100%), but you marked it."
    );
}

#[test]
fn it_leaves_mark_mode() {
    let mut page = playing("opponent=none");
    page.press("mark");
    assert_eq!((follow_hint(&mut page), page.rows("log").len()), (1, 1));
}

#[test]
fn it_completes_half_a_salvo_and_says_when_the_salvo_is_full() {
    let mut page = playing("rules=salvo");
    page.press_with("fire", "e5 a1");
    assert_eq!(
        (follow_hint(&mut page), page.cells(Target, "aimed").len()),
        (3, 5)
    );
    page.press("hint");
    assert!(page.message().contains("only 5 shots"));
}

#[test]
fn it_works_on_the_computers_turn() {
    let mut page = playing("pace=normal");
    page.press_with("fire", "a1");
    assert_eq!(follow_hint(&mut page), 1);
    page.elapse();
    assert_eq!(page.rows("log").len(), 3);
}

#[test]
fn an_engine_error_is_told_by_its_cause() {
    for button in ["hint", "heat"] {
        let mut page = playing("opponent=none");
        page.worker_busy = true;
        page.press(button);
        page.fail_job(EngineError::Fit(FitError::NotFound));
        page.press_all(&["menu", "close"]);
        assert!(
            page.message().contains("could not find a way") && page.rows("heat-legend").is_empty(),
            "{}",
            page.message()
        );
    }
}

#[test]
fn it_gives_its_chance_and_its_reason_and_shows_that_on_the_board() {
    let mut page = hunting("6x6-3-touch-single-sunk", "1113");
    "b2 c2 a2"
        .split(' ')
        .for_each(|typed| page.press_with("fire", typed));
    page.press("hint");
    assert!(page.message().starts_with("Try D2: "), "{}", page.message());
    assert!(
        page.message()
            .ends_with("%). The line of hits can go on only at this end."),
        "{}",
        page.message()
    );
    assert_eq!(
        page.cells(Target, "why"),
        [Cell::new(1, 1), Cell::new(1, 2)]
    );
    page.press_with("fire", "f6");
    assert!(page.cells(Target, "why").is_empty());
}

#[test]
fn a_salvos_hint_stays_as_it_is_while_it_is_followed() {
    let mut page = playing("rules=salvo");
    page.press("hint");
    let mut cells = page.cells(Target, "hint");
    page.worker_busy = true;
    while let Some(cell) = cells.pop() {
        page.shoot(cell);
        assert_eq!(page.cells(Target, "hint"), cells);
    }
    assert!(
        page.message().starts_with("You have aimed 5 of 5"),
        "{}",
        page.message()
    );
}

#[test]
fn a_hint_names_a_weapon_that_the_review_then_approves() {
    let mut page =
        crate::page::open("?rules=7x7-3.2-touch-single-sunk-weapons.1.0.0&opponent=none");
    page.press("hint");
    let said = page.message();
    let target = said.strip_prefix("Best move: Bomb at ").expect(&said)[..2].to_string();
    assert_eq!(
        [
            page.cells(Target, "hint").len(),
            page.cells(Target, "why").len()
        ],
        [1, 5]
    );
    page.press_with("fire", &format!("bomb {target}"));
    page.press_with("fire", "");
    crate::review::sweep(&mut page);
    page.press("review");
    page.go_to_shot(1);
    assert!(
        page.message()
            .ends_with("That was a good use of the weapon."),
        "{}",
        page.message()
    );
}
