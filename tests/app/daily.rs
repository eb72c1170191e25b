//! The Record alone says whether a date's puzzle is solved.

use battleship::app::Event;
use battleship::app::game::Date;

use crate::games::listed;
use crate::page::{Browser, Page, SITE, text};

/// The par is left unanswered, since it is slow and no concern here.
fn daily(browser: &Browser, date: &str) -> Page {
    let mut page = browser.open_on("", date, "en");
    page.worker_busy = true;
    page.press("daily");
    page
}

fn solve(browser: &Browser, date: &str, misses: usize) -> Page {
    let mut page = daily(browser, date);
    (0..misses).for_each(|_| page.shoot(page.empty_water()));
    page.win();
    page
}

fn best_and_count(page: &mut Page) -> (String, usize) {
    page.press("record");
    (text(&page.rows("totals")[0], "best"), page.rows("results").len())
}

#[test]
fn a_solved_puzzle_stays_solved_when_the_clock_goes_back_and_forth() {
    let browser = Browser::default();
    solve(&browser, "2026-12-25", 3);
    assert_eq!(daily(&browser, "2026-12-24").phase(), "playing");
    let mut page = daily(&browser, "2026-12-25");
    assert_eq!((page.phase().as_str(), page.rows("log").len()), ("over", 20));
    assert_eq!(best_and_count(&mut page), ("20".into(), 1));
}

#[test]
fn neither_an_older_backup_nor_another_devices_try_undoes_a_result() {
    let browser = Browser::default();
    let mut page = daily(&browser, "2026-12-25");
    page.shoot(page.empty_water());
    let backup = page.export();
    let elsewhere = Browser::default();
    elsewhere.open("");
    elsewhere.open("");
    let second_try = solve(&elsewhere, "2026-12-25", 0).export();
    let mut page = solve(&browser, "2026-12-25", 2);
    page.press("rematch");
    for file in [backup, second_try] {
        page.import(&file);
        page.press("daily");
        assert_eq!((page.phase().as_str(), page.rows("log").len()), ("over", 20));
        assert_eq!(best_and_count(&mut page), ("20".into(), 1));
    }
}

#[test]
fn a_puzzle_whose_shots_were_dropped_is_not_dealt_again() {
    let browser = Browser::default();
    let mut page = solve(&browser, "2026-12-25", 0);
    let name = format!("data.result.{}", page.app.game_id());
    page.press("rematch");
    let text = browser.item(&name).unwrap();
    browser.put(&name, &format!("{}}}", &text[..text.find(",\"replay\"").unwrap()]));
    assert_eq!(daily(&browser, "2026-12-25").message(), "You solved the puzzle of 2026-12-25 in 17 shots.");
}

#[test]
fn a_week_later_it_is_todays_puzzle_with_the_old_one_on_offer() {
    let browser = Browser::default();
    let mut page = daily(&browser, "2026-12-18");
    page.shoot(page.empty_water());
    let mut page = daily(&browser, "2026-12-25");
    assert_eq!(
        [page.text("matchup"), page.text("offer-text")],
        ["Daily puzzle 2026-12-25", "The puzzle of 2026-12-18 is unfinished."]
    );
    page.shoot(page.empty_water());
    page.press("take-offer");
    assert_eq!((page.app.screen().address, page.rows("log").len()), (format!("{SITE}#daily=2026-12-18"), 1));
    page.press("take-offer");
    assert_eq!((page.app.screen().address, page.rows("log").len()), (format!("{SITE}#daily"), 1));
    assert_eq!(listed(&mut page).len(), 2);
    page.send("give-up", &page.saved().id);
    assert!(!page.shows("question"), "today's puzzle cannot be given up and begun again");
}

#[test]
fn a_tab_left_open_overnight_notices_on_becoming_visible() {
    for (shots, title) in [(0, "Daily puzzle 2026-12-26"), (1, "Daily puzzle 2026-12-25")] {
        let mut page = daily(&Browser::default(), "2026-12-25");
        (0..shots).for_each(|_| page.shoot(page.empty_water()));
        page.now.date = Date::parse("2026-12-26").unwrap();
        page.act(Event::Woken);
        assert_eq!((page.text("matchup").as_str(), page.shows("offer")), (title, shots > 0));
    }
    let mut page = solve(&Browser::default(), "2026-12-25", 0);
    page.now.date = Date::parse("2026-12-27").unwrap();
    page.act(Event::Woken);
    assert!(page.shows("todays-daily") && !page.text("standing").contains("streak"));
}
