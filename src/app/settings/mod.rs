//! The Settings dialog, from which the player can also make the Admiral forget their games.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::language::{Language, msg};
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, Question, Update};
use crate::app::preferences::{Confirm, Pace, Theme};
use crate::app::screen::{Bindings, ElementRef, Screen};

pub struct SettingsDialog;

pub enum Command {
    Language(Language),
    Theme(Theme),
    Pace(Pace),
    Confirm(Confirm),
    Sound(bool),
    ShadeClear(bool),
}

impl Update for SettingsDialog {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input.field()? {
            (Id::SetLanguage, code) => Language::from_code(code).map(Command::Language),
            (Id::SetTheme, name) => name.parse().ok().map(Command::Theme),
            (Id::SetPace, name) => name.parse().ok().map(Command::Pace),
            (Id::SetConfirm, name) => name.parse().ok().map(Command::Confirm),
            (Id::SetSound, on) => on.parse().ok().map(Command::Sound),
            (Id::SetShade, on) => on.parse().ok().map(Command::ShadeClear),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Language(language) => cx.choose_language(language),
            Command::Theme(theme) => cx.choose_theme(theme),
            Command::Pace(pace) => cx.choose_pace(pace),
            Command::Confirm(confirm) => cx.settings.confirm = confirm,
            Command::Sound(on) => cx.settings.sound = on,
            Command::ShadeClear(on) => cx.settings.shade_clear = on,
        }
        Outcome::default()
    }
}

impl Mode for SettingsDialog {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // The dialog counts the games that the Admiral has learned from, so the Record must be read.
        cx.store.load_record();
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let settings = &cx.settings;
        let bindings = &mut screen.bindings;
        bindings.rows(
            Id::SetLanguage,
            Language::all().map(language_option).collect(),
        );
        bindings.value(Id::SetLanguage, cx.language().code());
        bindings.value(Id::SetTheme, cx.theme().as_ref());
        bindings.value(Id::SetPace, cx.pace().as_ref());
        bindings.value(Id::SetConfirm, settings.confirm.as_ref());
        bindings.value(Id::SetSound, &settings.sound.to_string());
        bindings.value(Id::SetShade, &settings.shade_clear.to_string());

        let games_learned_from = match cx.store.record_if_read() {
            Some(record) => record.games_to_learn_from(settings.forgotten_until).count(),
            None => 0,
        };
        let sentences = [
            words.get(msg::ADMIRAL_LEARNS),
            words.say(msg::LESSONS, [&games_learned_from]),
        ];
        bindings.text(Id::AdmiralMemoryNote, &words.sentences(&sentences));
        bindings.open(Id::Settings);
    }
}

fn language_option(language: Language) -> Bindings {
    let mut option = Bindings::option(language.code(), language.native_name());
    option.attribute(ElementRef::Root, "lang", language.tag());
    option
}

/// Returns the question whether the Admiral should forget the player's games.
pub fn ask_to_forget(cx: &Context) -> Question {
    Question::new(cx.words().get(msg::ASK_FORGET), msg::FORGET, forget_games)
}

fn forget_games(cx: &mut Context) -> Outcome {
    // The clock may have been set back since the last game ended.
    let last_game_ended = cx.store.record().0.last().map_or(0, |game| game.ended);
    cx.settings.forgotten_until = cx.now.milliseconds.max(last_game_ended);
    // Each saved game has its own copy of what the Admiral knew when it began.
    for mut session in cx.store.games() {
        if let Some(computer) = session.seats.computer_mut()
            && !computer.past.is_empty()
        {
            computer.past.clear();
            cx.store.save_game(&session);
        }
    }
    Outcome::tell(cx.words().get(msg::FORGOTTEN))
}
