//! Going through a finished game, shot by shot.

mod hunt;
mod screen;

use hunt::Hunt;

use super::frame::Help;
use super::game::{Replay, Seats, Source};
use super::mode::{Mode, Outcome, Update};
use super::saved::share::{self, Challenge};
use super::{Context, Effect, Input, Named, Route, Screen};
use crate::model::Side;

const SLIDER: &str = "review-slider";

pub struct Review {
    replay: Replay,
    /// Whose shots are in view.
    side: Side,
    hunts: [Hunt; 2],
}

/// Shots are counted from 1 here, as the player sees them.
pub enum Action {
    Side(Side),
    Step(usize),
    /// To a shot named in the notes, which may lie far from the board.
    Jump(usize),
    CopyReview,
    CopyChallenge,
    Help,
    Back,
}

impl Review {
    pub fn new(replay: Replay) -> Review {
        let hunts = [Side::First, Side::Second].map(|side| Hunt::of(&replay.game, side));
        let side = if hunts[0].shots.is_empty() { Side::Second } else { Side::First };
        Review { replay, side, hunts }
    }

    fn seats(&self) -> Seats {
        Seats::new(self.replay.opponent, &self.replay.names)
    }

    fn hunt(&self, side: Side) -> &Hunt {
        &self.hunts[side.index()]
    }

    fn go_to(&mut self, number: usize) {
        let hunt = &mut self.hunts[self.side.index()];
        hunt.at = number.clamp(1, hunt.shots.len()) - 1;
    }

    /// Shots judged, and shots in all.
    fn progress(&self) -> (usize, usize) {
        let verdicts = || self.hunts.iter().flat_map(|hunt| &hunt.verdicts);
        (verdicts().flatten().count(), verdicts().count())
    }

    fn link(&self, cx: &Context) -> String {
        cx.link(&share::review(&self.replay.game, self.replay.opponent))
    }

    /// The side in view comes first.
    fn judge_next_volley(&mut self, cx: &mut Context) -> Option<()> {
        let unjudged = |side| Some((side, self.hunt(side).unjudged()?));
        let (side, volley) = unjudged(self.side).or_else(|| unjudged(self.side.other()))?;
        let chances = cx.ask_odds(&self.hunt(side).intel(self.replay.game.rules(), volley))?.ok()?;
        self.hunts[side.index()].judge(volley, chances);
        Some(())
    }
}

impl Update for Review {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input.control()? {
            ("review-side", side) => Side::from_name(side).map(Action::Side),
            ("review-shot" | SLIDER, number) => number.parse().ok().map(Action::Step),
            ("review-jump", number) => number.parse().ok().map(Action::Jump),
            ("copy-review", _) => Some(Action::CopyReview),
            ("copy-challenge", _) => Some(Action::CopyChallenge),
            ("help", _) => Some(Action::Help),
            ("back", _) => Some(Action::Back),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let Replay { game, source, .. } = &self.replay;
        let route = match action {
            Action::Side(side) => {
                self.side = if self.hunt(side).shots.is_empty() { self.side } else { side };
                None
            }
            Action::Step(number) => {
                self.go_to(number);
                None
            }
            Action::Jump(number) => {
                self.go_to(number);
                cx.effect(Effect::FocusHome);
                None
            }
            Action::CopyReview => Some(Route::Copy(self.link(cx))),
            Action::CopyChallenge => Challenge::to_repeat(game).map(|it| Route::Copy(cx.link(&share::challenge(&it)))),
            Action::Help => Some(Route::Help(Help { rules: game.rules().clone(), solo: self.seats().are_solo() })),
            Action::Back => Some(if matches!(source, Source::Record(_)) { Route::Record } else { Route::Table }),
        };
        route.map(Outcome::go).unwrap_or_default()
    }
}

impl Mode for Review {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        while self.judge_next_volley(cx).is_some() {}
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        screen::status(self, cx.words())
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen.address = self.link(cx);
        screen::draw(self, cx, screen);
    }
}
