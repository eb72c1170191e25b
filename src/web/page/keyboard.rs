//! The keys. Letters and digits go to the box in view, wherever the focus is, and a board has the ARIA grid pattern.

use battleship::app::markup::Action;
use std::cell::Cell as Shared;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use super::dom::{self, attribute, closest, find, find_all, set, target};
use super::{board, controls, focus, pointer, send, sound};
use battleship::app::{BoardName, Gesture, Input};
use battleship::model::Cell;

/// The key code that browsers give to keys taken by an input method.
const INPUT_METHOD: u32 = 229;

thread_local! {
    /// A cell that has the focus only because the pointer pressed it, so that the player is not thinking of it.
    static POINTED: Shared<Option<(BoardName, Cell)>> = Shared::default();
}

pub fn note_pointer(pressed: Option<(BoardName, Cell)>) {
    POINTED.set(pressed);
}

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
    if event.is_composing()
        || event.key_code() == INPUT_METHOD
        || event.alt_key()
        || event.meta_key()
    {
        return None;
    } else if event.repeat() && (key == "Enter" || key == " ") && in_box.is_none() {
        // A held key must not press one button after another.
        return Some(());
    } else if in_box.is_some() {
        return beside_box(event, &key);
    }
    if let Some(form) = target(event, "input").and_then(|input| closest(&input, "[data-submit]")) {
        return (key == "Enter")
            .then(|| controls::run_named(&attribute(&form, "data-submit"), String::new()));
    } else if target(event, "input, select").is_some()
        || find(&dom::body(), "dialog[open]").is_some()
    {
        return None;
    }
    let on_cell = target(event, "[data-row]").and_then(|cell| on_board(event, &key, &cell));
    on_cell
        .or_else(|| on_day(event, &key))
        .or_else(|| while_placing(event, &key))
        .or_else(|| beside_box(event, &key))
}

/// The arrows walk the calendar's month, as far as today.
fn on_day(event: &KeyboardEvent, key: &str) -> Option<()> {
    let day = target(event, ".day")?;
    let step = match key {
        "ArrowUp" => -7,
        "ArrowDown" => 7,
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        _ => return None,
    };
    let days = find_all(&closest(&day, "ol")?, ".day");
    let next = days
        .iter()
        .position(|other| *other == day)?
        .checked_add_signed(step);
    if let Some(next) = next.and_then(|next| days.get(next)) {
        let _ = dom::html(next).focus();
    }
    Some(())
}

/// A letter or digit is left to the browser, which types it where the focus then is.
fn beside_box(event: &KeyboardEvent, key: &str) -> Option<()> {
    let field = focus::box_in_view()?;
    match key {
        "Enter" if event.shift_key() || target(event, "button, a, label").is_none() => {
            enter(event, &field)
        }
        "Escape" if super::is_aiming() => send(Input::Escape),
        "?" if field.id() == "shot" => controls::run(Action::Hint),
        _ if !event.ctrl_key()
            && key.chars().count() == 1
            && key.chars().all(char::is_alphanumeric) =>
        {
            let _ = field.focus();
            return None;
        }
        _ => return None,
    }
    Some(())
}

fn enter(event: &KeyboardEvent, field: &Element) {
    if !event.repeat() {
        sound::wake();
        controls::run_named(&attribute(field, "data-enter"), controls::value(field));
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
        "End" => Some(if event.ctrl_key() {
            last
        } else {
            Cell::new(cell.row, last.col)
        }),
        "PageUp" => Some(Cell::new(0, cell.col)),
        "PageDown" => Some(Cell::new(last.row, cell.col)),
        _ => return act(event, key, &table, board, cell),
    };
    POINTED.set(None);
    if let Some(next) = next.and_then(|next| {
        find(
            &table,
            &format!("[data-row='{}'][data-col='{}']", next.row, next.col),
        )
    }) {
        let _ = dom::html(&next).focus();
    }
    Some(())
}

fn act(
    event: &KeyboardEvent,
    key: &str,
    table: &Element,
    board: BoardName,
    cell: Cell,
) -> Option<()> {
    let for_box = |field: HtmlInputElement| {
        event.shift_key() || !field.value().is_empty() || POINTED.get() == Some((board, cell))
    };
    let is_coordinate = || {
        find_all(table, "th")
            .iter()
            .any(|th| th.text_content() == Some(key.to_ascii_uppercase()))
    };
    let gesture = match key {
        "Enter" if focus::box_in_view().is_some_and(for_box) => return None,
        "Enter" | " " => Gesture::Click { cell, small: false },
        _ if board != BoardName::Target => return None,
        "Delete" | "Backspace" => Gesture::Mark(cell),
        _ if letter(event, key)? == 'm' && !is_coordinate() => Gesture::Mark(cell),
        _ => return None,
    };
    sound::wake();
    send(Input::Board(board, gesture));
    Some(())
}

/// While placing, a ship in hand can be turned or put down wherever the focus is within the game.
fn while_placing(event: &KeyboardEvent, key: &str) -> Option<()> {
    target(event, "#game").filter(|_| super::is_arranging())?;
    if key == "Escape" {
        send(Input::Escape);
    } else if letter(event, key)? == 'r' {
        controls::run(Action::Rotate);
    } else {
        return None;
    }
    Some(())
}

/// The letter on the key or, on a layout without Latin letters, the one that a US keyboard has there.
fn letter(event: &KeyboardEvent, key: &str) -> Option<char> {
    let name = if key.is_ascii() {
        key.into()
    } else {
        event.code().strip_prefix("Key")?.to_string()
    };
    name.chars()
        .next()
        .filter(|_| name.len() == 1 && !event.ctrl_key() && !event.repeat())
        .map(|letter| letter.to_ascii_lowercase())
}

/// A board has one tab stop: the cell that last had the focus.
fn move_tab_stop(event: &Event) {
    let node = target(event, "[data-row]");
    POINTED.set(
        POINTED
            .get()
            .filter(|&pointed| node.as_ref().and_then(board::locate) == Some(pointed)),
    );
    if let Some(node) = &node {
        if let Some(old) = closest(node, "table").and_then(|table| find(&table, "[tabindex='0']")) {
            set(&old, "tabindex", "-1");
        }
        set(node, "tabindex", "0");
    }
    if !focus::by_touch() {
        pointer::hover(node.and_then(|node| board::locate(&node)));
    }
}
