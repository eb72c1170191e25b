//! The Record alone says whether a date's puzzle is solved.

use battleship::app::Event;
use battleship::app::game::{daily_fleet, parse_date};
use battleship::encoding;

use crate::my_games::listed;
use crate::page::attribute;
use crate::page::{Browser, Page, SITE, text};
use crate::review::{figures, sweep};

/// The par is left unanswered, since it is slow and no concern here.
fn daily(browser: &Browser, date: &str) -> Page {
    let mut page = browser.open_on("", date, "en");
    page.worker_busy = true;
    page.open_daily_hunt();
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
    (
        text(&page.rows("totals")[0], "best"),
        page.rows("results").len(),
    )
}

#[test]
fn a_solved_puzzle_stays_solved_when_the_clock_goes_back_and_forth() {
    let browser = Browser::default();
    solve(&browser, "2026-12-25", 3);
    assert_eq!(daily(&browser, "2026-12-24").phase(), "playing");
    let mut page = daily(&browser, "2026-12-25");
    assert_eq!(
        (page.phase().as_str(), page.rows("log").len()),
        ("over", 20)
    );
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
        page.open_daily_hunt();
        assert_eq!(
            (page.phase().as_str(), page.rows("log").len()),
            ("over", 20)
        );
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
    browser.put(
        &name,
        &format!("{}}}", &text[..text.find(",\"replay\"").unwrap()]),
    );
    assert_eq!(
        daily(&browser, "2026-12-25").message(),
        "You finished the hunt of 2026-12-25 in 17 shots."
    );
}

#[test]
fn a_week_later_it_is_todays_puzzle_with_the_old_one_on_offer() {
    let browser = Browser::default();
    let mut page = daily(&browser, "2026-12-18");
    page.shoot(page.empty_water());
    let mut page = daily(&browser, "2026-12-25");
    assert_eq!(
        [page.text("matchup"), page.text("offer-text")],
        [
            "Daily hunt 2026-12-25",
            "You have not finished the hunt of 2026-12-18."
        ]
    );
    page.shoot(page.empty_water());
    page.press("take-offer");
    assert_eq!(
        (page.app.screen().address, page.rows("log").len()),
        (format!("{SITE}#daily=2026-12-18"), 1)
    );
    page.press("take-offer");
    assert_eq!(
        (page.app.screen().address, page.rows("log").len()),
        (format!("{SITE}#daily"), 1)
    );
    assert_eq!(listed(&mut page).len(), 2);
    page.press_with("give-up", &page.saved().id);
    assert!(
        !page.shows("question"),
        "today's puzzle cannot be given up and begun again"
    );
}

#[test]
fn a_tab_left_open_overnight_notices_on_becoming_visible() {
    for (shots, title) in [(0, "Daily hunt 2026-12-26"), (1, "Daily hunt 2026-12-25")] {
        let mut page = daily(&Browser::default(), "2026-12-25");
        (0..shots).for_each(|_| page.shoot(page.empty_water()));
        page.now.date = parse_date("2026-12-26").unwrap();
        page.dispatch(Event::Woken);
        assert_eq!(
            (page.text("matchup").as_str(), page.shows("offer")),
            (title, shots > 0)
        );
    }
    let mut page = solve(&Browser::default(), "2026-12-25", 0);
    page.now.date = parse_date("2026-12-27").unwrap();
    page.dispatch(Event::Woken);
    assert!(
        page.text("rematch") == "Play today’s hunt" && !page.text("standing").contains("Streak")
    );
}

#[test]
fn todays_puzzle_is_not_offered_once_it_is_solved() {
    let browser = solve(&Browser::default(), "2026-12-25", 0).browser;
    let mut page = browser.open("?pace=instant#daily=2026-12-20");
    assert!(page.phase() == "playing" && !page.shows("offer"));
    page.win();
    assert!(page.shows("to-puzzles") && page.text("rematch") == "Another fleet");
}

