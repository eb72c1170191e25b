//! Going through a finished game, shot by shot.

mod hunt;
mod screen;

use hunt::Hunt;

use super::bookmark::Bookmark;
use super::frame::Help;
use super::game::{Replay, Seats};
use super::job::Failure;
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
    from_record: bool,
    /// Why the shots cannot all be judged.
    failure: Option<Failure>,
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
    FairPlay,
    Back,
}

impl Review {
    pub fn new(replay: Replay, Bookmark { side, shot, from_record }: Bookmark) -> Review {
        let hunts = [Side::First, Side::Second].map(|side| Hunt::of(&replay.game, side));
        let wanted = side.unwrap_or(Side::First);
        let side = if hunts[wanted.index()].shots.is_empty() { wanted.other() } else { wanted };
        let from_record = from_record && replay.id.is_some();
        let mut review = Review { replay, side, hunts, from_record, failure: None };
        review.go_to(shot);
        review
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
        let odds = cx.ask_odds(&self.hunt(side).intel(self.replay.game.rules(), volley))?;
        self.failure = odds.as_ref().err().copied();
        self.hunts[side.index()].judge(volley, odds.ok()?);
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
            ("seal", _) => Some(Action::FairPlay),
            ("back", _) => Some(Action::Back),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let Replay { game, id, .. } = &self.replay;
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
            Action::CopyReview => Some(Route::Share(self.link(cx))),
            Action::CopyChallenge => {
                Challenge::to_repeat(&self.replay).map(|it| Route::Share(cx.link(&share::challenge(&it))))
            }
            Action::Help => Some(Route::Help(Help { rules: game.rules().clone(), seats: self.seats() })),
            Action::FairPlay => Some(Route::FairPlay(id.clone())),
            Action::Back => Some(if self.from_record { Route::Record } else { Route::Table }),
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
        let shot = self.hunt(self.side).at + 1;
        screen.address =
            self.link(cx) + &Bookmark { side: Some(self.side), shot, from_record: self.from_record }.spelled();
        screen::draw(self, cx, screen);
    }
}
