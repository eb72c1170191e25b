//! What comes in from the page.

use super::Timer;
use super::courier::PostNews;
use super::job::{Lane, Thought};
use super::language::Language;
use super::saved::export::ImportError;
use crate::model::Cell;

/// Something that the player, a timer, the worker or another tab did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// For whichever open mode knows it.
    Input(Input),
    /// The address changed to this one.
    Open(String),
    /// The catalogue that was asked for, unless it could not be fetched.
    Catalogue(Language, Option<String>),
    /// Whether the code of the views could be fetched.
    Views(bool),
    /// The site's own setting for shared links.
    PublicAddress(String),
    Elapsed(Timer),
    Thought(Lane, Thought),
    /// The page is in view again, perhaps on another day, or code that it was fetching is in.
    Woken,
    /// Another tab changed this key or, with none, all of them.
    StorageChanged(Option<String>),
}

/// An input as the DOM has it. The mode that it is for reads it into an action of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A button's `data-action`, with its value or the text in its box.
    Press(String, String),
    /// A form control's id and new value.
    Set(String, String),
    Board(BoardName, Gesture),
    /// The text of the file that the player chose.
    File(Result<String, ImportError>),
    /// The clipboard took the text.
    Copied,
    Post(PostNews),
}

/// What was done on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// `small` is for a finger on a cell too small to be sure of.
    Click {
        cell: Cell,
        small: bool,
    },
    Mark(Cell),
    /// The pointer or the keyboard is over this cell.
    Hover(Option<Cell>),
    Grab(Cell),
    /// A drag ended on this cell, or off the board.
    Drop(Option<Cell>),
}

choices! {
    /// Named as in `data-board`.
    BoardName {
        Target: "target", Own: "own", Review: "review", Advisor: "advisor", Preview: "preview",
        Hunted: "hunted", Rival: "rival", Hiding: "hiding", Opening: "opening",
    }
}

impl Event {
    /// Whether the player meant something by it.
    pub fn is_deliberate(&self) -> bool {
        match self {
            Event::Input(input) => input.is_deliberate(),
            other => matches!(other, Event::Open(_)),
        }
    }
}

impl Input {
    /// A button that has no value.
    pub fn press(name: &str) -> Input {
        Input::Press(name.into(), String::new())
    }

    /// The name and the value of a button.
    pub fn button(&self) -> Option<(&str, &str)> {
        if let Input::Press(name, value) = self { Some((name, value)) } else { None }
    }

    /// The name and the value of a button or a form control.
    pub fn control(&self) -> Option<(&str, &str)> {
        if let Input::Press(name, value) | Input::Set(name, value) = self { Some((name, value)) } else { None }
    }

    /// Whether the player meant something by it.
    pub fn is_deliberate(&self) -> bool {
        !matches!(self, Input::Board(_, Gesture::Hover(_)) | Input::Copied | Input::Post(_))
    }
}
