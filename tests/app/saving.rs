use battleship::app::BoardName::{Own, Target};
use battleship::app::Event;
use battleship::app::saved::Storage;
use battleship::model::Cell;

use crate::page::{Browser, Page, open, playing, text};

fn column(page: &Page, name: &str) -> Vec<String> {
    page.rows("totals")
        .iter()
        .map(|row| text(row, name))
        .collect()
}

/// A browser that holds this many finished games.
pub fn seasoned(games: usize) -> Browser {
    let mut page = open("?opponent=easy&pace=instant");
    page.win();
    let id = page.saved().id;
    let result = page.browser.item(&format!("data.result.{id}")).unwrap();
    for copy in 1..games {
        page.browser.put(
            &format!("data.result.copy{copy}"),
            &result.replace(&id, &format!("copy{copy}")),
        );
    }
    page.browser
}

#[test]
fn reloading_after_every_step_changes_nothing() {
    for rules in ["classic", "salvo", "russian"] {
        let [steady, reloaded] = [false, true].map(|reloading| {
            let mut page = open(&format!("?rules={rules}&opponent=hard&first=coin&seed=5"));
            let mut seen = Vec::new();
            let mut step = |page: &mut Page, action: &dyn Fn(&mut Page)| {
                action(page);
                if reloading {
                    page.reload();
                }
                seen.push((page.app.screen().boards, page.rows("log")));
            };
            step(&mut page, &|page| page.press("shuffle"));
            step(&mut page, &|page| {
                page.click(Own, page.cells(Own, "ship")[0])
            });
            step(&mut page, &|page| page.press("start"));
            step(&mut page, &|page| page.mark(page.empty_water()));
            while page.phase() == "playing" {
                step(&mut page, &|page| {
                    page.shoot(page.cells(Target, "unknown")[0])
                });
                if page.cells(Target, "aimed").len() > 1
                    || page.message().contains("only 1 shot")
                    || page.message().contains("1 of 1")
                {
                    page.press_if_offered(&["fire", "confirm"]);
                }
                step(&mut page, &Page::elapse);
            }
            assert_eq!(page.browser.results(), 1);
            seen
        });
        assert!(steady == reloaded, "{rules}");
    }
}

/// Opens every kind of document, and changes each.
fn use_everything(browser: &Browser) -> Page {
    let mut page = browser.open("?rules=mini&opponent=none&pace=instant");
    page.press("mute");
    page.open_advisor();
    page.press_with("advisor-answer", "miss");
    page.press("record");
    page.press("back");
    page.cells(Target, "unknown")
        .into_iter()
        .for_each(|cell| page.shoot(cell));
    assert_eq!(page.phase(), "over");
    page
}

/// A browser that holds one document of each kind, and their names.
fn lived_in() -> (Browser, Vec<String>) {
    let browser = playing("").browser;
    use_everything(&browser);

    let names = browser
        .items()
        .into_keys()
        .filter_map(|key| Some(format!("data.{}", key.strip_prefix("battleship.data.")?)));
    let names: Vec<String> = names.collect();
    assert_eq!(names.len(), 6, "{names:?}");
    (browser, names)
}

#[test]
fn a_damaged_document_is_set_aside_and_the_game_goes_on() {
    for name in lived_in()
        .1
        .iter()
        .map(String::as_str)
        .chain(["game", "settings", "advisor", "daily", "result.x"])
    {
        for damaged in [r#"{"version":1,"id":"#, r#"{"version":1}"#, "[2]"] {
            let browser = lived_in().0;
            browser.put(name, damaged);
            assert!(
                use_everything(&browser)
                    .text("warning-text")
                    .contains("damaged"),
                "{name}: {damaged}"
            );
            assert!(
                browser
                    .items()
                    .iter()
                    .any(|(key, text)| key.contains(".aside.") && text == damaged)
            );
        }
    }
}

