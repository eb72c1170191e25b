//! The Settings dialog, and making the admiral forget.

use super::frame::Question;
use super::game::Session;
use super::language::{Language, msg};
use super::mode::{Mode, Outcome, Update};
use super::preferences::{Confirm, Pace, Theme};
use super::{Context, Input, Named, Screen};

pub struct SettingsDialog;

pub enum Action {
    Language(Language),
    Theme(Theme),
    Pace(Pace),
    Confirm(Confirm),
    Sound(bool),
    ShadeClear(bool),
}

impl Update for SettingsDialog {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input.control()? {
            ("set-language", name) => Language::from_name(name).map(Action::Language),
            ("set-theme", name) => Theme::from_name(name).map(Action::Theme),
            ("set-pace", name) => Pace::from_name(name).map(Action::Pace),
            ("set-confirm", name) => Confirm::from_name(name).map(Action::Confirm),
            ("set-sound", on) => on.parse().ok().map(Action::Sound),
            ("set-shade", on) => on.parse().ok().map(Action::ShadeClear),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Language(language) => cx.choose_language(language),
            Action::Theme(theme) => cx.settings.theme = theme,
            Action::Pace(pace) => cx.settings.pace = pace,
            Action::Confirm(confirm) => cx.settings.confirm = confirm,
            Action::Sound(on) => cx.settings.sound = on,
            Action::ShadeClear(on) => cx.settings.shade_clear = on,
        }
        Outcome::default()
    }
}

impl Mode for SettingsDialog {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        cx.store.record();
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, settings, parts) = (cx.words(), &cx.settings, &mut screen.parts);
        parts.value("set-language", cx.language().name());
        parts.value("set-theme", settings.theme.name());
        parts.value("set-pace", settings.pace.name());
        parts.value("set-confirm", settings.confirm.name());
        parts.value("set-sound", &settings.sound.to_string());
        parts.value("set-shade", &settings.shade_clear.to_string());
        let lessons = cx.store.record_if_read().map_or(0, |record| record.lessons(settings.forgotten_until).count());
        parts.text("lessons", &words.sentences(&[words.get(msg::ADMIRAL_LEARNS), words.say(msg::LESSONS, [&lessons])]));
        parts.open("settings");
    }
}

pub fn ask_to_forget(cx: &Context) -> Question {
    Question::new(cx.words().get(msg::ASK_FORGET), msg::FORGET, forget)
}

fn forget(cx: &mut Context) -> Outcome {
    let latest = cx.store.record().0.last().map_or(0, |game| game.ended);
    cx.settings.forgotten_until = cx.now.milliseconds.max(latest);
    let forgetful = |mut game: Session| {
        game.seats.computer_mut().filter(|computer| !computer.past.is_empty())?.past.clear();
        Some(game)
    };
    for game in cx.store.games().into_iter().filter_map(forgetful) {
        cx.store.save_game(&game);
    }
    Outcome::tell(cx.words().get(msg::FORGOTTEN))
}
