//! The New game dialog. The advisor uses it too, to ask for rules alone.

mod field;
mod form;
mod island_maps;
mod parse;
mod screen;

use field::FormField;
use form::Form;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Opponent, Setup};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::Action;
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::Screen;
use crate::encoding;
use crate::model::Rules;

pub struct NewGame {
    form: Form,
    purpose: Purpose,
}

/// What happens when the form is submitted.
#[derive(Clone, Copy)]
enum Purpose {
    StartGame,
    /// The chosen rules are handed to this function.
    ChooseRules(fn(Rules, &mut Context) -> Outcome),
}

pub enum Command {
    Set(FormField, String),
    Submit,
    CopyLink,
}

impl NewGame {
    /// Opens the dialog with the choices of the player's own game, or else with their last choices.
    pub fn for_game(cx: &mut Context) -> NewGame {
        let setup = if let Some(session) = cx.store.own_game() {
            session.setup
        } else if let Some(setup) = &cx.settings.setup {
            setup.clone()
        } else {
            Setup::first_visit(cx.language())
        };
        NewGame::new(&setup, Purpose::StartGame, cx)
    }

    /// Opens the dialog with a friend online already chosen.
    pub fn for_invitation(cx: &mut Context) -> NewGame {
        let mut dialog = NewGame::for_game(cx);
        dialog
            .form
            .set(FormField::Opponent, Opponent::Online.name().into());
        dialog
    }

    /// Opens the dialog to ask only for rules, starting from these.
    pub fn for_rules(
        rules: Rules,
        on_submit: fn(Rules, &mut Context) -> Outcome,
        cx: &mut Context,
    ) -> NewGame {
        NewGame::new(&Setup::solo(rules), Purpose::ChooseRules(on_submit), cx)
    }

    fn new(setup: &Setup, purpose: Purpose, cx: &mut Context) -> NewGame {
        let island_seed = cx.randomness.seed();
        let last_custom_rules = cx.settings.custom_rules.as_ref();
        let form = Form::new(setup, last_custom_rules, &cx.settings.name, island_seed);
        NewGame { form, purpose }
    }

    fn starts_game(&self) -> bool {
        matches!(self.purpose, Purpose::StartGame)
    }

    fn submit(&self, cx: &mut Context) -> Outcome {
        if self.starts_game() && self.form.is_advisor() {
            return Outcome::go(Route::GameOnPaper);
        }
        let Some(setup) = self.setup_or_announce_problem(cx) else {
            return Outcome::default();
        };
        match self.purpose {
            Purpose::StartGame => {
                cx.settings.name = self.form.get(FormField::OwnName).into();
                Outcome::go(Route::Start(setup))
            }
            Purpose::ChooseRules(on_submit) => on_submit(setup.rules, cx),
        }
    }

    fn share_link(&self, cx: &mut Context) -> Outcome {
        let Some(setup) = self.setup_or_announce_problem(cx) else {
            return Outcome::default();
        };
        let rules = encoding::rules(&setup.rules);
        let query = format!("?rules={rules}&opponent={}", setup.opponent.name());
        Outcome::go(Route::Share(cx.shared_link(&query)))
    }

    /// Returns the form's setup if it is valid. The dialog already shows any problem, so that is only read out.
    fn setup_or_announce_problem(&self, cx: &mut Context) -> Option<Setup> {
        if self.starts_game() && self.form.is_salvo_by_message() {
            cx.effect(Effect::Announce(cx.words().get(msg::NO_SALVO_BY_MESSAGE)));
            return None;
        }
        match self.form.setup() {
            Ok(setup) => Some(setup),
            Err(problem) => {
                cx.effect(Effect::Announce(cx.words().rules_problem(problem)));
                None
            }
        }
    }
}

impl Update for NewGame {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::Begin, _) => Some(Command::Submit),
            Input::Press(Action::CopyRules, _) => Some(Command::CopyLink),
            Input::Set(id, value) => Some(Command::Set(FormField::with_id(*id)?, value.clone())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Set(field, value) => {
                self.form.set(field, value);
                Outcome::default()
            }
            Command::Submit => self.submit(cx),
            Command::CopyLink => self.share_link(cx),
        }
    }
}

impl Mode for NewGame {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(&self.form, self.starts_game(), cx.words(), screen);
    }
}
