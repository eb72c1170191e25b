use super::language::Language;

/// Something that the page does once, after it has drawn the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Have [`think`](super::job::think) answer this, and send the reply as `Action::Thought`.
    Think(String),
    /// Send `Action::Elapsed(timer)` after this long.
    Wait {
        timer: u32,
        milliseconds: u32,
    },
    /// Answer with `Action::Catalogue`.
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
    /// Try the clipboard, and send `Action::Copied` if it worked.
    Copy(String),
    Download {
        name: String,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Miss,
    Hit,
    Sunk,
    Win,
    Loss,
}
