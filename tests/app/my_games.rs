//! No unfinished game is ever lost unasked: each can be found again under My games.

use battleship::app::BoardName::Own;
use battleship::app::game::Session;
use battleship::app::screen::Bindings;
use battleship::app::{Event, Input};

use crate::backup::VERSION_1;
use crate::challenges::challenge_link;
use crate::page::{Page, attribute, open, playing, text};

pub fn listed(page: &mut Page) -> Vec<String> {
    page.press("games");
    page.rows("game-list")
        .iter()
        .map(|row| format!("{}: {}", text(row, "matchup"), text(row, "details")))
        .collect()
}

fn resume(page: &mut Page, game: &Session) {
    page.press("games");
    let has_button = |row: &Bindings| attribute(row, "resume", "value") == game.id;
    assert!(page.rows("game-list").iter().any(has_button));
    page.press_with("resume", &game.id);
    assert_eq!(page.saved(), *game);
}

fn mid_game() -> (Page, Session) {
    let mut page = playing("");
    page.shoot(page.empty_water());
    let game = page.saved();
    (page, game)
}

#[test]
fn another_fleet_after_a_puzzle_or_a_challenge_keeps_the_players_game_and_names_it() {
    for link in ["#daily".into(), challenge_link("mini", 0, false)] {
        let (page, own) = mid_game();
        let mut page = page.browser.open(&link);
        page.win();
        page.press("rematch");
        assert_eq!(
            page.message(),
            "Your other game (Classic · Normal) is saved under My games."
        );
        assert!(!page.shows("question"));
        resume(&mut page, &own);
        page.reload();
        assert_eq!(page.saved(), own);
    }
}

#[test]
fn a_link_to_a_new_game_loses_nothing() {
    let (page, own) = mid_game();
    let mut page = page.browser.open("?rules=mini&lang=fr");
    assert_eq!(page.text("matchup"), "Mini · Solo");
    resume(&mut page, &own);
}

#[test]
fn half_played_challenges_are_listed_newest_first_and_finished_or_untouched_games_are_not() {
    let (mut page, _) = mid_game();
    for (rules, shots) in [("mini", 1), ("german", 2), ("russian", 0)] {
        page = page.browser.open(&challenge_link(rules, 0, false));
        (0..shots).for_each(|_| page.shoot(page.empty_water()));
        page.press("own-game");
    }
    let all = [
        "Ten long ships · Challenge: 2 shots · 0 of 10 sunk · 30 to beat",
        "Mini · Challenge: 1 shot · 0 of 3 sunk · 9 to beat",
        "Classic · Normal: 1 shot · 0 of 5 sunk",
    ];
    assert_eq!(listed(&mut page), all);
    page.reload();
    assert_eq!(page.message(), "You have 3 unfinished games.");
    page.press("back");
    page.win();
    page.press_all(&["new-game", "begin"]);
    assert_eq!(listed(&mut page), all[..2]);
    assert_eq!(
        page.browser
            .items()
            .keys()
            .filter(|key| key.contains(".game."))
            .count(),
        3
    );
}

#[test]
fn a_fleet_placed_by_hand_survives_an_import_and_a_new_game_even_before_the_first_shot() {
    for started in [false, true] {
        let mut page = open("?seed=3");
        page.click(Own, page.cells(Own, "ship")[0]);
        page.press("rotate");
        page.input(Input::Escape);
        if started {
            page.press("start");
        }
        let own = page.saved();
        page.import(VERSION_1);
        page.press("back");
        assert_eq!(page.saved(), own);
        page.press("new-game");
        page.set("new-rules", "russian");
        page.press("begin");
        resume(&mut page, &own);
    }
}

#[test]
fn giving_up_asks_by_name_and_takes_the_game_from_every_tab() {
    let (own_tab, own) = mid_game();
    let mut page = own_tab.browser.open(&challenge_link("mini", 0, false));
    page.shoot(page.empty_water());
    let challenge = page.saved();
    let mut other = page.browser.open("#games");
    other.press_with("give-up", &challenge.id);
    assert!(
        other
            .text("question-text")
            .starts_with("Give up “Mini · Challenge” (1 shot")
    );
    other.press("close");
    assert_eq!(other.rows("game-list").len(), 2);
    for game in [&challenge, &own] {
        other.press_with("give-up", &game.id);
        other.press("confirm");
    }
    assert_eq!(other.message(), "No unfinished games.");
    page.dispatch(Event::StorageChanged(None));
    other.press("back");
    assert_eq!(
        (page.phase().as_str(), page.app.game_id()),
        ("placing", other.app.game_id())
    );
}

#[test]
fn a_result_never_changes_though_an_old_copy_of_its_game_ends_otherwise() {
    let (mut here, _) = mid_game();
    let mut there = open("?pace=instant");
    there.import(&here.export());
    there.press("back");
    there.win();
    here.press("back");
    here.shoot(here.empty_water());
    here.import(&there.export());
    assert!(
        here.message()
            .contains("the moves that you made here were kept")
    );
    here.press("back");
    while here.phase() == "playing" {
        here.shoot(here.empty_water());
    }
    here.elapse();
    assert_eq!(here.text("outcome"), "Defeat");
    assert!(
        here.text("standing")
            .contains("already finished this game somewhere else")
    );
    here.press("record");
    let results: Vec<String> = here
        .rows("results")
        .iter()
        .map(|row| text(row, "details"))
        .collect();
    assert_eq!(results, ["Won · 18 shots · set by a link"]);
}

#[test]
fn an_import_carries_a_game_forward_but_never_back() {
    let (mut here, _) = mid_game();
    let early = here.export();
    let mut there = open("?pace=instant");
    there.import(&early);
    there.press("back");
    there.shoot(there.empty_water());
    for file in [there.export(), early] {
        here.import(&file);
        here.press("back");
        assert_eq!(here.rows("log").len(), 4);
    }
}

#[test]
fn giving_up_ones_own_game_leaves_a_finished_mission_at_the_table() {
    let mut page = playing("");
    let own = page.saved().id;
    page.follow("#campaign=1");
    page.win();
    page.press("games");
    page.press_with("give-up", &own);
    page.press_all(&["confirm", "back"]);
    page.reload();
    assert_eq!(
        (page.text("matchup").as_str(), page.phase().as_str()),
        ("1. First shots", "over")
    );
}
