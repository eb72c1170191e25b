//! What a game adds as it nears its end, and what it offers next.

use battleship::app::BoardName::{Own, Target};
use battleship::model::Side;

use crate::page::{Page, attribute, open, playing};

#[test]
fn the_last_ship_is_announced_and_the_end_says_how_close_it_was() {
    let mut page = playing("rules=5x5-2.1-touch-again-sunk&opponent=easy");
    let fleet = page.fleet(Side::Second);
    fleet.places()[0].iter().for_each(|cell| page.shoot(cell));
    assert!(
        page.message().ends_with("One ship to go! Fire again."),
        "{}",
        page.message()
    );
    page.shoot(fleet.places()[1].start());
    assert!(
        page.message()
            .ends_with("You win in 3 shots! Computer needed 3 more hits.")
    );
}

#[test]
fn rematches_keep_a_score_and_a_win_offers_the_next_level() {
    let mut page = playing("rules=5x5-2-touch-again-sunk&opponent=hard");
    page.win();
    page.press("rematch");
    page.reload();
    page.win();
    assert!(
        page.text("standing")
            .starts_with("Games won: You 2, Computer 0.")
            && page.shows("to-new-game")
    );
    assert_eq!(page.text("harder"), "Try Admiral");
    page.press("harder");
    page.win();
    assert!(
        page.app.screen().title.ends_with("Admiral")
            && !page.shows("harder")
            && !page.text("standing").contains("You 3")
    );
}

#[test]
fn a_handicap_takes_one_players_shortest_ships() {
    let mut page = open("");
    page.press("new-game");
    for (field, value) in [
        ("opponent", "friend"),
        ("name-1", "Ann"),
        ("handicap", "2"),
        ("passing", "true"),
    ] {
        page.set(&format!("new-{field}"), value);
    }
    page.press("begin");
    for ships in [12, 17] {
        page.reload();
        page.press("continue");
        assert_eq!(page.cells(Own, "ship").len(), ships);
        page.press("start");
    }
    let short_fleet = page.fleet(Side::First).cells();
    for cell in short_fleet.iter() {
        page.press("continue");
        page.shoot(page.empty_water());
        page.press_all(&["pass", "continue"]);
        page.shoot(cell);
        page.press_if_offered(&["pass"]);
    }
    assert_eq!(
        (page.phase().as_str(), page.cells(Target, "sunk").len()),
        ("over", 12)
    );
    assert_eq!(page.app.screen().title, "Classic, handicap · A friend here");
}

#[test]
fn a_victory_is_celebrated_once() {
    let celebrates =
        |page: &Page| attribute(&page.app.screen().bindings, "game", "data-celebrate") == "true";
    let mut page = playing("rules=mini");
    page.win();
    assert!(celebrates(&page) && !celebrates(&page.browser.open("")));
    page.press_all(&["record", "back"]);
    assert!(!celebrates(&page));
}

#[test]
fn a_finished_hunt_looks_the_same_after_another_tab_has_cleared_it_away() {
    let mut page = open("#daily");
    page.mark(page.empty_water());
    page.win();
    let board = page.board(Target);
    page.browser.open("?rules=mini");
    page.reload();
    assert_eq!(page.board(Target), board);
}
