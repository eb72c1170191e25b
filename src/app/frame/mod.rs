//! The frame around every view (the header, the warnings and the status line), and the dialogs that any mode may open.

mod copy_dialog;
mod help;

pub use copy_dialog::CopyDialog;
pub use help::Help;

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::language::{Msg, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Notice, Outcome, Route, Update};
use crate::app::saved::{StorageError, StorageWarning};
use crate::app::screen::{ElementRef, Screen};

/// The mode that lies under every other, and takes the inputs that none of them knows.
#[derive(Default)]
pub struct Frame {
    dismissed_warnings: Vec<StorageWarning>,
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

    fn command_for(input: &Input) -> Option<Command> {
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
            Command::DismissWarnings => self.dismissed_warnings.clone_from(&cx.store.warnings),
            Command::ToggleSound => cx.settings.sound = !cx.settings.sound,
            Command::ConfirmCopied => return Outcome::tell(cx.words().get(msg::COPIED)),
            Command::CopyByHand(text) => {
                return Outcome::go(Route::CopyByHand(msg::COPY_THIS, text));
            }
        }
        Outcome::default()
    }
}

impl Mode for Frame {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        screen.language = Some(words.language);
        screen.address = cx.page.clone();

        let bindings = &mut screen.bindings;
        bindings.attribute(Id::Page, "lang", words.language.tag());
        bindings.attribute(Id::Page, "data-theme", cx.theme().as_ref());
        bindings.flag(ElementRef::Root, "data-started", true);
        bindings.pressed(Id::Mute, !cx.settings.sound);
        bindings.show_if(Id::Retry, cx.failure().is_some());

        let mut warnings = cx.store.warnings.clone();
        warnings.retain(|warning| !self.dismissed_warnings.contains(warning));
        let sentences: Vec<String> = warnings
            .iter()
            .map(|warning| words.get(warning_message(warning)))
            .collect();
        bindings.show_if(Id::Warning, !warnings.is_empty());
        bindings.text(Id::WarningText, &words.sentences(&sentences));
        let is_full = warnings.iter().any(|warning| {
            matches!(
                warning,
                StorageWarning::NearlyFull | StorageWarning::NotSaved(StorageError::Full)
            )
        });
        bindings.show_if(Id::WarningExport, is_full);
        bindings.show_if(Id::MakeRoom, is_full);
        bindings.show_if(Id::WarningReload, warnings.contains(&StorageWarning::Newer));
    }
}

fn warning_message(warning: &StorageWarning) -> Msg<0> {
    match warning {
        StorageWarning::Damaged => msg::STORAGE_DAMAGED,
        StorageWarning::Newer => msg::STORAGE_NEWER,
        StorageWarning::NearlyFull => msg::STORAGE_NEARLY_FULL,
        StorageWarning::NotSaved(StorageError::Full) => msg::STORAGE_FULL,
        StorageWarning::NotSaved(StorageError::Blocked) => msg::STORAGE_BLOCKED,
    }
}

/// Shows the header's button that leads to the player's own game, while they are somewhere else.
pub fn draw_way_home(screen: &mut Screen, is_away: bool) {
    screen.bindings.show_if(Id::OwnGame, is_away);
}

/// Draws the title and the status line, once the modes have drawn.
pub fn draw_message(screen: &mut Screen, message: &str, is_refusal: bool) {
    screen.bindings.text(Id::Matchup, &screen.title);
    screen.bindings.text(Id::Message, message);
    screen
        .bindings
        .flag(Id::Message, "data-refusal", is_refusal);
}

/// Repeats a notice in the open dialog, which hides the status line.
pub fn draw_notice_in_dialog(screen: &mut Screen, notice: &Notice) {
    screen.bindings.show(Id::DialogNote);
    screen.bindings.text(Id::DialogNote, &notice.text);
    screen
        .bindings
        .flag(Id::DialogNote, "data-refusal", notice.refusal);
}
