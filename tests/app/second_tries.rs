//! Help and second tries are named wherever a game is shown, shared or counted, and a known fleet sets no score.

use battleship::app::Effect;

use crate::challenges::challenge_link;
use crate::my_games::listed;
use crate::page::{Browser, Page, attribute, open, playing, text};
use crate::pair::browser;
use crate::review::sweep;

fn give_up_after_a_shot(page: &mut Page) {
    page.shoot(page.empty_water());
    let id = page.saved().id;
    page.press("games");
    page.press_with("give-up", &id);
    page.press("confirm");
}

#[track_caller]
fn assert_sets_no_score(page: &mut Page) {
    assert!(
        page.message().contains("You have seen this fleet before"),
        "{}",
        page.message()
    );
    page.win();
    assert!(
        page.text("standing").contains("second try"),
        "{}",
        page.text("standing")
    );
    assert!(
        !page.text("standing").contains("the Admiral"),
        "{}",
        page.text("standing")
    );
    page.press("review");
    assert!(page.message().contains("second try") && !page.shows("review-summary"));
    page.press("record");
    page.elapse();
    let details = text(&page.rows("results")[0], "details");
    assert!(
        details.contains("second try") && !details.contains("skill score"),
        "{details}"
    );
    assert!(
        page.text("totals-note").contains("Second tries: 1."),
        "{}",
        page.text("totals-note")
    );
}

#[test]
fn a_daily_or_a_challenge_that_was_given_up_sets_no_score_the_second_time() {
    for link in ["#daily=2026-12-01".into(), challenge_link("mini", 3, false)] {
        let mut page = open(&link);
        give_up_after_a_shot(&mut page);
        let mut page = page.browser.open(&link);
        assert_sets_no_score(&mut page);
        assert!(!page.shows("trend-chart"));
    }
}

#[test]
fn nor_does_ones_own_challenge_or_a_seed_that_is_played_again() {
    let link = "?rules=mini&seed=4";
    let mut page = open(link);
    sweep(&mut page);
    page.press("copy-challenge");
    for again in [page.shared_link(), link.into()] {
        let copy = browser(1);
        copy.0.borrow_mut().items = page.browser.items();
        assert_sets_no_score(&mut copy.open(&again));
    }
}

#[test]
fn todays_daily_is_not_offered_for_sharing_and_a_review_of_it_makes_a_second_try() {
    let mut solver = open("#daily");
    solver.win();
    assert!(!solver.offers("copy-review") && !solver.offers("copy-challenge"));
    solver.press_all(&["review", "review-more"]);
    assert!(!solver.offers("copy-review") && !solver.offers("copy-challenge"));

    let mut reader = browser(1).open("#daily");
    reader.shoot(reader.empty_water());
    let review = &solver.app.screen().address[crate::page::SITE.len()..];
    let mut reader = reader.browser.open(review);
    reader.open_daily_hunt();
    assert!(listed(&mut reader)[0].contains("second try"));
    reader.open_daily_hunt();
    reader.win();
    reader.press("copy-daily");
    assert!(
        reader.copied().contains("second try"),
        "{}",
        reader.copied()
    );
    reader.press("record");
    assert_eq!(text(&reader.rows("totals")[0], "best"), "–");
}

#[test]
fn a_challenge_from_a_second_try_says_so() {
    let link = challenge_link("mini", 3, false);
    let mut page = open(&link);
    give_up_after_a_shot(&mut page);
    let mut page = page.browser.open(&link);
    page.win();
    page.press("copy-challenge");
    assert!(
        open(&page.shared_link())
            .message()
            .contains("They had seen the fleet before.")
    );
}

#[test]
fn help_is_named_in_the_review_on_both_devices_and_in_every_list() {
    let mut page = playing("rules=mini&opponent=none");
    while page.phase() == "playing" {
        page.press("hint");
        page.shoot(page.cells(battleship::app::BoardName::Target, "hint")[0]);
        if page.rows("log").len() == 1 {
            assert!(listed(&mut page)[0].contains("with help"));
            page.press("back");
        }
    }
    let told = |effect: &Effect| matches!(effect, Effect::PostToParent(json) if json.contains(r#""assisted":true"#));
    assert!(page.effects.iter().any(told));
    page.share_review();
    page.press_all(&["own-game", "review"]);
    for page in [&open(&page.shared_link()), &page] {
        assert!(
            page.message().ends_with("Played with help."),
            "{}",
            page.message()
        );
        assert_ne!(page.text("lesson-title"), "Well played");
        assert!(
            page.text("score-meaning")
                .contains("Hint or Chances was used"),
            "{}",
            page.text("score-meaning")
        );
    }
    page.press("record");
    assert!(
        page.text("totals-note")
            .contains("Games played with help: 1."),
        "{}",
        page.text("totals-note")
    );
}

#[test]
fn the_calendar_gives_no_star_for_a_puzzle_solved_with_help() {
    let mut page = Browser::default().open("#daily");
    page.press("heat");
    page.win();
    page.press("puzzles");
    page.press_with("show-daily", "hunt");
    let days = page.rows("days");
    let today = days
        .iter()
        .find(|day| attribute(day, "day", "aria-current") == "true")
        .unwrap();
    assert_eq!(attribute(today, "day", "data-puzzle"), "solved");
    assert!(attribute(today, "day", "aria-label").ends_with("Played with help."));
}

#[test]
fn a_hunt_that_ran_out_of_shots_is_no_challenge() {
    let mut page = playing("rules=5x5-2-touch-single-sunk-limit.2&opponent=none");
    page.shoot(page.empty_water());
    page.shoot(page.empty_water());
    assert!(!page.offers("copy-challenge"));
    page.press("review");
    assert!(!page.offers("copy-challenge"));
}

#[test]
fn a_reload_keeps_to_the_review_with_help_though_a_second_try_had_the_same_moves() {
    let link = "?rules=mini&seed=4";
    let mut helped = open(link);
    helped.press("heat");
    helped.win();
    helped.press("review");
    helped.browser.open(link).win();
    helped.reload();
    assert!(
        helped.message().ends_with("shots! Played with help."),
        "{}",
        helped.message()
    );
}
