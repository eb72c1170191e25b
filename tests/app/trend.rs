//! The Record scores its games in the background, and leads with their trend.

use battleship::app::BoardName::Target;
use battleship::app::Event;
use battleship::app::job::{Failure, Job};
use battleship::app::saved::Storage;

use crate::page::attribute;
use crate::page::{Browser, Page, text};
use crate::review::{figures, sweep};

fn play_swept(browser: &Browser, rules: &str) -> Page {
    let mut page = browser.open(&format!("?rules={rules}&opponent=none"));
    sweep(&mut page);
    page
}

/// Opens the Record, and lets it begin its scoring.
fn open_record(page: &mut Page) {
    page.press("record");
    page.elapse();
}

fn judged(page: &Page) -> usize {
    page.jobs
        .iter()
        .filter(|job| matches!(job, Job::ReviewHunt { .. }))
        .count()
}

fn dots(page: &Page) -> Vec<i32> {
    attribute(&page.app.screen().bindings, "trend-games", "d")
        .split('M')
        .skip(1)
        .map(|dot| figures(dot)[1])
        .collect()
}

/// Gives the results these stored scores, oldest first.
fn rewrite_scores(browser: &Browser, scores: &[&str]) {
    let results = browser
        .items()
        .into_iter()
        .filter(|(key, _)| key.contains(".result."));
    for ((key, text), score) in results.zip(scores) {
        browser
            .clone()
            .set(
                &key,
                &text.replacen('{', &format!("{{\"fair\":\"{score}\","), 1),
            )
            .unwrap();
    }
}

#[test]
fn older_results_are_scored_once_and_as_their_reviews_score_them() {
    let browser = Browser::default();
    play_swept(&browser, "mini");
    let mut page = play_swept(&browser, "mini");
    page.worker_busy = true;
    open_record(&mut page);
    assert!(
        page.shows("trend-working")
            && !page.shows("trend-chart")
            && page.rows("results").len() == 2
    );
    page.free_worker();
    assert!(!page.shows("trend-working") && dots(&page).len() == 2);
    assert!(page.text("habit-text").ends_with("shots a game."));

    let details = text(&page.rows("results")[0], "details");
    let elsewhere = &mut Browser::default().open("");
    elsewhere.import(&page.export());
    page.reload();
    [&mut page, elsewhere].into_iter().for_each(Page::elapse);
    assert_eq!([judged(&page), judged(elsewhere)], [0, 0]);
    assert_eq!(elsewhere.text("trend-text"), page.text("trend-text"));
    page.press_with("open-result", &page.saved().id);
    assert!(
        details.ends_with(&format!("skill score {}", page.text("fair-score"))),
        "{details}"
    );
}

#[test]
fn the_trend_compares_lately_with_before_and_with_the_four_levels() {
    let browser = Browser::default();
    (0..6).for_each(|_| _ = play_swept(&browser, "mini"));
    let (before, lately) = (
        "2.3000.2000.0.0.900.0.0.0.0.0.0.0",
        "2.2400.2000.0.0.0.100.0.310.0.0.0.0",
    );
    rewrite_scores(&browser, &[before, before, before, lately, lately, lately]);
    let page = browser.open("#record");
    let said =
        "Your skill in your last 3 games: 24 shots a game. In the 3 games before those, it was 30.";
    assert_eq!(page.text("trend-text"), said);
    assert!(
        page.text("habit-text").starts_with("Spread your shots")
            && figures(&page.text("habit-text")) == [2]
    );
    assert!(
        dots(&page)[5] < dots(&page)[0],
        "getting better is going up"
    );
    let labels = ["level-0", "level-1", "level-2", "level-3"];
    assert_eq!(
        labels.map(|label| page.text(label).split(' ').next().unwrap().to_string()),
        ["Admiral", "Hard", "Normal", "Easy"]
    );
    let heights =
        labels.map(|label| figures(&attribute(&page.app.screen().bindings, label, "y"))[0]);
    assert!(
        heights.windows(2).all(|pair| pair[0] + 10 < pair[1]),
        "{heights:?}"
    );
}

