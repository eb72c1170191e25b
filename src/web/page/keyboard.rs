//! The keys: Enter in a box, and the ARIA grid pattern on a board.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::dom::{self, attribute, closest, find, find_all, set, target};
use super::{board, controls, focus, pointer, send, sound};
use crate::app::{BoardName, Gesture, Input};
use crate::model::Cell;

/// The key code that browsers give to keys taken by an input method.
const INPUT_METHOD: u32 = 229;

pub fn listen() {
    dom::listen("keydown", |event| {
        if key_down(event.unchecked_ref()).is_some() {
            event.prevent_default();
        }
    });
    dom::listen("focusin", move_tab_stop);
}

/// Gives `Some` where the key was the game's.
fn key_down(event: &KeyboardEvent) -> Option<()> {
    // Autofill raises key events that have no key.
    let key = event.dyn_ref::<KeyboardEvent>()?.key();
    let in_box = target(event, "[data-enter]");
    if in_box.is_none() {
        focus::note_input(false);
    }
    if event.is_composing() || event.key_code() == INPUT_METHOD || event.alt_key() || event.meta_key() {
        return None;
    } else if event.repeat() && (key == "Enter" || key == " ") && in_box.is_none() {
        // A held key must not press one button after another.
        return Some(());
    } else if let Some(field) = in_box {
        return (key == "Enter").then(|| enter(event, &field));
    }
    let cell = target(event, "[data-row]");
    match &cell {
        Some(cell) => on_board(event, &key, cell).or_else(|| shortcut(event, &key)),
        None if target(event, "input, select, dialog").is_none() => shortcut(event, &key),
        None => None,
    }
}

fn enter(event: &KeyboardEvent, field: &Element) {
    if !event.repeat() {
        sound::wake();
        controls::run(&attribute(field, "data-enter"), controls::value(field));
    }
}

fn on_board(event: &KeyboardEvent, key: &str, node: &Element) -> Option<()> {
    let ((board, cell), table) = (board::locate(node)?, closest(node, "table")?);
    let (_, last) = board::locate(find_all(&table, "[data-row]").last()?)?;
    let next = match key {
        "ArrowUp" => cell.offset(-1, 0),
        "ArrowDown" => cell.offset(1, 0),
        "ArrowLeft" => cell.offset(0, -1),
        "ArrowRight" => cell.offset(0, 1),
        "Home" => Some(Cell::new(if event.ctrl_key() { 0 } else { cell.row }, 0)),
        "End" => Some(if event.ctrl_key() { last } else { Cell::new(cell.row, last.col) }),
        "PageUp" => Some(Cell::new(0, cell.col)),
        "PageDown" => Some(Cell::new(last.row, cell.col)),
        _ => return act(event, key, board, cell),
    };
    if let Some(next) =
        next.and_then(|next| find(&table, &format!("[data-row='{}'][data-col='{}']", next.row, next.col)))
    {
        let _ = dom::html(&next).focus();
    }
    Some(())
}

fn act(event: &KeyboardEvent, key: &str, board: BoardName, cell: Cell) -> Option<()> {
    sound::wake();
    match key {
        "Enter" | " " => send(Input::Board(board, Gesture::Click { cell, small: false })),
        _ if board == BoardName::Target && letter(event, key)? == 'm' => send(Input::Board(board, Gesture::Mark(cell))),
        _ if board == BoardName::Target && letter(event, key)? == 'f' => controls::run("fire", String::new()),
        _ if board == BoardName::Target && letter(event, key)? == 'h' => controls::run("hint", String::new()),
        _ => return None,
    }
    Some(())
}

/// While placing, a ship in hand can be turned or put down wherever the focus is within the game.
fn shortcut(event: &KeyboardEvent, key: &str) -> Option<()> {
    target(event, "#game").filter(|_| super::is_arranging())?;
    let command = if key == "Escape" { "release" } else { (letter(event, key)? == 'r').then_some("rotate")? };
    controls::run(command, String::new());
    Some(())
}

/// The letter on the key or, on a layout without Latin letters, the one that a US keyboard has there.
fn letter(event: &KeyboardEvent, key: &str) -> Option<char> {
    let name = if key.is_ascii() { key.into() } else { event.code().strip_prefix("Key")?.to_string() };
    name.chars()
        .next()
        .filter(|_| name.len() == 1 && !event.ctrl_key() && !event.repeat())
        .map(|letter| letter.to_ascii_lowercase())
}

/// A board has one tab stop: the cell that last had the focus.
fn move_tab_stop(event: &Event) {
    let node = target(event, "[data-row]");
    if let Some(node) = &node {
        if let Some(old) = closest(node, "table").and_then(|table| find(&table, "[tabindex='0']")) {
            set(&old, "tabindex", "-1");
        }
        set(node, "tabindex", "0");
    }
    if !focus::by_touch() {
        pointer::hover(
            node.and_then(|node| board::locate(&node))
                .filter(|(board, _)| *board == BoardName::Own)
                .map(|(_, cell)| cell),
        );
    }
}
