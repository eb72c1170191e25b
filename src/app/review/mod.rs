//! A finished game: its outcome, then shot by shot, with another try from any shot.

mod outcome;
mod position;
mod retry;

use retry::Retry;

use super::bookmark::Bookmark;
use super::coaching::Hunt;
use super::frame::Help;
use super::game::{Date, Opponent, Replay, Seat, Seats};
use super::job::KnownFleet;
use super::language::{Words, msg};
use super::mode::{Mode, Outcome, Update};
use super::saved::share::{self, Challenge};
use super::{BoardName, Context, Effect, Gesture, Input, Named, Route, Screen};
use crate::model::{Cell, Fleet, Intel, Side};

const SLIDER: &str = "review-slider";

pub struct Review {
    replay: Replay,
    /// Whose shots are in view.
    side: Side,
    hunts: [Hunt; 2],
    page: Page,
    ships: bool,
    odds: bool,
    from_record: bool,
    /// The player's fleet was one that the admiral knew, from a game of this date. It is looked up once.
    recall: Option<Option<(KnownFleet, Date)>>,
}

enum Page {
    Outcome,
    /// The board before this shot, counted from 0.
    Shot(usize),
    Retry(Box<Retry>),
}

/// Shots are counted from 1 here, as the player sees them.
pub enum Action {
    Side(Side),
    Step(usize),
    /// To a shot from the notes, which may lie far from the board.
    Jump(usize),
    Retry(usize),
    Choose(Cell),
    Ships,
    Odds,
    CopyReview,
    CopyChallenge,
    Help,
    FairPlay,
    Back,
}

impl Review {
    pub fn new(replay: Replay, Bookmark { side, shot, tried, ships, odds, from_record }: Bookmark) -> Review {
        let hunts = [Side::First, Side::Second].map(|side| Hunt::of(&replay.game, side));
        let from_record = from_record && replay.id.is_some();
        let (page, recall) = (Page::Outcome, None);
        let mut review = Review { replay, side: Side::First, hunts, page, ships, odds, from_record, recall };
        for side in [Side::Second, Side::First, side.unwrap_or(Side::First)] {
            review.turn_to(side);
        }
        match tried {
            Some(tried) => review.retry(shot, &tried),
            None if shot > 0 => review.go_to(shot),
            None => {}
        }
        review
    }

    fn seats(&self) -> Seats {
        Seats::new(self.replay.opponent, &self.replay.names).for_origin(self.replay.origin)
    }

    /// The one in view.
    fn hunt(&self) -> &Hunt {
        &self.hunts[self.side.index()]
    }

    /// The one that this side hunts.
    fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.replay.game.fleet(side.other())
    }

    /// In somebody else's game, nobody is "you".
    fn is_you(&self, side: Side) -> bool {
        self.replay.id.is_some() && self.seats()[side] == Seat::You
    }

    fn name(&self, side: Side, words: &Words) -> String {
        let seats = self.seats();
        match (&self.replay.id, self.replay.opponent) {
            (None, Opponent::Online) => words.say(msg::PLAYER, [&(side.index() + 1)]),
            (None, _) if seats[side] == Seat::You => words.get(msg::THE_PLAYER),
            _ => words.player(&seats, side),
        }
    }

    /// A side that never fired has nothing to show.
    fn turn_to(&mut self, side: Side) {
        if side != self.side && self.hunts[side.index()].count() > 0 {
            self.side = side;
            match self.page {
                Page::Shot(shot) => self.go_to(shot + 1),
                _ => self.page = Page::Outcome,
            }
        }
    }

    fn go_to(&mut self, number: usize) {
        self.page = number.max(1).min(self.hunt().count()).checked_sub(1).map_or(Page::Outcome, Page::Shot);
    }

    fn retry(&mut self, number: usize, tried: &str) {
        self.go_to(number);
        if let (&Page::Shot(shot), Some(fleet)) = (&self.page, self.fleet(self.side))
            && self.hunt().can_judge(shot)
        {
            self.page = Page::Retry(Box::new(Retry::new(self.hunt(), shot, fleet, tried)));
        }
    }

    /// What the shooter knew on the board in view.
    fn intel(&self) -> Option<Intel> {
        match &self.page {
            Page::Outcome => None,
            Page::Shot(shot) => Some(self.hunt().intel(*shot)),
            Page::Retry(retry) => Some(retry.intel()),
        }
    }

    fn fragment(&self) -> String {
        share::review(&self.replay.game, self.replay.opponent)
    }

    fn bookmark(&self) -> Bookmark {
        let (shot, tried) = match &self.page {
            Page::Outcome => (0, None),
            Page::Shot(shot) => (shot + 1, None),
            Page::Retry(retry) => (retry.from + 1, Some(retry.spelled())),
        };
        let Review { ships, odds, from_record, .. } = *self;
        Bookmark { side: Some(self.side), shot, tried, ships, odds, from_record }
    }
}

