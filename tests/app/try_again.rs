//! Trying again from a shot of a review is practice, and leaves no trace.

use battleship::app::BoardName::Review;
use battleship::model::Cell;

use crate::page::{SITE, playing, text};
use crate::review::{careless, sweep};

#[test]
fn each_shot_is_answered_and_judged_and_nothing_is_stored() {
    let mut page = careless();
    let stored = page.browser.items();
    page.go_to_shot(1);
    page.press("review-ships");
    page.press_with("review-retry", "6");
    assert_eq!(
        page.message(),
        "In the game, the next move was A5. Try another cell."
    );
    assert_eq!(
        ["hit", "ship", "hint"].map(|kind| page.cells(Review, kind).len()),
        [2, 0, 0]
    );

    page.click(Review, Cell::new(4, 0));
    assert!(
        page.message()
            .starts_with("Shot 6 at A5, miss. A ship was hit but not sunk, and this shot was not next to the hit. C1"),
        "{}",
        page.message()
    );
    page.click(Review, Cell::new(4, 0));
    assert_eq!(page.message(), "You have already fired at A5.");

    page.press_with("review-retry", "6");
    page.click(Review, Cell::new(0, 2));
    let praise = "Shot 6 at C1, sunk: 3-cell ship. A good shot (94% to hit). The line of hits can go on only at this end.";
    assert_eq!(page.message(), praise);
    assert_eq!(
        page.rows("review-fleet")
            .iter()
            .filter(|row| text(row, "state").contains("sunk"))
            .count(),
        1
    );
    for cell in [Cell::new(2, 0), Cell::new(2, 1), Cell::new(2, 2)] {
        page.click(Review, cell);
    }
    assert_eq!(page.message(), "The whole fleet is sunk in 8 shots!");
    assert_eq!(page.browser.items(), stored);

    page.press_all(&["back", "back"]);
    assert_eq!((page.phase().as_str(), page.rows("log").len()), ("over", 9));
}

#[test]
fn it_leaves_a_game_under_way_alone() {
    let mut page = careless();
    let review = page.app.screen().address[SITE.len()..].to_string();
    page = page.browser.open("?rules=mini&opponent=none");
    page.shoot(page.empty_water());
    let game = page.saved_text();
    page = page.browser.open(&format!("{review}&shot=2&try="));
    page.click(Review, Cell::new(2, 2));
    assert!(page.message().starts_with("Shot 2 at C3, miss."));
    assert_eq!((page.saved_text(), page.browser.results()), (game, 1));
}

#[test]
fn a_salvo_is_aimed_taken_back_and_fired_whole_across_reloads() {
    let mut page = playing("rules=7x7-4.3.2-touch-salvo-sunk&opponent=none");
    sweep(&mut page);
    page.press("review");
    page.go_to_shot(5);
    page.press_with("review-retry", "5");
    assert_eq!(
        page.message(),
        "In the game, the next move was D1, E1, F1. Try other cells."
    );
    for (col, aimed, open) in [(1, 1, 45), (3, 2, 44), (1, 1, 45), (2, 2, 44), (5, 0, 43)] {
        page.click(Review, Cell::new(4, col));
        let before = page.app.screen();
        page.reload();
        assert_eq!(page.app.screen(), before);
        assert_eq!(
            [
                page.cells(Review, "aimed").len(),
                page.cells(Review, "unknown").len()
            ],
            [aimed, open]
        );
    }
}

#[test]
fn an_altered_address_gives_the_nearest_place_that_exists() {
    let page = careless();
    let review = &page.app.screen().address[SITE.len()..];
    for (place, said) in [
        ("&shot=99", "Shot 9 at B3"),
        ("&shot=-1&side=1", "The whole fleet"),
        ("&try=ff", "In the game, the next move was D5."),
        ("&shot=2&try=434", "In the game, the next move was E4."),
        ("&shot=2&try=43222222", "Shot 2 at C3"),
    ] {
        let message = page.browser.open(&format!("{review}{place}")).message();
        assert!(message.starts_with(said), "{place}: {message}");
    }
}
