//! The admiral's memory is never a secret from the player.

use battleship::app::BoardName::{Hiding, Opening};
use battleship::model::{Cell, Side};

use crate::page::{Browser, Page};
use crate::review::sweep;

/// A finished game, and a new one against this opponent.
fn after_one_game(opponent: &str) -> Page {
    let browser = Browser::default();
    let mut page = browser.open_on("?rules=mini&opponent=easy&pace=instant", "2026-12-20", "en");
    page.press("start");
    sweep(&mut page);
    browser.open(&format!("?rules=mini&opponent={opponent}&first=you"))
}

#[test]
fn a_reused_fleet_is_warned_of_before_and_owned_up_to_afterwards() {
    let mut page = after_one_game("admiral");
    assert!(!page.shows("fleet-known"));
    page.press("last-fleet");
    page.reload();
    assert!(
        page.shows("fleet-known")
            && page
                .text("fleet-known")
                .starts_with("The Admiral remembers these places")
    );
    page.press("shuffle");
    assert!(!page.shows("fleet-known"));

    page.press_all(&["last-fleet", "start"]);
    sweep(&mut page);
    let owned_up = "The Admiral remembered where your ships were on 2026-12-20.";
    assert!(page.text("standing").starts_with(owned_up));
    page.press_all(&[
        "settings",
        "forget",
        "confirm",
        "close",
        "review",
        "review-more",
    ]);
    assert!(page.text("score-in-words").ends_with(owned_up));
    page.press_with("review-side", "1");
    let said = page.text("score-in-words");
    assert!(
        said.contains(owned_up)
            && said.contains("Knowing the fleet saved")
            && !page.shows("turning"),
        "{said}"
    );
    page.press_with("review-jump", "1");
    assert!(page.shows("admiral-note"));
}

#[test]
fn nothing_is_said_of_a_fleet_that_the_opponent_does_not_know() {
    for (opponent, forget) in [
        ("hard", false),
        ("admiral&seed=3", false),
        ("admiral", true),
    ] {
        let mut page = after_one_game(opponent);
        page.press("last-fleet");
        if forget {
            page.press_all(&["settings", "forget", "confirm", "close"]);
        }
        assert!(!page.shows("fleet-known"), "{opponent}");
        page.press("start");
        sweep(&mut page);
        assert!(
            page.phase() == "over" && !page.text("standing").contains("remembered"),
            "{opponent}"
        );
    }
}

#[test]
fn its_page_shows_where_you_hide_and_fire_and_what_that_costs_until_it_forgets() {
    let mut page = after_one_game("easy");
    for _ in 0..5 {
        page.press_all(&["last-fleet", "start"]);
        sweep(&mut page);
        page.press("rematch");
    }
    page.press_all(&["last-fleet", "start", "record", "admiral"]);
    page.reload();
    assert_eq!(
        page.message(),
        "The Admiral has studied 6 of your games with these rules."
    );
    let (expected, fleet) = (
        page.cells(Hiding, "heat-5"),
        page.fleet(Side::First).cells(),
    );
    assert!(!expected.is_empty() && expected.iter().all(|&cell| fleet.contains(cell)));
    assert!(
        page.text("hiding-text").contains("That costs you about"),
        "{}",
        page.text("hiding-text")
    );
    assert!(page.cells(Opening, "heat-5").contains(&Cell::new(0, 0)));
    assert!(
        page.text("opening-text")
            .starts_with("You often fire early at A0, A1, A2,"),
        "{}",
        page.text("opening-text")
    );

    page.press_all(&["forget", "confirm"]);
    assert!(!page.shows("admiral-memory-maps"));
    page.reload();
    assert!(page.message().starts_with("Nothing yet."));
}

#[test]
fn one_game_proves_no_cost_and_each_set_of_rules_has_its_own_page() {
    let mut page = after_one_game("easy")
        .browser
        .open("?rules=6x6-3.2-touch-single-sunk&opponent=easy");
    page.press("start");
    sweep(&mut page);
    page.press_all(&["record", "admiral"]);
    assert_eq!(
        (
            page.board(Hiding).cells.len(),
            page.rows("admiral-memory-rules").len()
        ),
        (36, 2)
    );
    assert!(
        page.text("hiding-text").ends_with("does not help it much.")
            && page.message().ends_with("may be chance.")
    );
    page.set("admiral-memory-rules", "1");
    assert_eq!(page.board(Hiding).cells.len(), 49);
}