#[test]
fn the_trend_keeps_to_one_set_of_rules_and_leaves_out_games_with_help() {
    let browser = Browser::default();
    ["mini", "mini", "6x6-3.2-touch-single-sunk"]
        .iter()
        .for_each(|rules| _ = play_swept(&browser, rules));
    let mut page = browser.open("?rules=mini&opponent=none");
    page.press("hint");
    page.shoot(page.cells(Target, "hint")[0]);
    sweep(&mut page);
    open_record(&mut page);
    assert_eq!(
        (page.text("trend-rules").as_str(), dots(&page).len()),
        ("Mini", 2)
    );
    page.set("record-filter", "1");
    assert_eq!(
        (page.text("trend-rules").as_str(), dots(&page).len()),
        ("6×6, ships 3 2", 1)
    );
    assert!(page.text("level-0").starts_with("Expert") && page.text("level-1").is_empty());
}

#[test]
fn a_score_that_is_damaged_or_of_another_edition_is_worked_out_again() {
    let browser = Browser::default();
    (0..3).for_each(|_| _ = play_swept(&browser, "mini"));
    rewrite_scores(
        &browser,
        &[
            "1.5",
            "0.100.100.0.0.0.0.0.0.0.0",
            "1.4000000000.100.0.0.0.0.0.0.0.0",
        ],
    );
    let mut page = browser.open("#record");
    page.elapse();
    assert!(!page.shows("warning") && dots(&page).len() == 3);
    assert!(
        (20..49).contains(&figures(&page.text("trend-text"))[1]),
        "{}",
        page.text("trend-text")
    );
}

#[test]
fn a_full_store_gives_up_nothing_for_a_score() {
    let browser = Browser::default();
    play_swept(&browser, "mini");
    let mut page = play_swept(&browser, "mini");
    let (stored, used) = (browser.items(), browser.0.borrow().used());
    browser.0.borrow_mut().quota = Some(used);
    open_record(&mut page);
    assert_eq!((dots(&page).len(), browser.items()), (2, stored));
}

#[test]
fn two_tabs_score_the_same_games_alike_and_an_engine_out_of_reach_is_tried_again() {
    let browser = Browser::default();
    play_swept(&browser, "mini");
    let [mut one, mut other] = [(); 2].map(|()| browser.open(""));
    for page in [&mut one, &mut other] {
        page.worker_busy = true;
        open_record(page);
    }
    one.end_job(Failure::NotLoaded);
    assert!(one.text("trend-text").contains("could not be loaded") && !one.shows("trend-working"));
    one.press("retry");
    one.free_worker();
    other.dispatch(Event::StorageChanged(None));
    assert_eq!(
        (other.text("trend-text"), dots(&other).len()),
        (one.text("trend-text"), 1)
    );
    other.free_worker();
    assert_eq!(
        (other.text("trend-text"), browser.results()),
        (one.text("trend-text"), 1)
    );
}

/// The score of a player who left their hits, as the first version of the coach stored it.
const OUTDATED_SCORE: &str = "1.2600.1950.9.0.0.600.0.0.0.0";

#[test]
fn an_outdated_score_is_worked_out_again() {
    let browser = Browser::default();
    let mut page = play_swept(&browser, "mini");
    page.press("review");
    let current = format!("skill score {}", page.text("fair-score"));
    rewrite_scores(&browser, &[OUTDATED_SCORE]);
    let mut page = browser.open("#record");
    page.elapse();
    assert!(judged(&page) > 0 && current != "skill score 26");
    assert!(text(&page.rows("results")[0], "details").ends_with(&current));
    page.reload();
    page.elapse();
    assert_eq!(judged(&page), 0);
}

#[test]
fn an_outdated_score_outlives_its_shots_and_becomes_a_range_if_it_may_flatter() {
    for (winner, shown) in [(0, "skill score 26"), (1, "skill score 26–45")] {
        let browser = Browser::default();
        let result = format!(
            r#"{{"version":2,"id":"old","ended":1,"date":"2026-01-01","rules":"mini","opponent":"hard","origin":"chance","winner":{winner},"shots":15,"fair":"{OUTDATED_SCORE}"}}"#
        );
        browser.put("data.result.old", &result);
        let mut page = browser.open("#record");
        let mut elsewhere = Browser::default().open("");
        elsewhere.import(&page.export());
        for page in [&mut page, &mut elsewhere] {
            page.elapse();
            let details = text(&page.rows("results")[0], "details");
            assert!(details.ends_with(shown), "{details}");
        }
    }
}
