//! What must hold after each step of a walk.

use super::{Step, Tab, has_dialog, shows_own_ships, side_in_view, stored_game};
use crate::page::{Browser, Page, SITE, bound_text};
use battleship::app::game::{Opponent, Phase, Session};
use battleship::app::markup::{Action, Id};
use battleship::app::saved::Document;
use battleship::app::screen::{CellState, ElementRef, Property, Screen};
use battleship::app::{BoardName, Input};
use serde_json::Value;
use std::collections::BTreeMap;

/// The settings that only the player may change.
const CHOICES: [&str; 7] = [
    "language",
    "theme",
    "pace",
    "confirm",
    "sound",
    "shadeClear",
    "forgottenUntil",
];

fn documents(items: &BTreeMap<String, String>, kind: &str) -> Vec<Value> {
    let texts = items
        .iter()
        .filter(|(key, _)| key.contains(kind))
        .map(|(_, text)| text);
    texts
        .map(|text| serde_json::from_str(text).unwrap())
        .collect()
}

fn volleys(document: &Value) -> &str {
    document["replay"]
        .as_str()
        .and_then(|replay| replay.rsplit('_').next())
        .unwrap_or_default()
}

/// This reads the stored JSON, so that it does not share the controller's idea of what is worth keeping.
pub(super) fn check_nothing_vanished(
    before: &BTreeMap<String, String>,
    after: &BTreeMap<String, String>,
    step: &Step,
) -> Result<(), String> {
    if after.keys().any(|key| key.contains(".aside.")) {
        return Err("a document was saved that cannot be read".into());
    }
    let pressed =
        |wanted: Action| matches!(step, Step::Input(Input::Press(action, _)) if *action == wanted);
    if before == after || pressed(Action::Confirm) {
        return Ok(());
    }
    let results = documents(after, ".result.");
    for old in documents(before, ".result.") {
        if !results.iter().any(|new| {
            ["id", "winner", "shots", "replay"]
                .iter()
                .all(|field| new[field] == old[field])
        }) {
            return Err(format!("a result has vanished: {old}"));
        }
    }
    check_no_puzzle_vanished(before, after, step)?;
    let games = documents(after, ".game.");
    for old in documents(before, ".game.") {
        let is_over = Session::from_json(&old.to_string()).unwrap().phase() == Phase::Over;
        let has_marks = old["marks"] != serde_json::json!(["", ""]);
        let has_score = old["series"] != serde_json::json!([0, 0]);
        let is_online = !old["duel"].is_null();
        let has_hunted = old["message"]["hunt"]
            .as_str()
            .is_some_and(|hunt| !hunt.ends_with('_'));
        let has_work = has_hunted
            || !old["message"]["fleet"].is_null()
            || has_marks
            || has_score
            || is_online
            || !volleys(&old).is_empty()
            || old["sealShown"] == true
            || old["assisted"] == true;
        let carries_on = |new: &Value| {
            let is_same = new["id"] == old["id"]
                || (new["origin"] == old["origin"]
                    && new["origin"] != "chance"
                    && new["origin"] != "message");
            is_same
                && volleys(new).starts_with(volleys(&old))
                && (old["assisted"] != true || new["assisted"] == true)
        };
        let has_own_result = results.iter().any(|result| result["id"] == old["id"]);
        // A rematch's link ends the game before it, and opens the next, in one step.
        let is_over = is_over || (old["origin"] == "message" && has_own_result);
        if has_work && !(is_over && (has_own_result || is_online)) && !games.iter().any(carries_on)
        {
            return Err(format!("a game has vanished: {old}"));
        }
    }
    let [old, new] = [before, after].map(|items| documents(items, ".settings").remove(0));
    let is_choosing = pressed(Action::Mute)
        || matches!(step, Step::Input(Input::Set(id, _)) if id.as_ref().starts_with("set-"));
    for choice in CHOICES {
        let was_unset = [
            Value::Null,
            0.into(),
            true.into(),
            "system".into(),
            "normal".into(),
            "auto".into(),
        ]
        .contains(&old[choice]);
        // An import may also bring a later forgetting, where that forgets no game played here.
        let forgets_more = new[choice].as_u64() > old[choice].as_u64();
        let may_change =
            is_choosing || ((was_unset || forgets_more) && matches!(step, Step::Import(_)));
        if old[choice] != new[choice] && !may_change {
            return Err(format!("the setting {choice} has changed"));
        }
    }
    Ok(())
}

