//! Whatever is read or clicked, the controller does not panic, and what it saves it can read back.

use battleship::app::saved::Document;
use battleship::app::saved::export::Export;
use battleship::app::state::{FormField, Session};
use battleship::app::{Action, BoardName, Command, Field, Named};
use battleship::model::Cell;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::page::{Browser, SITE, open};
use crate::transferring::VERSION_1;

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The text with a few characters replaced or removed.
fn mutated(text: String) -> impl Strategy<Value = String> {
    prop::collection::vec((any::<Index>(), "[0-9a-f._é-]{0,2}"), 1..3).prop_map(move |edits| {
        let mut pieces: Vec<String> = text.chars().map(String::from).collect();
        for (position, replacement) in edits {
            *position.get_mut(&mut pieces) = replacement;
        }
        pieces.concat()
    })
}

fn stored_games() -> Vec<String> {
    let games = Export::read(VERSION_1).ok().unwrap().games;
    games.iter().map(Session::to_json).chain([open("?opponent=friend").saved().to_json()]).collect()
}

fn action() -> impl Strategy<Value = Action> {
    let cell = || (0..5u8, 0..5u8).prop_map(|(row, col)| Cell::new(row, col));
    let values =
        ["", "0", "1", "5", "99", "a1", "b2 c3", "miss", "hit", "sunk", "true", "friend", "custom", "mini", "ru", "on"];
    let value = move || select(values.to_vec()).prop_map(String::from);
    let advancing = [Command::Start, Command::Continue, Command::Pass, Command::Fire, Command::Confirm];
    prop_oneof![
        6 => (select(BoardName::ALL), cell(), any::<bool>()).prop_map(|(board, cell, small)| Action::Click { board, cell, small }),
        6 => cell().prop_map(|cell| Action::Click { board: BoardName::Target, cell, small: false }),
        4 => select(advancing.to_vec()).prop_map(|command| Action::Command(command, String::new())),
        6 => (select(Command::ALL), value()).prop_filter("the daily par is slow", |(command, _)| *command != Command::Daily)
            .prop_map(|(command, value)| Action::Command(command, value)),
        1 => (select(Field::ALL), value()).prop_map(|(field, value)| Action::Set(field, value)),
        1 => (select(FormField::ALL), value()).prop_map(|(field, value)| Action::SetForm(field, value)),
        1 => prop_oneof![cell().prop_map(Action::Mark), cell().prop_map(Action::Grab)],
        1 => prop_oneof![prop::option::of(cell()).prop_map(Action::Drop), prop::option::of(cell()).prop_map(Action::Hover)],
    ]
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_mutated_save_is_refused_or_reads_back_the_same(text in select(stored_games()).prop_flat_map(mutated)) {
        if let Ok(session) = Session::from_json(&text) {
            prop_assert_eq!(Session::from_json(&session.to_json()), Ok(session));
        }
        let browser = Browser::default();
        browser.put("game", &text);
        prop_assert!(!browser.open("").app.screen().parts.0.is_empty());
        prop_assert!(Session::from_json(&text).is_ok() || browser.0.borrow().items.values().any(|item| *item == text));
    }

    #[test]
    fn a_mutated_file_is_refused_or_reads_back_the_same(text in mutated(VERSION_1.into())) {
        if let Ok(export) = Export::read(&text) {
            prop_assert_eq!(Export::read(&export.write()).map(|again| again.write()), Ok(export.write()));
        }
    }

    #[test]
    fn any_link_opens_a_game(link in mutated("?rules=6x7-3.2.1-apart-again-hit-rows-0&opponent=easy&seed=7&lang=fr#review=1/mini".into())) {
        let page = open(&format!("?{}", link.trim_start_matches('?')));
        prop_assert_eq!(page.app.screen().address, SITE);
        prop_assert!(!page.message().is_empty());
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn after_any_actions_a_reload_finds_nothing_damaged(
        turn in select(vec!["single", "again", "salvo"]),
        opponent in select(vec!["none", "easy", "friend"]),
        actions in prop::collection::vec(action(), 200),
    ) {
        let mut page = open(&format!("?rules=5x5-3.2-touch-{turn}-sunk&opponent={opponent}&pace=instant"));
        for action in actions {
            page.act(action);
            page.app.screen();
            let stored = page.browser.item("game").unwrap();
            prop_assert_eq!(Session::from_json(&stored).map(|session| session.to_json()), Ok(stored));
        }
        page.press("record");
        page.reload();
        prop_assert!(!page.shows("warning"));
    }
}