impl Update for Review {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        if let Input::Board(BoardName::Review, Gesture::Click { cell, .. }) = *input {
            return Some(Action::Choose(cell));
        }
        match input.control()? {
            ("review-side", side) => Side::from_name(side).map(Action::Side),
            ("review-shot" | SLIDER, number) => number.parse().ok().map(Action::Step),
            ("review-jump", number) => number.parse().ok().map(Action::Jump),
            ("review-retry", number) => number.parse().ok().map(Action::Retry),
            ("review-ships", _) => Some(Action::Ships),
            ("review-odds", _) => Some(Action::Odds),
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
        let turns_page = matches!(action, Action::Jump(_) | Action::Retry(_) | Action::Back);
        match (action, &mut self.page) {
            (Action::Side(side), _) => self.turn_to(side),
            (Action::Step(number) | Action::Jump(number), _) => self.go_to(number),
            (Action::Retry(number), _) => {
                self.ships = false;
                self.retry(number, "");
            }
            (Action::Choose(cell), Page::Retry(retry)) => return retry.choose(cell, cx.words()),
            (Action::Choose(_), _) => {}
            (Action::Ships, _) => self.ships ^= true,
            (Action::Odds, _) => self.odds ^= true,
            (Action::CopyReview, _) => return Outcome::go(Route::Share(cx.shared_link(&self.fragment()))),
            (Action::CopyChallenge, _) => {
                let link = Challenge::to_repeat(&self.replay).map(|it| cx.shared_link(&share::challenge(&it)));
                return link.map(Route::Share).map(Outcome::go).unwrap_or_default();
            }
            (Action::Help, _) => {
                return Outcome::go(Route::Help(Help { rules: game.rules().clone(), seats: self.seats() }));
            }
            (Action::FairPlay, _) => return Outcome::go(Route::FairPlay(id.clone())),
            (Action::Back, Page::Outcome) if self.from_record => return Outcome::go(Route::Record),
            (Action::Back, Page::Outcome) => {
                // After a reload the table holds the player's own game, whichever was there before.
                let stored = id.as_ref().and_then(|id| cx.store.game(id)).filter(|game| !game.origin.is_own());
                return Outcome::go(stored.map_or(Route::Table, |game| Route::Game(Box::new(game))));
            }
            (Action::Back, page) => *page = Page::Outcome,
        }
        if turns_page {
            cx.effect(Effect::FocusHome);
        }
        Outcome { committed: turns_page, ..Outcome::default() }
    }
}

impl Mode for Review {
    /// What the board shows comes first. The other side is judged only when the player turns to it.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Page::Retry(retry) = &mut self.page {
            retry.judge(cx);
        }
        if let Some(intel) = self.intel().filter(|_| self.odds) {
            cx.ask_odds(&intel);
        }
        self.hunts[self.side.index()].judge(cx);
        if let (None, Some(id)) = (self.recall, &self.replay.id) {
            self.recall = Some(cx.store.record().recall(id, cx.settings.forgotten_until));
        }
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let (status, failure) = match &self.page {
            Page::Outcome => (outcome::status(self, cx), self.hunt().failure),
            Page::Shot(shot) => (position::status(self, *shot, cx), self.hunt().failure),
            Page::Retry(retry) => (retry.status(self.hunt(), cx.words()), retry.failure),
        };
        cx.words().sentences(&[status, failure.map(|failure| cx.words().engine_problem(failure)).unwrap_or_default()])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, solo, hunt, parts) = (cx.words(), self.seats().are_solo(), self.hunt(), &mut screen.parts);
        screen.address = cx.link(&self.fragment()) + &self.bookmark().spelled();
        screen.title = words.title(self.replay.game.rules(), self.replay.opponent, self.replay.origin);
        screen.home = if matches!(self.page, Page::Retry(_)) { "review-board" } else { "review-title" };
        parts.show("review");
        parts.show_if("review-challenge", solo);
        for (button, side) in [("review-side-0", Side::First), ("review-side-1", Side::Second)] {
            parts.show_if(button, !solo && self.hunts[side.index()].count() > 0);
            parts.text(button, &self.name(side, words));
            parts.pressed(button, self.side == side);
        }
        parts.show_if("review-working", !hunt.is_judged() && hunt.failure.is_none());
        parts.attribute("review-progress", "max", &hunt.count().to_string());
        parts.attribute("review-progress", "value", &hunt.progress().to_string());
        match self.intel() {
            Some(intel) => position::draw(self, &intel, cx, screen),
            None => outcome::draw(self, words, screen),
        }
    }
}
