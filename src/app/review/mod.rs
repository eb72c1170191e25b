//! A finished game: its outcome, then shot by shot, with another try from any shot.

mod outcome;
mod position;
mod retry;

use retry::Retry;

use crate::app::coaching::Hunt;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Date, Opponent, Seat, Seats};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, ReviewPosition, Route, Update};
use crate::app::record::Replay;
use crate::app::saved::share;
use crate::app::saved::share::Challenge;
use crate::app::screen::{BoardName, Screen};
use crate::engine::coach::KnownFleet;
use crate::model::{Cell, Fleet, Intel, Side};

const SLIDER: Id = Id::ReviewSlider;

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
pub enum Command {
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
    pub fn new(
        replay: Replay,
        ReviewPosition {
            side,
            shot,
            tried,
            ships,
            odds,
            from_record,
        }: ReviewPosition,
    ) -> Review {
        let hunts = [Side::First, Side::Second].map(|side| Hunt::of(&replay.game, side));
        let from_record = from_record && replay.id.is_some();
        let (page, recall) = (Page::Outcome, None);
        let mut review = Review {
            replay,
            side: Side::First,
            hunts,
            page,
            ships,
            odds,
            from_record,
            recall,
        };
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
        self.page = number
            .max(1)
            .min(self.hunt().count())
            .checked_sub(1)
            .map_or(Page::Outcome, Page::Shot);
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

    fn bookmark(&self) -> ReviewPosition {
        let (shot, tried) = match &self.page {
            Page::Outcome => (0, None),
            Page::Shot(shot) => (shot + 1, None),
            Page::Retry(retry) => (retry.from + 1, Some(retry.encode())),
        };
        let Review {
            ships,
            odds,
            from_record,
            ..
        } = *self;
        ReviewPosition {
            side: Some(self.side),
            shot,
            tried,
            ships,
            odds,
            from_record,
        }
    }
}

impl Update for Review {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        if let Input::Board(BoardName::Review, Gesture::Click { cell, .. }) = *input {
            return Some(Command::Choose(cell));
        }
        if let Some((id, value)) = input.field() {
            return match id {
                SLIDER => value.parse().ok().map(Command::Step),
                _ => None,
            };
        }
        match input.button()? {
            (Action::ReviewSide, side) => side.parse().ok().map(Command::Side),
            (Action::ReviewShot, number) => number.parse().ok().map(Command::Step),
            (Action::ReviewJump, number) => number.parse().ok().map(Command::Jump),
            (Action::ReviewRetry, number) => number.parse().ok().map(Command::Retry),
            (Action::ReviewShips, _) => Some(Command::Ships),
            (Action::ReviewOdds, _) => Some(Command::Odds),
            (Action::CopyReview, _) => Some(Command::CopyReview),
            (Action::CopyChallenge, _) => Some(Command::CopyChallenge),
            (Action::Help, _) => Some(Command::Help),
            (Action::Seal, _) => Some(Command::FairPlay),
            (Action::Back, _) => Some(Command::Back),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        let Replay { game, id, .. } = &self.replay;
        let turns_page = matches!(
            command,
            Command::Jump(_) | Command::Retry(_) | Command::Back
        );
        match (command, &mut self.page) {
            (Command::Side(side), _) => self.turn_to(side),
            (Command::Step(number) | Command::Jump(number), _) => self.go_to(number),
            (Command::Retry(number), _) => {
                self.ships = false;
                self.retry(number, "");
            }
            (Command::Choose(cell), Page::Retry(retry)) => return retry.choose(cell, cx.words()),
            (Command::Choose(_), _) => {}
            (Command::Ships, _) => self.ships ^= true,
            (Command::Odds, _) => self.odds ^= true,
            (Command::CopyReview, _) => {
                return Outcome::go(Route::Share(cx.shared_link(&self.fragment())));
            }
            (Command::CopyChallenge, _) => {
                let link = Challenge::to_repeat(&self.replay)
                    .map(|it| cx.shared_link(&share::challenge(&it)));
                return link.map(Route::Share).map(Outcome::go).unwrap_or_default();
            }
            (Command::Help, _) => {
                return Outcome::go(Route::Help(game.rules().clone(), self.seats()));
            }
            (Command::FairPlay, _) => return Outcome::go(Route::FairPlay(id.clone())),
            (Command::Back, Page::Outcome) if self.from_record => {
                return Outcome::go(Route::Record);
            }
            (Command::Back, Page::Outcome) => {
                // After a reload the table holds the player's own game, whichever was there before.
                let stored = id
                    .as_ref()
                    .and_then(|id| cx.store.game(id))
                    .filter(|game| !game.origin.is_own());
                return Outcome::go(stored.map_or(Route::Table, |game| Route::game(game)));
            }
            (Command::Back, page) => *page = Page::Outcome,
        }
        if turns_page {
            cx.effect(Effect::FocusHome);
        }
        Outcome {
            committed: turns_page,
            ..Outcome::default()
        }
    }
}

impl Mode for Review {
    /// What the board shows comes first. The other side is judged only when the player turns to it.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Page::Retry(retry) = &mut self.page {
            retry.judge(cx);
        }
        if let Some(intel) = self.intel().filter(|_| self.odds) {
            cx.request_odds(&intel);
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
        cx.words().sentences(&[
            status,
            failure
                .map(|failure| cx.words().engine_problem(failure))
                .unwrap_or_default(),
        ])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, solo, hunt, parts) = (
            cx.words(),
            self.seats().are_solo(),
            self.hunt(),
            &mut screen.parts,
        );
        screen.address = cx.link(&self.fragment()) + &self.bookmark().encode();
        screen.title = words.title(
            self.replay.game.rules(),
            self.replay.opponent,
            self.replay.origin,
        );
        screen.home = if matches!(self.page, Page::Retry(_)) {
            Id::ReviewBoard
        } else {
            Id::ReviewTitle
        };
        parts.show(Id::Review);
        parts.show_if(Id::ReviewChallenge, solo);
        for (button, side) in [
            (Id::ReviewSide0, Side::First),
            (Id::ReviewSide1, Side::Second),
        ] {
            parts.show_if(button, !solo && self.hunts[side.index()].count() > 0);
            parts.text(button, &self.name(side, words));
            parts.pressed(button, self.side == side);
        }
        parts.show_if(
            Id::ReviewWorking,
            !hunt.is_judged() && hunt.failure.is_none(),
        );
        parts.attribute(Id::ReviewProgress, "max", &hunt.count().to_string());
        parts.attribute(Id::ReviewProgress, "value", &hunt.progress().to_string());
        match self.intel() {
            Some(intel) => position::draw(self, &intel, cx, screen),
            None => outcome::draw(self, words, screen),
        }
    }
}
