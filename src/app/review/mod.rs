//! The review of a finished game: a summary with one lesson, more details, and each shot, with another try from any
//! shot. This file holds the review's state, and moves between its pages.

mod commands;
mod details;
mod final_boards;
mod lesson;
mod position;
mod retry;
mod summary;
mod turning_points;

use lesson::Lesson;
use retry::Retry;

use crate::app::coaching::JudgedShots;
use crate::app::context::Context;
use crate::app::game::{Captain, Date, Seat, Seats};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, ReviewPosition};
use crate::app::record::{Replay, SkillScore};
use crate::app::saved::share;
use crate::app::screen::{Bindings, Screen};
use crate::engine::Bias;
use crate::engine::coach::{KnownFleet, Mistake};
use crate::model::{Fleet, Intel, Side};

/// The review's view. Throughout it, a shot's `index` counts from 0, and its `number`, which the player sees, from 1.
pub struct Review {
    replay: Replay,
    /// The side whose shots are shown.
    side: Side,
    shots_by_side: [JudgedShots; 2],
    page: Page,
    /// The lesson for the side that is shown, once its shots are judged.
    lesson: Option<Lesson>,
    /// Whether the details take the summary's place. A shot that was opened from them leads back to them.
    shows_details: bool,
    shows_ships: bool,
    shows_odds: bool,
    /// Whether Back leads to the Record.
    from_record: bool,
    /// The player's fleet if the Admiral knew it, with the date of the game that it knew it from.
    known_fleet: Option<(KnownFleet, Date)>,
    has_looked_up_known_fleet: bool,
}

enum Page {
    Summary,
    /// The board before the shot with this index.
    Shot(usize),
    Retry(Box<Retry>),
}

impl Review {
    pub fn new(replay: Replay, position: ReviewPosition) -> Review {
        let shots_by_side =
            [Side::First, Side::Second].map(|side| JudgedShots::new(&replay.game, side));
        let from_record = position.from_record && replay.id.is_some();
        let mut review = Review {
            replay,
            side: Side::First,
            shots_by_side,
            page: Page::Summary,
            lesson: None,
            shows_details: position.more,
            shows_ships: position.ships,
            shows_odds: position.odds,
            from_record,
            known_fleet: None,
            has_looked_up_known_fleet: false,
        };
        if review.shots_of(Side::First).count() == 0 {
            review.show_side(Side::Second);
        }
        if let Some(side) = position.side {
            review.show_side(side);
        }
        if let Some(tried_cells) = position.tried {
            review.start_retry(position.shot, &tried_cells);
        } else if position.shot > 0 {
            review.show_shot(position.shot);
        }
        review
    }

    fn seats(&self) -> Seats {
        Seats::new(self.replay.opponent, &self.replay.names).for_origin(self.replay.origin)
    }

    /// Returns the shots of the side that is shown.
    fn shots(&self) -> &JudgedShots {
        self.shots_of(self.side)
    }

    fn shots_of(&self, side: Side) -> &JudgedShots {
        &self.shots_by_side[side.index()]
    }

    /// Returns the fleet that this side fired at.
    fn target_fleet(&self, side: Side) -> Option<&Fleet> {
        self.replay.game.fleet(side.other())
    }

    /// Returns whether the player played this game, as opposed to opening somebody else's link.
    fn is_own_game(&self) -> bool {
        self.replay.id.is_some()
    }

    /// Returns whether this side is addressed as "you".
    fn is_you(&self, side: Side) -> bool {
        self.is_own_game() && self.seats()[side] == Seat::You
    }

    /// Returns whether the side that is shown is the Admiral. The coach does not know where the player tends to hide,
    /// so it would take the Admiral's memory for bad aim.
    fn uses_memory(&self) -> bool {
        self.seats()[self.side].learns()
    }

