//! What every view has around it, the header, the warnings and the status line, and the dialogs that any mode may open.

mod copying;
mod help;
mod loading;
mod menu;
mod qr;
mod question;

pub use copying::Copying;
pub use help::Help;
pub use loading::{Loading, Need};
pub use menu::Menu;
pub use qr::QrCode;
pub use question::Question;

use super::language::{Language, msg};
use super::mode::{Mode, Notice, Outcome, Update};
use super::saved::{StorageError, Trouble};
use super::screen::Parts;
use super::{Context, Input, Named, Route, Screen};

/// It lies under every other mode, and takes the inputs that none of them knows.
#[derive(Default)]
pub struct Frame {
    dismissed: Vec<Trouble>,
}

pub enum Action {
    Go(Route),
    Close,
    Dismiss,
    Mute,
    Copied,
}

impl Update for Frame {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        if *input == Input::Copied {
            return Some(Action::Copied);
        }
        let (name, text) = input.button()?;
        match name {
            "share" => Some(Action::Go(Route::Share(text.into()))),
            "show-text" => Some(Action::Go(Route::CopyByHand(text.into()))),
            "qr" => Some(Action::Go(Route::Qr(text.into()))),
            "close" => Some(Action::Close),
            "dismiss" => Some(Action::Dismiss),
            "mute" => Some(Action::Mute),
            name => Route::of_button(name).map(Action::Go),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Go(route) => return Outcome::go(route),
            Action::Close => return Outcome::default().close(),
            Action::Dismiss => self.dismissed.clone_from(&cx.store.troubles),
            Action::Copied => return Outcome::tell(cx.words().get(msg::COPIED)),
            Action::Mute => cx.settings.sound ^= true,
        }
        Outcome::default()
    }
}

impl Mode for Frame {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, parts) = (cx.words(), &mut screen.parts);
        (screen.language, screen.address) = (Some(words.language), cx.page.clone());
        let tag = if words.language == Language::Chinese { "zh-Hans" } else { words.language.name() };
        parts.attribute("page", "lang", tag);
        parts.attribute("page", "data-theme", cx.settings.theme.name());
        parts.flag(Parts::ROOT, "data-started", true);
        parts.pressed("mute", !cx.settings.sound);

        let troubles: Vec<_> = cx.store.troubles.iter().filter(|trouble| !self.dismissed.contains(trouble)).collect();
        let sentence = |trouble: &&Trouble| {
            words.get(match trouble {
                Trouble::Damaged => msg::STORAGE_DAMAGED,
                Trouble::Newer => msg::STORAGE_NEWER,
                Trouble::Crowded => msg::STORAGE_CROWDED,
                Trouble::NotSaved(StorageError::Full) => msg::STORAGE_FULL,
                Trouble::NotSaved(StorageError::Blocked) => msg::STORAGE_BLOCKED,
            })
        };
        parts.show_if("warning", !troubles.is_empty());
        parts.text("warning-text", &words.sentences(&troubles.iter().map(sentence).collect::<Vec<_>>()));
        parts.show_if("warning-reload", troubles.contains(&&Trouble::Newer));
    }
}

/// Draws the title and the status line, once the modes have had their say.
pub fn draw_message(screen: &mut Screen, message: &str, refusal: bool) {
    screen.parts.text("matchup", &screen.title);
    screen.parts.text("message", message);
    screen.parts.flag("message", "data-refusal", refusal);
}

/// Repeats a notice in the open dialog, which hides the status line.
pub fn draw_note(screen: &mut Screen, notice: &Notice) {
    screen.parts.show("dialog-note");
    screen.parts.text("dialog-note", &notice.text);
    screen.parts.flag("dialog-note", "data-refusal", notice.refusal);
}
