//! Only the player deletes what the player stored.

use battleship::app::BoardName::Target;
use battleship::app::{Effect, Event};
use battleship::model::{Cell, Strike};

use crate::backup::VERSION_1;
use crate::my_games::listed;
use crate::page::{Browser, Page, open, playing};
use crate::pair::browser;
use crate::saving::seasoned;

fn replays(browser: &Browser) -> usize {
    let items = browser.items();
    items
        .iter()
        .filter(|(key, text)| key.contains(".result.") && text.contains("\"replay\""))
        .count()
}

fn seal(page: &mut Page) -> String {
    page.open_fair_play();
    let seal = page.text("seal-hash");
    page.press("close");
    seal
}

/// Games that have no shot, and hold something of the player's all the same.
fn games_with_work() -> Vec<Page> {
    let mut marked = open("?rules=mini");
    marked.mark(Cell::new(0, 0));
    let mut rematch = playing("rules=mini&opponent=easy");
    rematch.win();
    rematch.press("rematch");
    let mut sealed = open("?rules=mini&opponent=easy");
    seal(&mut sealed);
    vec![marked, rematch, sealed]
}

#[test]
fn full_storage_deletes_nothing_until_the_player_agrees() {
    let browser = seasoned(40);
    let used = browser.0.borrow().used();
    browser.0.borrow_mut().quota = Some(used);
    let mut page = browser.open("");
    let mut played = 40;
    while !page.text("warning-text").contains("not being saved") {
        assert_eq!(replays(&browser), played);
        page.press("rematch");
        page.press("start");
        // The stored game cannot be read for its fleet once it no longer fits.
        crate::review::sweep(&mut page);
        played += 1;
    }

    page.press("export");
    let Some(Effect::Download { text, .. }) = page
        .effects
        .iter()
        .rfind(|effect| matches!(effect, Effect::Download { .. }))
    else {
        panic!("nothing was exported");
    };
    assert_eq!(text.matches("\"winner\"").count(), played);
    let before = replays(&browser);
    page.press_all(&["make-room", "close"]);
    assert_eq!(replays(&browser), before);
    page.press_all(&["make-room", "confirm"]);
    assert!(
        replays(&browser) < before && !page.shows("warning"),
        "{}",
        page.text("warning-text")
    );
    assert_eq!(browser.results(), played);
}

#[test]
fn an_import_keeps_a_game_with_markers_a_running_score_or_a_kept_seal() {
    for mut page in games_with_work() {
        let game = page.saved();
        page.import(VERSION_1);
        page.press("back");
        assert_eq!(page.saved(), game);
    }
}

#[test]
fn a_new_game_keeps_them_too() {
    for mut page in games_with_work() {
        let name = page.saved_name();
        page.press_all(&["new-game", "begin"]);
        assert!(
            page.browser.item(&name).is_some() && page.message().contains("saved under My games")
        );
    }
}

#[test]
fn an_import_that_carries_a_game_forward_keeps_its_markers_and_its_help() {
    let mut here = playing("opponent=none");
    here.press_with("fire", "a1");
    let mut there = browser(1).open("");
    there.import(&here.export());
    there.press("back");
    there.press_with("fire", "b2");
    here.press("back");
    here.mark(Cell::new(9, 9));
    here.press("heat");
    here.import(&there.export());
    here.press("back");
    assert_eq!(
        (here.rows("log").len(), here.cells(Target, "marked")),
        (2, vec![Cell::new(9, 9)])
    );
    assert!(here.saved().assisted);
}

#[test]
fn a_daily_in_progress_stays_when_a_file_has_it_solved() {
    let mut there = browser(1).open("#daily");
    there.win();
    let mut here = open("#daily");
    here.shoot(here.empty_water());
    here.import(&there.export());
    assert_eq!(listed(&mut here).len(), 1);
    here.open_daily_hunt();
    here.reload();
    assert_eq!(
        (here.phase().as_str(), here.rows("log").len()),
        ("playing", 1)
    );
    here.win();
    let lines = here.record_lines();
    assert_eq!(
        lines
            .iter()
            .filter(|line| line.contains("second try"))
            .count(),
        1,
        "{lines:?}"
    );
    assert_eq!(lines.len(), 2);
}

