//! The keys. Letters and digits go to the text box in view, wherever the focus is, and a board has the ARIA grid pattern.
//!
//! Each `handle_` function returns whether the key was the game's, in which case the browser must not act on it.

use std::cell::Cell as StdCell;

use battleship::app::game::{Date, parse_date};
use battleship::app::markup::{Action, Id};
use battleship::app::{BoardName, Gesture, Input};
use battleship::model::Cell;
use chrono::Days;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::dom::{self, attribute, by_id, closest, find, find_all, set, target};
use super::{
    board, controls, focus, is_aiming, is_arranging, now, pointer, puzzle_keys, send, sound,
};

/// The key code that browsers give to keys taken by an input method.
const INPUT_METHOD: u32 = 229;

thread_local! {
    /// The cell that has the focus only because the pointer pressed it. Enter is not meant for that cell.
    static FOCUSED_BY_POINTER: StdCell<Option<(BoardName, Cell)>> = StdCell::default();
}

pub fn note_pointer(pressed: Option<(BoardName, Cell)>) {
    FOCUSED_BY_POINTER.set(pressed);
}

pub fn listen() {
    dom::listen("keydown", |event| {
        // Autofill raises key events of another type, which have no key.
        if event.dyn_ref().is_some_and(handle_key) {
            event.prevent_default();
        }
    });
    dom::listen("focusin", on_focus);
}

fn handle_key(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let is_in_box = target(event, "[data-enter]").is_some();
    if !is_in_box {
        focus::note_input(false);
    }
    let is_composing = event.is_composing() || event.key_code() == INPUT_METHOD;
    if !is_composing && puzzle_keys::handle(event, &key) {
        return true;
    }
    if is_composing || event.alt_key() || event.meta_key() {
        return false;
    }
    if is_in_box {
        return handle_box_key(event, &key);
    }
    // A held key must not press one button after another.
    if event.repeat() && (key == "Enter" || key == " ") {
        return true;
    }
    let form = target(event, "input").and_then(|input| closest(&input, "[data-submit]"));
    if let Some(form) = form
        && key == "Enter"
    {
        controls::run_named(&attribute(&form, "data-submit"), String::new());
        return true;
    }
    if target(event, "input, select").is_some() || dom::is_dialog_open() {
        return false;
    }
    handle_board_key(event, &key)
        || handle_calendar_key(event, &key)
        || handle_placing_key(event, &key)
        || handle_box_key(event, &key)
}

/// The arrows walk the calendar from month to month, as far as today.
fn handle_calendar_key(event: &KeyboardEvent, key: &str) -> bool {
    let Some(date) = target(event, ".day").and_then(|day| parse_date(&attribute(&day, "value")))
    else {
        return false;
    };
    let next = match key {
        "ArrowUp" => date.checked_sub_days(Days::new(7)),
        "ArrowDown" => date.checked_add_days(Days::new(7)),
        "ArrowLeft" => date.pred_opt(),
        "ArrowRight" => date.succ_opt(),
        _ => return false,
    };
    if let Some(next) = next
        && next <= now().date
    {
        focus_day(next);
    }
    true
}

/// Moves the focus to a day of the calendar, and first turns to its month if need be.
fn focus_day(date: Date) {
    let find_day = || find(&by_id(Id::Days), &format!(".day[value='{date}']"));
    if find_day().is_none() {
        send(Input::Press(Action::Month, date.to_string()));
    }
    if let Some(day) = find_day() {
        dom::focus(&day);
    }
}

/// Handles the keys that work wherever a text box for cells is in view.
fn handle_box_key(event: &KeyboardEvent, key: &str) -> bool {
    let Some(field) = focus::box_in_view() else {
        return false;
    };
    if key == "Enter" && (event.shift_key() || target(event, "button, a, label").is_none()) {
        if !event.repeat() {
            sound::wake();
            controls::run_named(&attribute(&field, "data-enter"), field.value());
        }
        return true;
    }
    if key == "Escape" && is_aiming() {
        send(Input::Escape);
        return true;
    }
    if key == "?" && field.id() == "shot" {
        controls::run(Action::Hint);
        return true;
    }
    // The browser then types the letter or digit where the focus is.
    if !event.ctrl_key() && only_char(key).is_some_and(char::is_alphanumeric) {
        dom::focus(&field);
    }
    false
}

fn handle_board_key(event: &KeyboardEvent, key: &str) -> bool {
    let Some((board, cell)) = board::cell_of(event) else {
        return false;
    };
    let Some(table) = target(event, "table") else {
        return false;
    };
    if handle_grid_navigation(event, key, &table, cell) {
        return true;
    }
    let Some(gesture) = gesture_for(event, key, &table, board, cell) else {
        return false;
    };
    sound::wake();
    send(Input::Board(board, gesture));
    true
}

