use battleship::app::BoardName::{Own, Target};
use battleship::app::Effect;
use battleship::model::{Cell, Side};

use crate::page::{Page, open};

fn placed(face_up: bool) -> Page {
    let mut page = open("");
    page.press("new-game");
    for (field, value) in [
        ("new-opponent", "friend"),
        ("new-name-1", " {cell}<b>\u{202e} "),
        ("new-passing", &(!face_up).to_string()),
    ] {
        page.set(field, value);
    }
    for action in ["begin", "continue", "start", "continue", "start"] {
        page.press(action);
    }
    page
}

#[test]
fn each_player_sees_only_their_own_fleet_and_markers() {
    let mut page = placed(false);
    assert_eq!(
        (page.phase().as_str(), page.app.screen().boards.len()),
        ("handover", 0)
    );
    page.press("continue");
    page.mark(Cell::new(9, 9));
    page.shoot(page.empty_water());
    page.shoot(Cell::new(5, 5));
    assert_eq!(
        (page.body("data-turn").as_str(), page.rows("log").len()),
        ("opponent", 1)
    );
    assert_eq!(
        page.cells(Own, "ship"),
        page.fleet(Side::First).cells().iter().collect::<Vec<_>>()
    );
    page.press("pass");
    assert!(page.app.screen().boards.is_empty() && page.app.ignores_second_click());
    page.shoot(Cell::new(5, 5));
    page.press("continue");
    assert_eq!(
        page.cells(Own, "ship"),
        page.fleet(Side::Second).cells().iter().collect::<Vec<_>>()
    );
    assert_eq!(
        (page.cells(Target, "marked"), page.rows("log").len()),
        (vec![], 1)
    );
}

#[test]
fn a_reload_resumes_on_the_cover_of_whoever_is_next() {
    let mut page = placed(false);
    page.press("continue");
    page.shoot(page.empty_water());
    page.reload();
    assert_eq!(
        (page.phase().as_str(), page.text("cover-title").as_str()),
        ("handover", "Player 2")
    );
}

#[test]
fn face_up_shows_no_fleet_and_needs_no_cover() {
    let mut page = placed(true);
    let water = page.empty_water();
    page.shoot(water);
    assert_eq!(
        (page.phase().as_str(), page.body("data-turn").as_str()),
        ("playing", "you")
    );
    assert_eq!(
        (page.cells(Own, "miss"), page.cells(Own, "ship")),
        (vec![water], vec![])
    );
    assert!(page.app.ignores_second_click());
}

#[test]
fn a_name_is_shown_as_typed_but_cannot_turn_the_sentence_around() {
    let mut page = placed(true);
    page.press_with("fire", "a1");
    assert!(
        page.message().starts_with("{cell}<b> missed"),
        "{}",
        page.message()
    );
}

#[test]
fn what_was_announced_to_one_player_is_removed_before_the_next() {
    let mut page = open("?opponent=friend");
    for action in ["start", "continue", "start"] {
        page.effects.clear();
        page.press(action);
        assert_eq!(page.effects[0], Effect::ClearAnnouncements, "{action}");
    }
}

#[test]
fn play_and_rematch_open_on_a_cover_and_a_link_on_the_fleet() {
    let mut page = open("?rules=5x5-1-touch-single-sunk&opponent=friend");
    assert_eq!(page.phase(), "placing");
    for action in ["start", "continue", "start", "continue"] {
        page.press(action);
    }
    page.win();
    for actions in [&["rematch"][..], &["continue", "new-game", "begin"]] {
        actions.iter().for_each(|action| page.press(action));
        assert_eq!(
            (page.phase().as_str(), page.app.screen().boards.len()),
            ("handover", 0)
        );
        assert_eq!(page.text("cover-title"), "Player 1");
    }
}

#[test]
fn nothing_says_to_hand_over_while_a_fleet_is_in_view() {
    let mut page = placed(false);
    page.press("continue");
    page.effects.clear();
    page.shoot(page.empty_water());
    assert!(
        page.message()
            .ends_with("Press End turn to hide your ships."),
        "{}",
        page.message()
    );
    assert!(!format!("{:?} {}", page.effects, page.text("pass")).contains("Pass"));
    page.press("pass");
    assert_eq!(page.message(), "Pass the device to Player 2.");
}

fn shows_a_fleet(page: &Page) -> bool {
    let boards = page.app.screen().boards;
    boards
        .iter()
        .any(|board| board.ships.iter().flatten().next().is_some())
}

#[test]
fn a_link_shows_no_fleet_until_the_first_player_says_that_they_hold_the_device() {
    let mut page = open("?opponent=friend");
    assert_eq!(page.phase(), "placing");
    page.gesture(Own, battleship::app::Gesture::Hover(Some(Cell::new(4, 4))));
    assert!(!shows_a_fleet(&page) && page.cells(Own, "ship").is_empty());
    assert_eq!(page.text("offer-accept"), "I am Player 1");
    page.press("take-offer");
    assert_eq!(page.cells(Own, "ship").len(), 17);
}

#[test]
fn back_and_resume_lead_to_the_cover() {
    for button in ["back", "resume"] {
        let mut page = placed(false);
        page.press_all(&["continue", "games"]);
        page.press_with(button, &page.saved().id);
        assert!(
            page.phase() == "handover" && !shows_a_fleet(&page),
            "{button}"
        );
    }
}

#[test]
fn a_page_that_goes_out_of_view_covers_the_fleet() {
    let mut page = placed(false);
    page.press("continue");
    page.dispatch(battleship::app::Event::Hidden);
    assert!(page.phase() == "handover" && !shows_a_fleet(&page));
}