#[test]
fn an_import_says_when_it_takes_the_admirals_forgetting_and_never_forgets_games_played_here() {
    let mut there = browser(1).open("?rules=mini&opponent=easy&pace=instant");
    there.win();
    there.press_all(&["settings", "forget", "confirm", "close"]);
    let file = there.export();

    let mut fresh = open("?pace=instant");
    fresh.import(&file);
    assert!(
        fresh.message().contains("The Admiral’s memory"),
        "{}",
        fresh.message()
    );
    let mut here = open("?rules=mini&opponent=easy&pace=instant");
    here.win();
    here.import(&file);
    here.press("settings");
    assert!(
        !here.text("admiral-memory-note").contains("0 games"),
        "{}",
        here.text("admiral-memory-note")
    );
}

#[test]
fn an_import_keeps_what_the_advisor_can_undo() {
    let mut page = open("#advisor");
    page.press_with("advisor-cell", "a1");
    page.press_with("advisor-answer", "miss");
    page.press_with("advisor-cell", "a1");
    page.press("advisor-remove");
    let before = page.browser.item("data.advisor");
    page.import(VERSION_1);
    assert_eq!(page.browser.item("data.advisor"), before);
    assert!(page.message().contains("advisor"), "{}", page.message());
}

#[test]
fn the_seal_of_a_game_with_no_shot_stays_when_it_is_left_and_opened_again() {
    for link in ["#daily", "#campaign=1"] {
        let mut page = open(link);
        let kept = seal(&mut page);
        page.press("own-game");
        assert_eq!(seal(&mut page.browser.open(link)), kept, "{link}");
    }
    let framed = Browser::default();
    framed.0.borrow_mut().framed = true;
    let [kept, again] = [(); 2].map(|()| seal(&mut framed.open("?rules=mini&opponent=easy")));
    assert_eq!(kept, again);
}

#[test]
fn a_weapon_that_waits_for_the_players_turn_survives_a_reload() {
    let mut page = open("?rules=arsenal&opponent=easy&seed=7&first=opponent");
    page.press("start");
    page.press_with("fire", "sonar e5");
    page.press_with("fire", "");
    page.reload();
    assert!(
        page.message()
            .ends_with("you will fire it as soon as it is your turn."),
        "{}",
        page.message()
    );
    page.elapse();
    let game = page.saved();
    assert!(
        game.state
            .game()
            .unwrap()
            .volleys()
            .iter()
            .any(|volley| volley.strike == Some(Strike::Sonar(Cell::new(4, 4))))
    );
}

#[test]
fn a_game_against_the_computer_can_be_given_up_from_the_game() {
    let mut page = playing("");
    page.press_with("fire", "a1");
    page.press("leave");
    assert!(
        page.text("question-text")
            .starts_with("Give up “Classic · Normal”")
    );
    page.press("confirm");
    page.dispatch(Event::Woken);
    assert_eq!(
        (page.phase().as_str(), page.shows("leave")),
        ("placing", false)
    );
    assert_eq!(listed(&mut page).len(), 0);
}

#[test]
fn a_mission_in_progress_stays_in_view_after_an_untouched_attempt_is_imported() {
    let mut here = open("#campaign=1");
    here.shoot(here.empty_water());
    here.import(&browser(1).open("#campaign=1").export());
    here.press("back");
    here.reload();
    assert_eq!(here.rows("log").len(), 1);
}

#[test]
fn an_untouched_game_by_message_that_another_tab_clears_away_leaves_no_dead_address() {
    let mut page = open("?opponent=message");
    page.browser.open("?rules=mini");
    page.dispatch(Event::StorageChanged(None));
    page.reload();
    assert!(page.shows("game"), "{}", page.message());
}
