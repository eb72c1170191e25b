//! The dialogs, and the prompts that lie over them.

use super::board::{Painter, State};
use super::{Parts, Screen};
use crate::app::language::msg;
use crate::app::state::{Form, FormField, Opponent, Phase, Purpose, sha256};
use crate::app::ui::{Dialog, Prompt, View};
use crate::app::{App, BoardName, Field, Named};
use crate::engine::Level;
use crate::model::{Side, Turn};

impl App {
    pub(super) fn draw_dialogs(&self, screen: &mut Screen) {
        let parts = &mut screen.parts;
        match &self.ui.dialog {
            Some(Dialog::NewGame(form)) => self.draw_form(screen, form),
            Some(Dialog::Menu) => parts.open("menu"),
            Some(Dialog::Settings) => self.draw_settings(parts),
            Some(Dialog::Help) => self.draw_help(parts),
            Some(Dialog::Seal) => self.draw_seal(parts),
            None => {}
        }
        if let Some(prompt) = &self.ui.prompt {
            self.draw_prompt(&mut screen.parts, prompt);
        }
    }

    fn draw_form(&self, screen: &mut Screen, form: &Form) {
        let (words, parts, opponent) = (&self.words, &mut screen.parts, form.opponent());
        let for_game = form.purpose == Purpose::Game;
        for &field in FormField::ALL {
            parts.value(field.name(), form.get(field));
            parts.flag(field.name(), "aria-invalid", form.is_at_fault(field));
        }
        parts.text("new-title", &words.get(if for_game { msg::NEW_GAME } else { msg::ADVISOR_RULES }));
        parts.text("begin", &words.get(if for_game { msg::PLAY } else { msg::USE_RULES }));
        parts.show_if("new-custom", form.is_custom());
        parts.show_if("new-players", for_game);
        parts.show_if("new-order", opponent != Opponent::None);
        parts.show_if("new-friend", opponent == Opponent::Friend);
        let about = match opponent {
            Opponent::None => msg::ABOUT_SOLO,
            Opponent::Friend => msg::ABOUT_FRIEND,
            Opponent::Computer(Level::Easy) => msg::ABOUT_EASY,
            Opponent::Computer(Level::Normal) => msg::ABOUT_NORMAL,
            Opponent::Computer(Level::Hard) => msg::ABOUT_HARD,
            Opponent::Computer(Level::Admiral) => msg::ABOUT_ADMIRAL,
        };
        parts.text("new-opponent-about", &words.get(about));
        let names = form.setup().map(|setup| setup.names).unwrap_or_default();
        for (side, option, input) in [(0, "new-first-you", "new-name-1"), (1, "new-first-opponent", "new-name-2")] {
            parts.text(option, &words.player(opponent, &names, Side::ALL[side]));
            parts.attribute(input, "placeholder", &words.say(msg::PLAYER, [&(side + 1)]));
        }
        match &form.preview {
            Ok((rules, fleet)) => {
                let mut board = Painter::new(words, rules, State::Water);
                fleet.places().iter().enumerate().for_each(|(ship, &place)| board.ship(ship, place, "afloat"));
                screen.boards.push(board.finish(BoardName::Preview));
                parts.show("new-preview");
                parts.show_if("copy-rules", form.is_custom() && for_game);
                parts.text("new-summary", &words.sentences(&words.describe(rules)));
            }
            Err(problem) => parts.text("new-problem", &words.rules_problem(*problem)),
        }
        parts.open("new-game");
    }

    fn draw_settings(&self, parts: &mut Parts) {
        let settings = &self.settings;
        parts.value(Field::Language.name(), self.chosen_language().name());
        parts.value(Field::Theme.name(), settings.theme.name());
        parts.value(Field::Pace.name(), settings.pace.name());
        parts.value(Field::Confirm.name(), settings.confirm.name());
        parts.value(Field::Sound.name(), &settings.sound.to_string());
        parts.value(Field::ShadeClear.name(), &settings.shade_clear.to_string());
        let lessons = self.store.record_if_read().map_or(0, |record| record.lessons(settings.forgotten_until).count());
        let memory = [self.words.get(msg::ADMIRAL_LEARNS), self.words.say(msg::LESSONS, [&lessons])];
        parts.text("lessons", &self.words.sentences(&memory));
        parts.show_if("language-missing", self.ui.language_missing.is_some());
        parts.open("settings");
    }

    fn draw_help(&self, parts: &mut Parts) {
        let (rules, solo) = match (&self.ui.view, &self.advisor) {
            (View::Advisor, Some(advisor)) => (advisor.intel.rules(), false),
            (View::Review(review), _) => (review.game.rules(), review.opponent == Opponent::None),
            _ => (self.session.rules(), self.session.setup.opponent == Opponent::None),
        };
        parts.text("help-rules-name", &self.words.rules(rules));
        parts.text("help-goal", &self.words.get(if solo { msg::GOAL_SOLO } else { msg::GOAL }));
        parts.lines("help-rules", &self.words.describe(rules));
        parts.show_if("help-salvo", rules.turn() == Turn::Salvo);
        parts.open("help");
    }

    /// The seal is in the page only while this dialog is open, and the sealed text only once the game is over.
    fn draw_seal(&self, parts: &mut Parts) {
        match self.session.sealed_text() {
            Some(text) => {
                parts.show("seal-details");
                parts.text("seal-hash", &sha256(&text));
                if self.session.phase() == Phase::Over {
                    parts.show("seal-opened");
                    parts.text("seal-text", &text);
                    parts.text("seal-command", &format!("printf %s '{text}' | sha256sum"));
                } else {
                    parts.show("seal-closed");
                }
            }
            None => parts.show_if("seal-none", self.session.two_people()),
        }
        parts.open("seal");
    }

    fn draw_prompt(&self, parts: &mut Parts, prompt: &Prompt) {
        let words = &self.words;
        let (question, yes) = match prompt {
            Prompt::Replace(..) => (words.get(msg::ASK_LEAVE), msg::LEAVE),
            Prompt::ShortSalvo => {
                let allowed = self.session.game().map_or(0, |game| game.shots_allowed());
                (words.say(msg::ASK_SHORT_SALVO, [&self.session.aim.len(), &allowed]), msg::FIRE_ANYWAY)
            }
            Prompt::Forget => (words.get(msg::ASK_FORGET), msg::FORGET),
            Prompt::RestartAdvisor(_) => (words.get(msg::ASK_RESTART_ADVISOR), msg::START_OVER),
            Prompt::Copy { text, copied } => {
                parts.text("copy-status", &words.get(if *copied { msg::COPIED } else { msg::COPY_THIS }));
                parts.value("copy-text", text);
                return parts.open("copy");
            }
        };
        parts.text("question-text", &question);
        parts.text("confirm", &words.get(yes));
        parts.open("question");
    }
}