#[test]
fn daily_fleets_never_change() {
    for (date, fleet) in [
        ("2026-12-25", "8488.4346.6989.2729.6676"),
        ("2028-02-29", "9296.1316.4363.3537.2131"),
    ] {
        assert_eq!(
            encoding::fleet(&daily_fleet(parse_date(date).unwrap()).unwrap()),
            fleet
        );
    }
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years() {
    let browser = Browser::default();
    for (date, days) in [
        ("2027-12-30", 1),
        ("2027-12-31", 2),
        ("2028-01-01", 3),
        ("2028-02-29", 1),
        ("2028-03-01", 2),
    ] {
        assert_eq!(
            figures(&solve(&browser, date, 0).text("standing")),
            [days],
            "{date}"
        );
    }
}

#[test]
fn it_is_judged_against_par_and_by_the_skill_score_and_both_are_kept() {
    for (swept, against) in [(false, "fewer"), (true, "more")] {
        let mut page = Browser::default().open("#daily");
        let par = figures(&page.message())[0];
        if swept {
            sweep(&mut page)
        } else {
            page.win()
        }
        let (shots, standing) = (page.rows("log").len() as i32, page.text("standing"));
        page.press("review");
        let (gap, fair) = ((shots - par).abs(), page.text("fair-score"));
        let judged =
            format!("That is {gap} {against} than the Admiral ({par}). Skill score: {fair}.");
        assert_eq!(standing, format!("{judged} Streak: 1 day."));

        let mut page = page.browser.open("#daily");
        page.elapse();
        assert_eq!((page.text("standing"), page.jobs.len()), (standing, 0));
    }
}

#[test]
fn the_shared_picture_has_a_mark_for_each_shot_in_an_order_that_tells_nothing() {
    let mut page = Browser::default().open("#daily");
    sweep(&mut page);
    let (shots, standing) = (page.rows("log").len(), page.text("standing"));
    page.press("copy-daily");
    let copied = page.copied();
    let [words, ref picture @ .., key, link] = copied.lines().collect::<Vec<_>>()[..] else {
        panic!("{copied}")
    };
    assert_eq!(
        [words, link],
        [
            format!("Battleship daily hunt 2026-12-25: {shots} shots. {standing}"),
            format!("{SITE}#daily")
        ]
    );
    let counts = figures(key);
    assert!(
        counts.iter().all(|&count| count > 0) && counts.iter().sum::<i32>() == shots as i32,
        "{key}"
    );
    let sorted: String = ["●", "○", "×"]
        .iter()
        .zip(counts)
        .map(|(mark, count)| mark.repeat(count as usize))
        .collect();
    assert_eq!(picture.concat(), sorted);
}

/// Each day's state, after a blank for each weekday before the first.
fn days(page: &Page) -> Vec<String> {
    let state = |day| {
        attribute(day, "day", "data-puzzle")
            + &attribute(day, "day", "disabled")
            + &text(day, "figure")
    };
    page.rows("days").iter().map(state).collect()
}

#[test]
fn the_calendar_shows_each_day_and_turns_no_further_than_this_month() {
    let browser = Browser::default();
    solve(&browser, "2028-02-02", 3);
    let mut page = daily(&browser, "2028-02-03");
    page.shoot(page.empty_water());
    let mut page = browser.open_on("#calendar=2031-01-01", "2028-02-04", "en");
    assert_eq!(page.text("month"), "February 2028");
    assert_eq!(
        days(&page)[..6],
        ["", "new", "solved20", "begun…", "new", "newtrue"]
    );
    assert_eq!(days(&page).len(), 1 + 29);
    for (button, month, blanks) in [
        ("later-month", "February 2028", 1),
        ("earlier-month", "January 2028", 5),
        ("earlier-month", "December 2027", 2),
        ("later-month", "January 2028", 5),
    ] {
        page.press_with(
            "month",
            &attribute(&page.app.screen().bindings, button, "value"),
        );
        page.reload();
        assert_eq!(
            (
                page.text("month").as_str(),
                days(&page).iter().filter(|day| day.is_empty()).count()
            ),
            (month, blanks)
        );
    }
}

#[test]
fn a_past_day_is_played_once_and_only_yesterdays_mends_a_streak() {
    let browser = Browser::default();
    solve(&browser, "2026-12-22", 5);
    let mut page = solve(&browser, "2026-12-25", 5);
    for (date, misses, standing) in [
        ("2026-12-24", 4, "Streak: 2 days."),
        (
            "2026-12-23",
            0,
            "This was too late to count for your streak.",
        ),
    ] {
        page.press("puzzles");
        page.press_with("show-daily", "hunt");
        page.press_with("puzzle", date);
        page.dispatch(Event::Woken);
        assert_eq!(
            (page.text("matchup"), page.phase().as_str()),
            (format!("Daily hunt {date}"), "playing")
        );
        assert!(!page.message().contains("today"));
        (0..misses).for_each(|_| page.shoot(page.empty_water()));
        page.win();
        assert_eq!(page.text("standing"), standing);
        page.press("puzzles");
        page.press_with("show-daily", "hunt");
        page.press_with("puzzle", date);
        assert_eq!(page.phase(), "over");
    }
    let mut elsewhere = daily(&Browser::default(), "2026-12-25");
    elsewhere.import(&page.export());
    assert_eq!(best_and_count(&mut elsewhere), ("21".into(), 4));
    assert!(elsewhere.message().ends_with("Streak: 2 days."));
}

#[test]
fn a_day_still_to_come_cannot_be_played() {
    let mut page = daily(&Browser::default(), "2026-12-25");
    page.press("puzzles");
    page.press_with("show-daily", "hunt");
    page.press_with("puzzle", "2026-12-26");
    assert_eq!(page.text("matchup"), "Daily hunt 2026-12-25");
}
