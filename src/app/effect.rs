//! The side effects that the controller asks the page to carry out.

use crate::app::job::Job;
use crate::app::language::Language;
use crate::app::preferences::Pace;
use crate::app::screen::BoardName;
use crate::model::Cell;

/// Something that the page does once, after it has drawn the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "a handful live, and only for one event"
)]
pub enum Effect {
    /// Have the worker do this, and send its answer as `Event::JobDone`.
    RunJob(Job),
    /// Send `Event::Elapsed(timer)` after this long.
    Wait {
        timer: Timer,
        milliseconds: u32,
    },
    /// Fetch this language's messages, and send them as `Event::Catalogue`.
    FetchCatalogue(Language),
    Sound(Sound),
    /// Animate a volley's landing, if its board is in view.
    Animate(Impact),
    /// Vibrate the device, if it can, the page is in view and the player has not asked for reduced motion.
    Vibrate {
        milliseconds: u32,
    },
    /// Read this out, after everything announced before it.
    Announce(String),
    /// Remove the past announcements from the page: they may be the last player's secret.
    ClearAnnouncements,
    /// Move the focus to the screen's default element.
    FocusDefault,
    /// Empty the box that the player typed in.
    ClearTextBox,
    /// Select the text in that box, so that it can be corrected or replaced.
    SelectTextBox,
    /// Copy this to the clipboard. Send `Input::Copied` if that worked, and else `Input::ShareFailed`.
    Copy(String),
    /// Open the share sheet or, where there is none, copy.
    Share(String),
    /// Open the browser's dialog for printing.
    Print,
    /// Post this JSON, parsed, to the page whose frame the game is in.
    PostToParent(String),
    /// Ask for permission to send notifications, and send the answer as `Input::NotifyPermission`.
    AskToNotify,
    /// Show this text as a notification, if the page is out of view. A click on it opens the fragment.
    Notify {
        text: String,
        fragment: String,
    },
    /// Ask the browser not to erase the storage of its own accord.
    PersistStorage,
    /// Offer this text as a file to save.
    Download {
        name: String,
        text: String,
    },
}

/// What a volley has just struck. It is an effect and no part of the screen, so that no redrawing can repeat it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impact {
    pub board: BoardName,
    /// The cells that were fired at, and the centre of a bomb or of sonar.
    pub cells: Vec<Cell>,
    /// The ships that have sunk, by their positions in the rules.
    pub sunk: Vec<usize>,
    pub pace: Pace,
}

/// The id of a timer, which tells one [`Effect::Wait`] from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer(pub(super) u32);

/// A sound that the page can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Miss,
    Hit,
    Sunk,
    Win,
    Loss,
    /// An online friend has moved, and the game waits for the player.
    Turn,
    Bomb,
    Torpedo,
    /// Sonar has found nothing.
    Ping,
    /// Sonar has found a ship.
    Echo,
}
