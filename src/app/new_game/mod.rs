//! The New game dialog, which also asks for rules alone.

mod charts;
mod form;
mod screen;

use form::{Form, FormField};

use super::game::Setup;
use super::mode::{Mode, Outcome, Update};
use super::saved::spelling;
use super::{Context, Effect, Input, Named, Route, Screen};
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

pub enum Action {
    Set(FormField, String),
    Submit,
    CopyLink,
}

impl NewGame {
    pub fn for_game(cx: &mut Context) -> NewGame {
        let setup = cx.store.own_game().map(|game| game.setup).or_else(|| cx.settings.setup.clone());
        NewGame::new(&setup.unwrap_or_else(|| Setup::first_visit(cx.language())), Purpose::Game, cx)
    }

    pub fn for_rules(rules: Rules, then: fn(Rules, &mut Context) -> Outcome, cx: &mut Context) -> NewGame {
        NewGame::new(&Setup::solo(rules), Purpose::Rules(then), cx)
    }

    fn new(setup: &Setup, purpose: Purpose, cx: &mut Context) -> NewGame {
        let seed = cx.entropy.seed();
        NewGame { form: Form::new(setup, cx.settings.custom_rules.as_ref(), &cx.settings.name, seed), purpose }
    }
}

impl Update for NewGame {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input.control()? {
            ("begin", _) => Some(Action::Submit),
            ("copy-rules", _) => Some(Action::CopyLink),
            (id, value) => FormField::from_name(id).map(|field| Action::Set(field, value.into())),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.form.setup(), self.purpose) {
            (Action::Set(field, value), ..) => self.form.set(field, value),
            (Action::Submit, _, Purpose::Game) if self.form.is_campaign() => return Outcome::go(Route::Campaign),
            (_, Err(problem), _) => cx.effect(Effect::Announce(cx.words().rules_problem(problem))),
            (Action::Submit, Ok(setup), Purpose::Game) => {
                cx.settings.name = self.form.get(FormField::OwnName).into();
                return Outcome::go(Route::Start(setup));
            }
            (Action::Submit, Ok(setup), Purpose::Rules(then)) => return then(setup.rules, cx),
            (Action::CopyLink, Ok(Setup { rules, opponent, .. }), _) => {
                let query = format!("?rules={}&opponent={}", spelling::rules(&rules), opponent.name());
                return Outcome::go(Route::Share(cx.shared_link(&query)));
            }
        }
        Outcome::default()
    }
}

impl Mode for NewGame {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(&self.form, matches!(self.purpose, Purpose::Game), cx.words(), screen);
    }
}