/// A logic puzzle stays, with its result and its mark for hints. An import never takes a move away from an unsolved one.
fn check_no_puzzle_vanished(
    before: &BTreeMap<String, String>,
    after: &BTreeMap<String, String>,
    step: &Step,
) -> Result<(), String> {
    let puzzles = documents(after, ".puzzle.");
    for old in documents(before, ".puzzle.") {
        let is_solved = !old["solved"].is_null();
        let carries_on = |new: &Value| {
            if new["source"] != old["source"] {
                return false;
            }
            if is_solved {
                return *new == old;
            }
            let keeps_moves = new["moves"]
                .as_str()
                .unwrap()
                .starts_with(old["moves"].as_str().unwrap());
            let keeps_hints = old["hinted"] != true || new["hinted"] == true;
            if matches!(step, Step::Import(_)) {
                return !new["solved"].is_null() || (keeps_moves && keeps_hints);
            }
            keeps_hints
        };
        let may_start_again = is_solved && old["source"] == "lesson";
        if !may_start_again && !puzzles.iter().any(carries_on) {
            return Err(format!("a puzzle has vanished: {old}"));
        }
    }
    Ok(())
}

pub(super) fn check_no_secret_shows(tab: &Tab) -> Result<(), String> {
    let screen = tab.page.app.screen();
    if !tab.page.shows("game") || tab.page.phase_if_any() == "over" {
        return Ok(());
    }
    let target = screen
        .boards
        .iter()
        .filter(|board| board.name == BoardName::Target);
    if target
        .flat_map(|board| &board.cells)
        .any(|cell| cell.state == CellState::Ship)
    {
        return Err("the hunted fleet is in view".into());
    }
    let is_shared =
        stored_game(&tab.page).is_some_and(|game| game.setup.opponent == Opponent::SameDevice);
    let viewer = side_in_view(&tab.page).map(|side| (tab.page.app.game_id().to_string(), side));
    if is_shared && shows_own_ships(&screen) && tab.holder != viewer {
        return Err(format!(
            "the fleet of {viewer:?} is in view, and {:?} holds the device",
            tab.holder
        ));
    }
    Ok(())
}

/// Returns what a reload must bring back. A weapon in hand, a hint or a hover may go.
fn lasting(screen: &Screen) -> String {
    let mut shown = vec![screen.address.clone(), screen.title.clone()];
    for board in screen
        .boards
        .iter()
        .filter(|board| board.name != BoardName::Preview)
    {
        let states = board.cells.iter().map(|cell| {
            if cell.state == CellState::Aimed {
                CellState::Unknown
            } else {
                cell.state
            }
        });
        shown.push(format!("{:?} {:?}", board.name, states.collect::<Vec<_>>()));
    }
    for list in [
        Id::Log,
        Id::GameList,
        Id::Totals,
        Id::AdvisorLog,
        Id::Missions,
        Id::PracticeAnswers,
        Id::PuzzleList,
        Id::PuzzleTotals,
        Id::PuzzleFleet,
    ] {
        let mut rows = screen
            .bindings
            .find(list, Property::Rows)
            .map(|binding| binding.rows.clone());
        // A hint is not saved, and so neither is what it points at.
        for row in rows.iter_mut().flatten() {
            row.0
                .retain(|binding| binding.property != Property::Attribute("data-why"));
        }
        shown.push(format!("{rows:?}"));
    }
    for text in [Id::Outcome, Id::Standing] {
        shown.push(bound_text(&screen.bindings, ElementRef::Id(text)));
    }
    shown.join("\n")
}

pub(super) fn check_reload(page: &Page) -> Result<(), String> {
    let screen = page.app.screen();
    let is_shared =
        stored_game(page).is_some_and(|game| game.setup.opponent == Opponent::SameDevice);
    let is_at_shared_table = is_shared && page.shows("game");
    if has_dialog(&screen) {
        return Ok(());
    }
    let copy = Browser::default();
    copy.0.borrow_mut().items = page.browser.items();
    copy.0.borrow_mut().launches = page.browser.0.borrow().launches;
    copy.0.borrow_mut().has_quick_engine = true;
    let mut reloaded = copy.open_at(&screen.address[SITE.len()..], page.now);
    reloaded.elapse_all();
    if is_at_shared_table && reloaded.phase_if_any() == "handover" {
        // A reload covers a secret. If the player had fired, the cover is the next player's.
        if page.offers("pass") || !shows_own_ships(&screen) {
            return Ok(());
        }
        reloaded.press("continue");
    }
    let [before, after] = [screen, reloaded.app.screen()].map(|screen| lasting(&screen));
    match before
        .lines()
        .zip(after.lines())
        .find(|(before, after)| before != after)
    {
        Some((before, after)) => Err(format!(
            "a reload changed\n{before:.400}\ninto\n{after:.400}"
        )),
        None => Ok(()),
    }
}
