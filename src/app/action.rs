use super::Named;
use super::language::Language;
use super::saved::export::ImportError;
use super::state::FormField;
use crate::model::Cell;

/// Something that the player, a timer, the worker or another tab did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A button or a key, with the button's value or the text in its box.
    Command(Command, String),
    Set(Field, String),
    SetForm(FormField, String),
    /// `small` is for a finger on a cell too small to be sure of.
    Click {
        board: BoardName,
        cell: Cell,
        small: bool,
    },
    Mark(Cell),
    /// The pointer or the keyboard is over this cell of the player's own board.
    Hover(Option<Cell>),
    Grab(Cell),
    /// A drag ended on this cell, or off the board.
    Drop(Option<Cell>),
    /// The address changed to this one.
    Open(String),
    Import(Result<String, ImportError>),
    /// The catalogue that was asked for, unless it could not be fetched.
    Catalogue(Language, Option<String>),
    Copied,
    Elapsed(u32),
    Thought(String),
    StorageChanged(Option<String>),
}

impl Action {
    /// What a form control with this id asks for when its value changes.
    pub fn from_control(id: &str, value: String) -> Option<Action> {
        match Field::from_name(id) {
            Some(field) => Some(Action::Set(field, value)),
            None => Some(Action::SetForm(FormField::from_name(id)?, value)),
        }
    }

    pub fn is_deliberate(&self) -> bool {
        use Action::{Catalogue, Copied, Elapsed, Hover, StorageChanged, Thought};
        !matches!(self, Hover(_) | Catalogue(..) | Copied | Elapsed(_) | Thought(_) | StorageChanged(_))
    }
}

macro_rules! choices {
    ($(#[$doc:meta])* $choice:ident { $($variant:ident: $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $choice {
            $($variant),+
        }

        named!($choice { $($variant: $name),+ });
    };
}

choices! {
    /// Named as in `data-board`.
    BoardName { Target: "target", Own: "own", Review: "review", Advisor: "advisor", Preview: "preview" }
}

choices! {
    /// Named as in `data-action`.
    Command {
        Shuffle: "shuffle",
        Clear: "clear",
        Rotate: "rotate",
        LastFleet: "last-fleet",
        Release: "release",
        Start: "start",
        Fire: "fire",
        MarkMode: "mark",
        Hint: "hint",
        Heat: "heat",
        Pass: "pass",
        Continue: "continue",
        Rematch: "rematch",
        NewGame: "new-game",
        Begin: "begin",
        Menu: "menu",
        Settings: "settings",
        Help: "help",
        Seal: "seal",
        Close: "close",
        Confirm: "confirm",
        Dismiss: "dismiss",
        Mute: "mute",
        Forget: "forget",
        Back: "back",
        OwnGame: "own-game",
        Daily: "daily",
        Record: "record",
        MoreResults: "more-results",
        OpenResult: "open-result",
        Export: "export",
        Review: "review",
        ReviewSide: "review-side",
        ReviewShot: "review-shot",
        ReviewJump: "review-jump",
        CopyRules: "copy-rules",
        CopyReview: "copy-review",
        CopyChallenge: "copy-challenge",
        CopyDaily: "copy-daily",
        Advisor: "advisor",
        AdvisorRules: "advisor-rules",
        AdvisorCell: "advisor-cell",
        AdvisorAnswer: "advisor-answer",
        AdvisorUndo: "advisor-undo",
        AdvisorRemove: "advisor-remove",
    }
}

choices! {
    /// Named by the control's id.
    Field {
        Language: "set-language",
        Theme: "set-theme",
        Pace: "set-pace",
        Confirm: "set-confirm",
        Sound: "set-sound",
        ShadeClear: "set-shade",
        RecordFilter: "record-filter",
        ReviewShot: "review-slider",
        AdvisorShip: "advisor-ship",
    }
}
