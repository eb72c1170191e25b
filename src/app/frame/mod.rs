//! What every view has around it, the header, the warnings and the status line, and the dialogs that any mode may open.

mod copy_dialog;
mod help;

mod menu;

pub use copy_dialog::CopyDialog;
pub use help::Help;

pub use menu::Menu;

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Notice, Outcome, Route, Update};
use crate::app::saved::{StorageError, StorageWarning};
use crate::app::screen::{Part, Screen};

/// It lies under every other mode, and takes the inputs that none of them knows.
#[derive(Default)]
pub struct Frame {
    dismissed: Vec<StorageWarning>,
}

pub enum Command {
    CloseDialog,
    DismissWarnings,
    ToggleSound,
    ConfirmCopied,
    CopyByHand(String),
}

impl Update for Frame {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::Close, _) => Some(Command::CloseDialog),
            Input::Press(Action::Dismiss, _) => Some(Command::DismissWarnings),
            Input::Press(Action::Mute, _) => Some(Command::ToggleSound),
            Input::Copied => Some(Command::ConfirmCopied),
            Input::ShareFailed(text) => Some(Command::CopyByHand(text.clone())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::CloseDialog => return Outcome::default().close(),
            Command::DismissWarnings => self.dismissed.clone_from(&cx.store.warnings),
            Command::ToggleSound => cx.settings.sound = !cx.settings.sound,
            Command::ConfirmCopied => return Outcome::tell(cx.words().get(msg::COPIED)),
            Command::CopyByHand(text) => return Outcome::go(Route::CopyByHand(text)),
        }
        Outcome::default()
    }
}

impl Mode for Frame {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, parts) = (cx.words(), &mut screen.parts);
        (screen.language, screen.address) = (Some(words.language), cx.page.clone());

        parts.attribute(Id::Page, "lang", words.language.tag());
        parts.attribute(Id::Page, "data-theme", cx.settings.theme.as_ref());
        parts.flag(Part::Root, "data-started", true);
        parts.pressed(Id::Mute, !cx.settings.sound);
        parts.show_if(Id::Retry, cx.failure().is_some());

        let warnings: Vec<_> = cx
            .store
            .warnings
            .iter()
            .filter(|warning| !self.dismissed.contains(warning))
            .collect();
        let sentence = |warning: &&StorageWarning| {
            words.get(match warning {
                StorageWarning::Damaged => msg::STORAGE_DAMAGED,
                StorageWarning::Newer => msg::STORAGE_NEWER,
                StorageWarning::Crowded => msg::STORAGE_CROWDED,
                StorageWarning::NotSaved(StorageError::Full) => msg::STORAGE_FULL,
                StorageWarning::NotSaved(StorageError::Blocked) => msg::STORAGE_BLOCKED,
            })
        };
        parts.show_if(Id::Warning, !warnings.is_empty());
        parts.text(
            Id::WarningText,
            &words.sentences(&warnings.iter().map(sentence).collect::<Vec<_>>()),
        );
        parts.show_if(
            Id::WarningReload,
            warnings.contains(&&StorageWarning::Newer),
        );
    }
}

/// Draws the title and the status line, once the modes have had their say.
pub fn draw_message(screen: &mut Screen, message: &str, refusal: bool) {
    screen.parts.text(Id::Matchup, &screen.title);
    screen.parts.text(Id::Message, message);
    screen.parts.flag(Id::Message, "data-refusal", refusal);
}

/// Repeats a notice in the open dialog, which hides the status line.
pub fn draw_notice_in_dialog(screen: &mut Screen, notice: &Notice) {
    screen.parts.show(Id::DialogNote);
    screen.parts.text(Id::DialogNote, &notice.text);
    screen
        .parts
        .flag(Id::DialogNote, "data-refusal", notice.refusal);
}
