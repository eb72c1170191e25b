//! The New game dialog, which also asks for rules alone.

mod form;
mod island_maps;
mod screen;

use form::{Form, FormField};

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::Setup;
use crate::app::input::Input;
use crate::app::markup::Action;
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::Screen;
use crate::encoding;
use crate::model::Rules;

pub struct NewGame {
    form: Form,
    purpose: Purpose,
}

#[derive(Clone, Copy)]
enum Purpose {
    Game,
    /// The rules go to this function.
    Rules(fn(Rules, &mut Context) -> Outcome),
}

pub enum Command {
    Set(FormField, String),
    Submit,
    CopyLink,
}

impl NewGame {
    pub fn for_game(cx: &mut Context) -> NewGame {
        let setup = cx
            .store
            .own_game()
            .map(|game| game.setup)
            .or_else(|| cx.settings.setup.clone());
        NewGame::new(
            &setup.unwrap_or_else(|| Setup::first_visit(cx.language())),
            Purpose::Game,
            cx,
        )
    }

    pub fn for_rules(
        rules: Rules,
        then: fn(Rules, &mut Context) -> Outcome,
        cx: &mut Context,
    ) -> NewGame {
        NewGame::new(&Setup::solo(rules), Purpose::Rules(then), cx)
    }

    fn new(setup: &Setup, purpose: Purpose, cx: &mut Context) -> NewGame {
        let seed = cx.randomness.seed();
        NewGame {
            form: Form::new(
                setup,
                cx.settings.custom_rules.as_ref(),
                &cx.settings.name,
                seed,
            ),
            purpose,
        }
    }
}

impl Update for NewGame {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::Begin, _) => Some(Command::Submit),
            Input::Press(Action::CopyRules, _) => Some(Command::CopyLink),
            Input::Set(id, value) => Some(Command::Set(FormField::with_id(*id)?, value.clone())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match (command, self.form.setup(), self.purpose) {
            (Command::Set(field, value), ..) => self.form.set(field, value),
            (Command::Submit, _, Purpose::Game) if self.form.is_campaign() => {
                return Outcome::go(Route::Campaign);
            }
            (_, Err(problem), _) => cx.effect(Effect::Announce(cx.words().rules_problem(problem))),
            (Command::Submit, Ok(setup), Purpose::Game) => {
                cx.settings.name = self.form.get(FormField::OwnName).into();
                return Outcome::go(Route::Start(setup));
            }
            (Command::Submit, Ok(setup), Purpose::Rules(then)) => return then(setup.rules, cx),
            (
                Command::CopyLink,
                Ok(Setup {
                    rules, opponent, ..
                }),
                _,
            ) => {
                let query = format!(
                    "?rules={}&opponent={}",
                    encoding::rules(&rules),
                    opponent.name()
                );
                return Outcome::go(Route::Share(cx.shared_link(&query)));
            }
        }
        Outcome::default()
    }
}

impl Mode for NewGame {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(
            &self.form,
            matches!(self.purpose, Purpose::Game),
            cx.words(),
            screen,
        );
    }
}