    /// Returns the mistakes that get no lesson. Against a captain who hides by habit, the mission teaches where to
    /// search, and the coach, who does not know the habit, would teach the opposite.
    fn excused_mistakes(&self) -> &'static [Mistake] {
        let bias = self.replay.origin.captain().and_then(Captain::bias);
        if self.side == Side::First
            && matches!(bias, Some(Bias::Across | Bias::Edges | Bias::Huddle))
        {
            return &[
                Mistake::Crowding,
                Mistake::Cramped,
                Mistake::LongOdds,
                Mistake::Weapons,
            ];
        }
        &[]
    }

    fn had_help(&self) -> bool {
        self.replay.assisted && self.seats()[self.side].is_local_player()
    }

    /// Returns whether the side that is shown had seen the fleet before.
    fn knew_fleet(&self) -> bool {
        self.replay.second_try && self.side == Side::First
    }

    /// Returns the score of the side that is shown, once its shots are judged and if they can have one.
    fn skill_score(&self) -> Option<SkillScore> {
        if self.knew_fleet() {
            return None;
        }
        self.shots().skill_score()
    }

    fn player_name(&self, side: Side, words: &Words) -> String {
        let seats = self.seats();
        if !self.is_own_game() {
            if self.replay.opponent.is_remote() {
                return words.say(msg::PLAYER, [&(side.index() + 1)]);
            }
            if seats[side] == Seat::You {
                return words.get(msg::THE_PLAYER);
            }
        }
        words.player(&seats, side)
    }

    /// Switches to this side's shots, unless it never fired.
    fn show_side(&mut self, side: Side) {
        if side == self.side || self.shots_of(side).count() == 0 {
            return;
        }
        self.side = side;
        self.lesson = None;
        match self.page {
            Page::Shot(index) => self.show_shot(index + 1),
            Page::Summary | Page::Retry(_) => self.page = Page::Summary,
        }
    }

    /// Shows the shot with this number, or the nearest that there is.
    fn show_shot(&mut self, number: usize) {
        let count = self.shots().count();
        self.page = if count == 0 {
            Page::Summary
        } else {
            Page::Shot(number.clamp(1, count) - 1)
        };
    }

    /// Starts another try from this shot, with the encoded cells already chosen. A weapon is only shown.
    fn start_retry(&mut self, number: usize, tried_cells: &str) {
        self.show_shot(number);
        if let Page::Shot(index) = self.page
            && let Some(fleet) = self.target_fleet(self.side)
            && self.shots().is_plain(index)
        {
            let retry = Retry::new(self.shots(), index, fleet, tried_cells);
            self.page = Page::Retry(Box::new(retry));
        }
    }

    /// Returns what the shooter knew in the position that is shown. The summary shows none.
    fn intel(&self) -> Option<Intel> {
        match &self.page {
            Page::Summary => None,
            Page::Shot(index) => Some(self.shots().intel_before(*index)),
            Page::Retry(retry) => Some(retry.intel()),
        }
    }

    /// Returns the fragment of a link that holds the whole game.
    fn link_fragment(&self) -> String {
        share::review(&self.replay)
    }

    /// Returns where the player is in the review, for the address.
    fn position(&self) -> ReviewPosition {
        let mut position = ReviewPosition {
            side: Some(self.side),
            shot: 0,
            tried: None,
            more: self.shows_details,
            ships: self.shows_ships,
            odds: self.shows_odds,
            from_record: self.from_record,
        };
        match &self.page {
            Page::Summary => {}
            Page::Shot(index) => position.shot = index + 1,
            Page::Retry(retry) => {
                position.shot = retry.start_index + 1;
                position.tried = Some(retry.encode());
            }
        }
        position
    }

    /// Draws what every page has: the buttons that choose a side, and the progress of the judging.
    fn draw_header(&self, cx: &Context, bindings: &mut Bindings) {
        let words = cx.words();
        let is_solo = self.seats().are_solo();
        bindings.show(Id::Review);
        for (button, side) in [
            (Id::ReviewSide0, Side::First),
            (Id::ReviewSide1, Side::Second),
        ] {
            bindings.show_if(button, !is_solo && self.shots_of(side).count() > 0);
            bindings.text(button, &self.player_name(side, words));
            bindings.pressed(button, self.side == side);
        }
        let shots = self.shots();
        let is_working = !shots.is_done() && shots.failure.is_none();
        bindings.show_if(Id::ReviewWorking, is_working);
        bindings.attribute(Id::ReviewProgress, "max", &shots.count().to_string());
        bindings.attribute(Id::ReviewProgress, "value", &shots.done_count().to_string());
    }
}

impl Mode for Review {
    /// Requests what the board shows first. The other side is judged only when the player switches to it.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Page::Retry(retry) = &mut self.page {
            retry.judge_last_volley(cx);
        }
        if self.shows_odds
            && let Some(intel) = self.intel()
        {
            cx.request_odds(&intel);
        }
        self.shots_by_side[self.side.index()].advance(cx);
        if self.lesson.is_none()
            && !self.uses_memory()
            && let Some(skill_score) = self.skill_score()
        {
            self.lesson = Lesson::of(self.shots(), skill_score.without(self.excused_mistakes()));
        }
        if !self.has_looked_up_known_fleet
            && let Some(id) = &self.replay.id
        {
            self.known_fleet = cx
                .store
                .record()
                .known_fleet(id, cx.settings.forgotten_until);
            self.has_looked_up_known_fleet = true;
        }
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let words = cx.words();
        let status = match &self.page {
            Page::Summary => summary::status(self, cx),
            Page::Shot(index) => position::status(self, *index, cx),
            Page::Retry(retry) => retry.status(self.shots(), words),
        };
        let failure = match &self.page {
            Page::Summary | Page::Shot(_) => self.shots().failure,
            Page::Retry(retry) => retry.failure,
        };
        match failure {
            Some(failure) => words.sentences(&[status, words.engine_problem(failure)]),
            None => status,
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let replay = &self.replay;
        screen.address = cx.link(&self.link_fragment()) + &self.position().encode();
        screen.title = words.title(replay.game.rules(), replay.opponent, replay.origin);
        screen.default_focus = match self.page {
            Page::Summary => Id::ReviewTitle,
            Page::Shot(_) => Id::ReviewSlider,
            Page::Retry(_) => Id::ReviewBoard,
        };
        self.draw_header(cx, &mut screen.bindings);
        if let Some(intel) = self.intel() {
            position::draw(self, &intel, cx, screen);
            return;
        }
        screen
            .bindings
            .show_if(Id::ReviewShots, self.shots().count() > 0);
        if self.shows_details {
            details::draw(self, cx, screen);
        } else {
            summary::draw(self, cx, screen);
        }
    }
}
