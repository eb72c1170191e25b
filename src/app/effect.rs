use crate::app::job::Job;
use crate::app::language::Language;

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
    /// Answer with `Event::Catalogue`.
    FetchCatalogue(Language),

    Sound(Sound),
    /// Read this out, after everything announced before it.
    Announce(String),
    /// Remove the past announcements from the page: they may be the last player's secret.
    ClearAnnouncements,
    /// Move the focus to the screen's home.
    FocusHome,
    /// Empty the box that the player typed in.
    ClearBox,
    /// Select the text in it, to be corrected or replaced.
    SelectBox,
    /// Try the clipboard. Send `Input::Copied` if that worked, and else `Input::ShareFailed`.
    Copy(String),
    /// Open the share sheet or, where there is none, copy.
    Share(String),
    /// OnlineSync this JSON, parsed, to the page whose frame the game is in.
    TellHost(String),
    /// Ask for leave to notify, and send the answer as `Input::NotifyPermission`.
    AskToNotify,
    /// Show this outside the page, if the page is out of view.
    Notify(String),
    /// Ask the browser not to erase the storage of its own accord.
    KeepStorage,
    Download {
        name: String,
        text: String,
    },
}

/// Tells one wait from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer(pub(super) u32);

/// What a volley sounds like, or a distant friend's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Miss,
    Hit,
    Sunk,
    Win,
    Loss,
    Turn,
    Bomb,
    Torpedo,
    /// Sonar, with nothing there.
    Ping,
    Echo,
}
