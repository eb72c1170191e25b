//! Whatever is read or clicked, the controller does not panic, and what it saves it can read back.

use std::cell::Cell as Counter;

use battleship::app::backup::file::Export;
use battleship::app::game::Session;
use battleship::app::markup::{Action, Id};
use battleship::app::saved::Document;
use battleship::app::{BoardName, Event, Gesture, Input};
use battleship::encoding::sha256;
use battleship::model::Cell;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::VariantArray;

use crate::backup::VERSION_1;
use crate::page::{Browser, SITE, open};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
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
    let export = Export::read(VERSION_1).unwrap();
    export
        .games()
        .map(|game| game.to_json())
        .chain([open("?opponent=friend").saved().to_json()])
        .collect()
}

fn input() -> impl Strategy<Value = Input> {
    let cell = || (0..5u8, 0..5u8).prop_map(|(row, col)| Cell::new(row, col));
    let values = [
        "", "0", "1", "5", "99", "a1", "b2 c3", "miss", "hit", "sunk", "true", "friend", "custom",
        "mini", "ru", "on",
    ];
    let value = move || select(values.to_vec()).prop_map(String::from);
    // The daily par is slow.
    let buttons: Vec<_> = Action::VARIANTS
        .iter()
        .copied()
        .filter(|&action| action != Action::Daily)
        .collect();
    let controls: Vec<_> = Id::VARIANTS
        .iter()
        .copied()
        .filter(|id| {
            ["set-", "seal-", "new-", "advisor-", "review-s"]
                .iter()
                .any(|kind| id.as_ref().starts_with(kind))
        })
        .collect();
    let click = |board, cell, small| Input::Board(board, Gesture::Click { cell, small });
    let drag = prop_oneof![
        cell().prop_map(Gesture::Grab),
        prop::option::of(cell()).prop_map(Gesture::Drop),
        prop::option::of(cell()).prop_map(Gesture::Hover)
    ];
    prop_oneof![
        6 => (select(vec![BoardName::Own, BoardName::Target, BoardName::Review, BoardName::Advisor]), cell(), any::<bool>()).prop_map(move |(board, cell, small)| click(board, cell, small)),
        6 => cell().prop_map(move |cell| click(BoardName::Target, cell, false)),
        4 => select(vec![Action::Start, Action::Continue, Action::Pass, Action::Fire, Action::Confirm]).prop_map(|action| Input::Press(action, String::new())),
        6 => (select(buttons), value()).prop_map(|(name, value)| Input::Press(name, value)),
        3 => (select(controls), value()).prop_map(|(id, value)| Input::Set(id, value)),
        1 => cell().prop_map(|cell| Input::Board(BoardName::Target, Gesture::Mark(cell))),
        2 => drag.prop_map(|gesture| Input::Board(BoardName::Own, gesture)),
    ]
}

/// A shared link whose checksum is true of its text, so that the readers behind the checksum are reached.
fn sealed(kind: &str, text: &str) -> String {
    format!("#{kind}={text}/{}", &sha256(text)[..8])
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
        prop_assert!(!browser.open("").app.screen().bindings.0.is_empty());
        prop_assert!(Session::from_json(&text).is_ok() || browser.0.borrow().items.values().any(|item| *item == text));
    }

    #[test]
    fn a_mutated_file_is_refused_or_reads_back_the_same(text in mutated(VERSION_1.into())) {
        if let Ok(export) = Export::read(&text) {
            prop_assert_eq!(Export::read(&export.write()).map(|again| again.write()), Ok(export.write()));
        }
    }

    #[test]
    fn a_mutated_query_opens_a_game(link in mutated("rules=6x7-3.2.1-apart-again-hit-rows-0&opponent=easy&seed=7&lang=fr".into())) {
        let page = open(&format!("?{link}"));
        prop_assert_eq!(page.app.screen().address, SITE);
        prop_assert_eq!(page.phase(), "placing");
    }
}

#[test]
fn a_forged_link_opens_what_it_says_or_is_refused() {
    let review = "1/5x5-2.1-touch-single-sunk/easy/0_0001.2222_3334.1111_33.00.34.44.11";
    for (kind, text) in [
        ("review", review),
        ("challenge", "1/mini/47/0323.1131.6264"),
    ] {
        let (opened, refused) = (Counter::new(0), Counter::new(0));
        let checked = TestRunner::new(config(1000)).run(&mutated(text.into()), |text| {
            let page = open(&sealed(kind, &text));
            let address = page.app.screen().address;
            let counter = if address == SITE { &refused } else { &opened };
            counter.set(counter.get() + 1);
            if address == SITE {
                prop_assert!(
                    page.message().starts_with("This link"),
                    "{}",
                    page.message()
                );
            } else {
                prop_assert_eq!(
                    open(&address[SITE.len()..]).app.screen().boards,
                    page.app.screen().boards
                );
            }
            Ok(())
        });
        checked.unwrap();
        assert!(
            opened.get() > 5 && refused.get() > 5,
            "{kind}: {opened:?} opened, {refused:?} refused"
        );
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn after_any_actions_a_reload_finds_nothing_damaged(
        turn in select(vec!["single", "again", "salvo"]),
        opponent in select(vec!["none", "easy", "friend"]),
        actions in prop::collection::vec(input(), 200),
    ) {
        let mut page = open(&format!("?rules=5x5-3.2-touch-{turn}-sunk&opponent={opponent}&pace=instant"));
        for action in actions {
            page.dispatch(Event::Input(action));
            page.app.screen();
            let stored = page.saved_text();
            prop_assert_eq!(Session::from_json(&stored).map(|session| session.to_json()), Ok(stored));
        }
        page.dispatch(Event::Open(format!("{SITE}#record")));
page.reload();
        prop_assert!(!page.shows("warning"));
    }
}
