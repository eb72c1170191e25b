//! What comes in from the page.

use crate::app::effect::Timer;
use crate::app::job::{JobResult, Queue};
use crate::app::language::Language;
use crate::app::markup::{Action, Id};
use crate::app::screen::BoardName;
use crate::app::transport::TransportEvent;
use crate::engine::puzzle::Mark;
use crate::model::Cell;

/// Something that the player, a timer, a worker or another tab did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// This goes to the topmost open mode that knows it.
    Input(Input),
    /// The address has changed to this one.
    Open(String),
    /// The catalogue that was asked for has arrived, or could not be fetched.
    Catalogue(Language, Option<String>),
    /// The site's owner wants shared links to begin with this address.
    PublicAddress(String),
    Elapsed(Timer),
    JobDone(Queue, JobResult),
    /// The page is in view again, perhaps on another day, or the transport has finished loading.
    Woken,
    /// Time has passed: a minute in an online game, or a second on a puzzle's clock.
    /// Whatever that changes on the screen is not read out.
    Tick,
    /// The page has gone out of view, and somebody else may hold the device when it comes back.
    Hidden,
    /// Another tab has changed this key or, with `None`, all of them.
    StorageChanged(Option<String>),
}

/// An input as the DOM has it. The mode that it is for reads it into a command of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A button was pressed. The text is its value, or the text in its box.
    Press(Action, String),
    /// A form control has this new value.
    Set(Id, String),
    Board(BoardName, Gesture),
    /// A key for this mark was pressed on a cell of the logic puzzle.
    PuzzleKey(Cell, Mark),
    /// Escape was pressed with no dialog open.
    Escape,
    /// The player has agreed to fire a salvo that has fewer shots than it might.
    ShortSalvoConfirmed,
    File(ChosenFile),
    /// The clipboard has taken the text.
    Copied,
    /// Neither a share sheet nor the clipboard took this text.
    ShareFailed(String),
    /// The browser has said whether the page may show notifications.
    NotifyPermission(bool),
    Transport(TransportEvent),
}

/// The file that the player chose to import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChosenFile {
    Bytes(Vec<u8>),
    /// It was not read, because of its size.
    TooLarge,
    Unreadable,
}

/// What was done on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// `small` is set for a finger on a cell that is too small to be sure of.
    Click {
        cell: Cell,
        small: bool,
    },
    Mark(Cell),
    /// The pointer or the keyboard's focus is over this cell.
    Hover(Option<Cell>),
    /// A drag began on this cell.
    Grab(Cell),
    /// A drag ended on this cell, or off the board.
    Drop(Option<Cell>),
}

impl Event {
    /// Returns whether the player meant something by it, as with a click and not with a hover or a timer.
    pub fn is_deliberate(&self) -> bool {
        match self {
            Event::Input(input) => input.is_deliberate(),
            other => matches!(other, Event::Open(_)),
        }
    }
}

impl Input {
    /// Returns the action and the value, if a button was pressed.
    pub fn button(&self) -> Option<(Action, &str)> {
        match self {
            Input::Press(action, value) => Some((*action, value)),
            _ => None,
        }
    }

    /// Returns the id and the new value, if a form control changed.
    pub fn field(&self) -> Option<(Id, &str)> {
        match self {
            Input::Set(id, value) => Some((*id, value)),
            _ => None,
        }
    }

    /// See [`Event::is_deliberate`].
    pub fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Input::Board(_, Gesture::Hover(_)) | Input::Copied | Input::Transport(_)
        )
    }
}
