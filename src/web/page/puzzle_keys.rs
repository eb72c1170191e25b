//! The keys of the logic puzzle, beyond the arrows, Enter and Space that every board has.

use battleship::app::markup::{Action, Id};
use battleship::app::{BoardName, Gesture, Input};
use battleship::engine::puzzle::Mark;
use battleship::model::Cell;
use web_sys::KeyboardEvent;

use super::dom::{self, by_id, is_displayed};
use super::keyboard::key_letter;
use super::{board, controls, send};

/// Handles a key while a puzzle is being solved, and returns whether it was one of the puzzle's.
pub fn handle(event: &KeyboardEvent, key: &str) -> bool {
    if event.alt_key() || dom::is_dialog_open() || !is_displayed(&by_id(Id::PuzzleTools)) {
        return false;
    }
    let letter = key_letter(event, key);
    if event.ctrl_key() || event.meta_key() {
        match letter {
            Some('z') if !event.shift_key() => controls::run(Action::Undo),
            Some('z' | 'y') => controls::run(Action::Redo),
            _ => return false,
        }
        return true;
    }
    if event.repeat() {
        return false;
    }
    let cell = board::cell_of(event).map(|(_, cell)| cell);
    let input = match (key, letter, cell) {
        ("?", ..) | (_, Some('h'), _) => Input::Press(Action::Hint, String::new()),
        ("Escape", ..) => Input::Escape,
        ("Delete" | "Backspace", _, Some(cell)) => Input::PuzzleKey(cell, Mark::Unknown),
        (_, Some('w'), Some(cell)) => Input::PuzzleKey(cell, Mark::Water),
        (_, Some('s'), Some(cell)) => Input::PuzzleKey(cell, Mark::Ship),
        (_, Some('r'), Some(cell)) => Input::Press(Action::FillLine, format!("r{}", cell.row)),
        (_, Some('c'), Some(cell)) => Input::Press(Action::FillLine, format!("c{}", cell.col)),
        _ => return false,
    };
    send(input);
    true
}

/// Paints from one cell to another, as a drag would. Shift with a key that moves the focus does this.
pub fn paint(from: Cell, to: Cell) {
    for gesture in [
        Gesture::Grab(from),
        Gesture::Hover(Some(to)),
        Gesture::Drop(Some(to)),
    ] {
        send(Input::Board(BoardName::Puzzle, gesture));
    }
}
