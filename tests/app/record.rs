//! What the Record and its reviews say is true.

use battleship::app::BoardName::Target;
use battleship::app::Effect;
use battleship::engine::EngineError;
use battleship::model::FitError;

use crate::page::{Browser, Page, open, text};

#[test]
fn the_average_counts_only_fleets_that_were_sunk_and_is_rounded() {
    let browser = Browser::default();
    let caption = || browser.open("#record").text("record-chart-caption");
    let mut lost = browser.open("?rules=mini&opponent=hard&pace=instant&seed=2");
    lost.press("start");
    while lost.phase() == "playing" {
        lost.shoot(lost.empty_water());
    }
    assert_eq!(
        caption(),
        "In these games, you have not yet sunk a whole fleet without help"
    );
    for misses in [0, 1, 1] {
        let mut page = browser.open("?rules=mini&opponent=none");
        (0..misses).for_each(|_| page.shoot(page.empty_water()));
        page.win();
    }
    assert_eq!(
        caption(),
        "Mini: on average you needed 9.7 shots to sink a fleet (3 games without help)"
    );
}

#[test]
fn custom_rules_that_differ_in_anything_read_differently() {
    let titles = [
        "8x8-4.3.2-touch-single-sunk",
        "8x8-4.4.2-touch-single-sunk",
        "8x8-2.3.4-touch-single-sunk",
        "8x8-4.3.2-apart-single-sunk",
        "8x8-4.3.2-touch-again-sunk",
        "8x8-4.3.2-touch-salvo-sunk",
        "8x8-4.3.2-touch-single-hit",
        "8x8-4.3.2-touch-single-sunk-rows-1",
        "8x8-4.3.2-touch-single-sunk-columns-0",
        "8x8-4.1.1.1.1.1-touch-single-sunk",
    ]
    .map(|rules| open(&format!("?rules={rules}")).text("matchup"));
    assert_eq!(
        [&titles[3], &titles[9]],
        [
            "8×8, ships 4 3 2, no touching · Normal",
            "8×8, ships 4 1(×5) · Normal"
        ]
    );
    assert!(
        titles
            .iter()
            .all(|title| titles.iter().filter(|other| *other == title).count() == 1)
    );
}

#[test]
fn a_review_from_the_record_is_as_it_was_after_a_reload_and_two_of_one_name_are_told_apart() {
    let mut page = open("?rules=5x5-2.2-touch-single-sunk");
    page.press("new-game");
    for (field, value) in [
        ("opponent", "friend"),
        ("name-1", "Sam"),
        ("name-2", "Sam"),
        ("passing", "false"),
    ] {
        page.set(&format!("new-{field}"), value);
    }
    page.press_all(&["begin", "continue", "start", "continue", "start"]);
    while page.phase() == "playing" {
        page.shoot(page.cells(Target, "unknown")[0]);
    }
    page.press("record");
    assert!(text(&page.rows("results")[0], "details").starts_with("Won by Sam ("));
    page.press_with("open-result", &page.saved().id);
    page.press_with("review-side", "1");
    page.go_to_shot(1);
    page.set("review-slider", "3");
    let before = page.app.screen();
    page.reload();
    assert_eq!(
        [page.text("review-side-0"), page.text("review-side-1")],
        ["Sam (1)", "Sam (2)"]
    );
    assert_eq!(page.app.screen(), before);
    page.press_all(&["back", "back"]);
    assert!(page.shows("record"));
}

#[test]
fn an_engine_error_in_a_review_is_told_by_its_cause() {
    let mut page = open("?rules=mini");
    page.win();
    page.worker_busy = true;
    page.press("review");
    page.fail_job(EngineError::Fit(FitError::NotFound));
    assert!(
        page.message().contains("could not find a way") && !page.shows("review-working"),
        "{}",
        page.message()
    );
}

#[test]
fn lasting_storage_is_asked_for_once_there_is_a_result_and_the_last_export_is_dated() {
    let mut page = open("?rules=mini");
    let asked = |page: &Page| {
        page.effects
            .iter()
            .filter(|effect| **effect == Effect::PersistStorage)
            .count()
    };
    page.shoot(page.empty_water());
    assert_eq!(asked(&page), 0);
    for _ in 0..2 {
        page.win();
        page.press("rematch");
    }
    assert_eq!(asked(&page), 1);
    page.press("record");
    assert!(
        page.text("last-export")
            .starts_with("No backup was saved here yet.")
    );
    page.export();
    assert_eq!(
        page.browser
            .open_on("#record", "2027-01-01", "en")
            .text("last-export"),
        "Your last backup was on 2026-12-25."
    );
}

#[test]
fn a_lost_hunt_with_a_limit_and_a_lost_challenge_are_shown_as_lost() {
    let challenge = crate::challenges::challenge_link("mini", 0, false);
    for link in [
        "?rules=5x5-2-touch-single-sunk-limit.1&opponent=none",
        &challenge,
    ] {
        let mut page = open(link);
        page.shoot(page.empty_water());
        page.win();
        page.press("record");
        assert!(
            text(&page.rows("results")[0], "details").starts_with("Lost"),
            "{link}"
        );
        assert_eq!(
            ["played", "wins", "losses"].map(|name| text(&page.rows("totals")[0], name)),
            ["1", "0", "1"],
            "{link}"
        );
    }
}

#[test]
fn the_average_and_the_trend_keep_to_the_rules_that_are_played_most() {
    let browser = Browser::default();
    for link in ["?rules=mini", "?rules=mini", "#daily"] {
        browser.open(link).win();
    }
    let mut page = browser.open("#record");
    page.elapse();
    assert_eq!(page.text("trend-rules"), "Mini");
    assert_eq!(
        page.text("record-chart-caption"),
        "Mini: on average you needed 9.0 shots to sink a fleet (2 games without help)"
    );
}