#[test]
fn a_later_releases_document_stays_where_it_is_and_a_reload_is_offered() {
    let newer = r#"{"version":99,"moves":[]}"#;
    for name in lived_in()
        .1
        .iter()
        .map(String::as_str)
        .chain(["game", "settings", "result.x"])
    {
        let browser = lived_in().0;
        browser.put(name, newer);
        let page = use_everything(&browser);
        assert!(
            page.text("warning-text").contains("newer version") && page.shows("warning-reload"),
            "{name}"
        );
        assert_eq!(browser.item(name).as_deref(), Some(newer));
        assert!(!browser.keys().iter().any(|key| key.contains(".aside.")));
    }
}

#[test]
fn an_open_tab_leaves_alone_the_game_that_a_later_release_takes_over() {
    let mut page = playing("opponent=none");
    let name = page.saved_name();
    page.browser.put(
        &name,
        &page
            .saved_text()
            .replacen(r#""version":"#, r#""version":9"#, 1),
    );
    let before = page.browser.items();
    page.press_with("fire", "a1");
    assert_eq!(
        (page.rows("log").len(), page.shows("warning-reload")),
        (1, true)
    );
    page.reload();
    assert_eq!(
        [&name, "data.current"].map(|name| page.browser.item(name)),
        [&name, "data.current"].map(|name| before.get(&format!("battleship.{name}")).cloned())
    );
}

#[test]
fn damaged_data_stays_where_it_is_if_there_is_no_room_to_copy_it() {
    let browser = Browser::default();
    let damaged = "x".repeat(20_000);
    browser.put("data.settings", &damaged);
    browser.0.borrow_mut().quota = Some(35_000);
    let mut page = browser.open("?opponent=none");
    page.press_with("fire", "a1");
    assert_eq!(browser.item("data.settings"), Some(damaged));
    assert!(page.text("warning-text").contains("not being saved"));
    assert_eq!(
        page.saved().state.game().unwrap().volleys().len(),
        1,
        "everything else is still saved"
    );
}

#[test]
fn settings_are_remembered() {
    let choices = [
        ("set-language", "fr"),
        ("set-theme", "dark"),
        ("set-pace", "fast"),
        ("set-confirm", "on"),
        ("set-shade", "false"),
    ];
    let mut page = open("");
    page.press("settings");
    choices
        .iter()
        .for_each(|(control, value)| page.set(control, value));
    page.reload();
    page.press("settings");
    assert_eq!(
        choices.map(|(control, _)| (control, page.value(control))),
        choices.map(|(control, value)| (control, value.into()))
    );
}

#[test]
fn with_storage_blocked_everything_works_until_the_page_closes() {
    let browser = Browser::default();
    browser.0.borrow_mut().blocked = true;
    let mut page = browser.open("?rules=5x5-1-touch-single-sunk&opponent=none&seed=1");
    assert!(page.text("warning-text").contains("not being saved"));
    while page.phase() == "playing" {
        page.shoot(page.cells(Target, "unknown")[0]);
    }
    for action in ["puzzles", "daily", "own-game", "record"] {
        page.press(action);
    }
    assert_eq!(
        (page.phase().as_str(), page.rows("results").len()),
        ("over", 1)
    );

    browser.0.borrow_mut().blocked = false;
    page.press("mute");
    assert_eq!((page.shows("warning"), browser.results()), (false, 1));
}

#[test]
fn full_storage_keeps_the_totals_and_the_game_in_progress() {
    let browser = seasoned(100);
    let used = browser.0.borrow().used();
    browser.0.borrow_mut().quota = Some(used);
    let mut page = browser.open("");
    page.press("rematch");
    page.win();
    assert!(page.text("warning-text").contains("Storage is nearly full"));
    page.press("rematch");
    page.press("start");
    page.press_with("fire", "a1");
    page.reload();
    assert_eq!(page.rows("log").len(), 2);
    page.press("record");
    assert_eq!(column(&page, "wins"), ["101"]);
}

#[test]
fn a_shot_reads_no_more_from_a_long_record_than_from_a_short_one() {
    let [short, long] = [1, 2_000].map(|games| {
        let mut page = seasoned(games).open("?opponent=admiral&pace=instant");
        page.press("start");
        page.browser.0.borrow_mut().reads = 0;
        page.press_with("fire", "a1");
        page.browser.0.borrow().reads
    });
    assert_eq!(short, long);
}

#[test]
fn the_record_lists_a_page_at_a_time_and_a_damaged_result_costs_no_other() {
    let browser = seasoned(45);
    browser.put("data.result.broken", "{");
    let mut page = browser.open("#record");
    assert_eq!(
        (
            column(&page, "wins").concat().as_str(),
            page.rows("results").len()
        ),
        ("45", 20)
    );
    page.press("more-results");
    assert_eq!(page.rows("results").len(), 40);
}

#[test]
fn two_tabs_never_overwrite_each_other() {
    let mut one = playing("opponent=none");
    let mut other = one.browser.open("");
    one.shoot(Cell::new(0, 0));
    other.shoot(Cell::new(9, 9));
    assert!(other.message().contains("another tab"));
    other.shoot(Cell::new(9, 9));
    one.dispatch(Event::StorageChanged(Some(format!(
        "battleship.{}",
        one.saved_name()
    ))));
    assert_eq!((one.rows("log").len(), other.rows("log").len()), (2, 2));

    other.open_daily_hunt();
    one.change_setting("theme", "dark");
    other.change_setting("pace", "fast");
    one.win();
    other.win();
    let settings = one.browser.item("data.settings").unwrap();
    assert!(settings.contains("dark") && settings.contains("fast"));
    assert_eq!(one.browser.results(), 2);
}

#[test]
fn the_record_counts_streaks_and_only_skill_scores() {
    let browser = Browser::default();
    let play = |link: &str, misses: usize, hint: bool| {
        let mut page = browser.open(&format!("?opponent=hard&pace=instant{link}"));
        page.press("start");
        if hint {
            page.press("hint");
        }
        for _ in 0..misses {
            if page.phase() == "playing" {
                page.shoot(page.empty_water());
            }
        }
        page.win();
        page
    };
    play("", 2, false);
    assert_eq!(
        play("", 1, false).text("standing"),
        "That is your best score yet!"
    );
    play("&seed=1", 0, false);
    play("", 83, false);
    let mut page = play("", 0, true);
    assert_eq!(
        page.text("standing"),
        "Your best is 18 shots. Played with help."
    );
    page.press("record");
    assert_eq!(
        ["wins", "losses", "streak", "longest", "best"].map(|name| column(&page, name).concat()),
        ["4", "1", "1", "3", "18"]
    );
    assert_eq!(
        text(&page.rows("results")[0], "details"),
        "Won · 17 shots · with help"
    );
}

#[test]
fn the_admiral_learns_from_unseeded_games_against_the_computer_until_it_forgets() {
    let browser = Browser::default();
    for link in [
        "opponent=easy",
        "opponent=easy&seed=1",
        "opponent=none",
        "rules=navale&opponent=easy",
    ] {
        browser.open(&format!("?pace=instant&{link}")).win();
    }
    assert_eq!(
        browser
            .open("?opponent=admiral&seed=1")
            .saved()
            .seats
            .computer()
            .unwrap()
            .past
            .len(),
        0
    );
    let mut page = browser.open("?opponent=admiral");
    assert_eq!(page.saved().seats.computer().unwrap().past.len(), 1);
    page.press_all(&["settings", "forget", "confirm", "close"]);
    assert_eq!(page.saved().seats.computer().unwrap().past.len(), 0);
    page.win();
    page.press("rematch");
    assert_eq!(
        (
            page.saved().seats.computer().unwrap().past.len(),
            browser.results()
        ),
        (1, 5)
    );
}