fn handle_grid_navigation(event: &KeyboardEvent, key: &str, table: &Element, cell: Cell) -> bool {
    let Some((_, last)) = find_all(table, "[data-row]").last().and_then(board::locate) else {
        return false;
    };
    let next = match (key, event.ctrl_key()) {
        ("ArrowUp", _) => cell.offset(-1, 0),
        ("ArrowDown", _) => cell.offset(1, 0),
        ("ArrowLeft", _) => cell.offset(0, -1),
        ("ArrowRight", _) => cell.offset(0, 1),
        ("Home", true) => Some(Cell::new(0, 0)),
        ("Home", false) => Some(Cell::new(cell.row, 0)),
        ("End", true) => Some(last),
        ("End", false) => Some(Cell::new(cell.row, last.col)),
        ("PageUp", _) => Some(Cell::new(0, cell.col)),
        ("PageDown", _) => Some(Cell::new(last.row, cell.col)),
        _ => return false,
    };
    FOCUSED_BY_POINTER.set(None);
    if let Some(next) = next {
        let selector = format!("[data-row='{}'][data-col='{}']", next.row, next.col);
        if let Some(node) = find(table, &selector) {
            dom::focus(&node);
            if event.shift_key() && closest(table, "[data-paintable]").is_some() {
                puzzle_keys::paint(cell, next);
            }
        }
    }
    true
}

/// Returns what a key does to the cell that has the focus.
fn gesture_for(
    event: &KeyboardEvent,
    key: &str,
    table: &Element,
    board: BoardName,
    cell: Cell,
) -> Option<Gesture> {
    if key == "Enter" && is_enter_for_box(event, board, cell) {
        return None;
    }
    if key == "Enter" || key == " " {
        return Some(Gesture::Click { cell, small: false });
    }
    if board != BoardName::Target {
        return None;
    }
    // On a wide board, M is the name of a column.
    let is_mark_letter = latin_letter(event, key) == Some('m') && !has_heading(table, key);
    if key == "Delete" || key == "Backspace" || is_mark_letter {
        return Some(Gesture::Mark(cell));
    }
    None
}

/// Returns whether Enter on a cell is meant for the text box.
fn is_enter_for_box(event: &KeyboardEvent, board: BoardName, cell: Cell) -> bool {
    let Some(field) = focus::box_in_view() else {
        return false;
    };
    event.shift_key()
        || !field.value().is_empty()
        || FOCUSED_BY_POINTER.get() == Some((board, cell))
}

fn has_heading(table: &Element, key: &str) -> bool {
    let text = Some(key.to_ascii_uppercase());
    find_all(table, "th")
        .iter()
        .any(|heading| heading.text_content() == text)
}

/// While placing, a ship in hand can be turned or put down wherever the focus is within the game.
fn handle_placing_key(event: &KeyboardEvent, key: &str) -> bool {
    if !is_arranging() || target(event, "#game").is_none() {
        return false;
    }
    if key == "Escape" {
        send(Input::Escape);
        return true;
    }
    if latin_letter(event, key) == Some('r') {
        controls::run(Action::Rotate);
        return true;
    }
    false
}

/// Returns the letter of a key that is pressed by itself, and not held.
fn latin_letter(event: &KeyboardEvent, key: &str) -> Option<char> {
    if event.ctrl_key() || event.repeat() {
        return None;
    }
    key_letter(event, key)
}

/// Returns the letter on the key or, on a layout without Latin letters, the one that a US keyboard has there.
pub fn key_letter(event: &KeyboardEvent, key: &str) -> Option<char> {
    let letter = if key.is_ascii() {
        only_char(key)?
    } else {
        only_char(event.code().strip_prefix("Key")?)?
    };
    Some(letter.to_ascii_lowercase())
}

/// Returns the character of a text that has exactly one.
fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

fn on_focus(event: &Event) {
    let focused = board::cell_of(event);
    if FOCUSED_BY_POINTER.get() != focused {
        FOCUSED_BY_POINTER.set(None);
    }
    if let Some(node) = target(event, "[data-row]") {
        move_tab_stop(&node);
    }
    if !focus::by_touch() {
        pointer::hover(focused);
    }
}

/// Makes a cell its board's only tab stop.
fn move_tab_stop(node: &Element) {
    if let Some(old) = closest(node, "table").and_then(|table| find(&table, "[tabindex='0']")) {
        set(&old, "tabindex", "-1");
    }
    set(node, "tabindex", "0");
}
