//! What the Record keeps of one finished game.

use super::{Replay, SkillScore};
use crate::app::game::{
    Date, GameResult, LocalMatch, Match, Moment, Opponent, Origin, Seat, Seats, Session, Setup,
    is_today_or_yesterday,
};
use crate::encoding;
use crate::model::{Game, Rules, Side};
use crate::protocol::Forfeit;

/// One game in the Record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub id: String,
    /// When the game ended, in milliseconds since 1970.
    pub ended: u64,
    /// The player's own date when the game ended.
    pub date: Date,
    pub rules: Rules,
    pub opponent: Opponent,
    pub origin: Origin,
    pub names: [String; 2],
    pub winner: Side,
    /// How the loser of an online game forfeited it, if they did.
    pub forfeit: Option<Forfeit>,
    /// The number of shots that the player fired or, between two people on one device, that the winner fired.
    pub shots: u32,
    /// Whether Hint or Odds was used.
    pub assisted: bool,
    /// Whether the player had seen the hidden fleet before.
    pub second_try: bool,
    /// A daily hunt's par, in tenths of a shot.
    pub par: Option<u32>,
    /// The stars that a mission earned.
    pub stars: u8,
    /// Whether this is a daily hunt that was finished too late for the streak.
    pub late: bool,
    /// The skill score of the player's shots, once they have been judged.
    pub skill_score: Option<SkillScore>,
    /// The moves. They stay encoded until needed, so that a long Record opens at once, and the player may delete them.
    pub replay: Option<String>,
    /// The salt of the seal, so that the seal can be checked for as long as the moves are kept.
    pub salt: Option<String>,
}

impl FinishedGame {
    /// Returns what the Record keeps of a session that ended `now`, or `None` if it has no winner.
    pub fn of(session: &Session, now: Moment) -> Option<FinishedGame> {
        let history = session.state.history()?;
        let winner = session.state.winner()?;
        let late = match session.origin {
            Origin::Daily(date) => !is_today_or_yesterday(date, now.date),
            _ => false,
        };
        Some(FinishedGame {
            id: session.id.clone(),
            ended: now.milliseconds,
            date: now.date,
            rules: session.rules().clone(),
            opponent: session.setup.opponent,
            origin: session.origin,
            names: session.seats.names(),
            winner,
            forfeit: session.state.forfeit(),
            shots: history.shot_count(session.seats.scored_side(winner)) as u32,
            assisted: session.assisted,
            second_try: session.second_try,
            par: session.par,
            stars: 0,
            late,
            skill_score: None,
            replay: Replay::of(session).map(|replay| encoding::game(&replay.game)),
            salt: session.seal().map(|seal| seal.salt),
        })
    }

    /// Returns whether this records that very session, and not a copy that went another way on another device.
    pub fn matches_session(&self, session: &Session) -> bool {
        let ended = Moment {
            milliseconds: self.ended,
            date: self.date,
        };
        FinishedGame::of(session, ended).is_some_and(|other| self.agrees_with(&other))
    }

    /// Fills in the missing fields from another copy of the same game. A field that has a value never changes,
    /// except that an outdated score gives way to a current one.
    pub fn merged_with(mut self, other: FinishedGame) -> FinishedGame {
        if self.agrees_with(&other) {
            self.par = self.par.or(other.par);
            let is_current =
                |score: Option<SkillScore>| score.is_some_and(|score| !score.is_outdated);
            if self.skill_score.is_none()
                || (!is_current(self.skill_score) && is_current(other.skill_score))
            {
                self.skill_score = other.skill_score;
            }
            self.replay = self.replay.or(other.replay);
            self.salt = self.salt.or(other.salt);
        }
        self
    }

    /// Returns whether both could record the same game. The moves are compared only if both still have them.
    fn agrees_with(&self, other: &FinishedGame) -> bool {
        if self.replay.is_some() && other.replay.is_some() && self.replay != other.replay {
            return false;
        }
        self.rules == other.rules
            && self.opponent == other.opponent
            && self.winner == other.winner
            && self.forfeit == other.forfeit
            && self.shots == other.shots
    }

    /// Returns a copy without the moves and the salt, which take most of its room.
    pub fn without_replay(&self) -> FinishedGame {
        FinishedGame {
            replay: None,
            salt: None,
            ..self.clone()
        }
    }

    /// Rebuilds the session as it ended, if the moves are kept.
    pub fn session(&self) -> Option<Session> {
        let setup = Setup {
            opponent: self.opponent,
            names: self.names.clone(),
            ..Setup::solo(self.rules.clone())
        };
        let state = Match::Local(LocalMatch::Firing(self.game()?));
        Some(Session {
            salt: self.salt.clone(),
            assisted: self.assisted,
            second_try: self.second_try,
            par: self.par,
            ..Session::plain(self.id.clone(), setup, self.origin, state)
        })
    }

    /// Returns the game for a review, if the moves are kept.
    pub fn to_replay(&self) -> Option<Replay> {
        let forfeit = self.forfeit.map(|forfeit| (self.winner.other(), forfeit));
        Some(Replay {
            forfeit,
            ..Replay::of(&self.session()?)?
        })
    }

    /// Returns whether the moves are kept, and either side had this encoded fleet.
    pub fn has_fleet(&self, encoded_fleet: &str) -> bool {
        self.replay
            .as_ref()
            .is_some_and(|replay| replay.split('_').any(|part| part == encoded_fleet))
    }

    /// Decodes the moves, if they are kept.
    pub fn game(&self) -> Option<Game> {
        encoding::read_game(&self.rules, self.seats().are_solo(), self.replay.as_ref()?)
            .filter(|game| Replay::is_reviewable(game, self.opponent))
    }

    pub fn seats(&self) -> Seats {
        Seats::new(self.opponent, &self.names).for_origin(self.origin)
    }

    /// Returns whether the game was played with no help, against a fleet that the player had not seen.
    pub fn is_unaided(&self) -> bool {
        !self.assisted && !self.second_try
    }

    pub fn is_mission(&self) -> bool {
        matches!(self.origin, Origin::Mission(_))
    }

    /// Returns whether the shots that are counted went on until the whole fleet was sunk.
    pub fn sank_fleet(&self) -> bool {
        self.seats()[self.winner].is_local_player() && self.forfeit.is_none()
    }

    /// Returns how the game ended for whoever was at the screen.
    pub fn game_result(&self) -> GameResult {
        let is_winner_here = self.seats()[self.winner].is_local_player();
        self.origin.result(is_winner_here, self.shots)
    }

    /// Returns whether the game has a skill score or can be given one. A game between two people on one device has
    /// none, since neither is "you", and nor has a second try.
    pub fn is_scorable(&self) -> bool {
        if self.seats()[Side::First] != Seat::You || self.second_try {
            return false;
        }
        if self.skill_score.is_some() {
            return true;
        }
        self.replay.is_some()
            && SkillScore::is_possible(&self.rules.for_fleet(Side::Second), self.shots as usize)
    }

    /// Returns by how many whole shots the game was over par. The number is negative if it was under par.
    pub fn over_par(&self) -> Option<i32> {
        if self.second_try {
            return None;
        }
        let rounded_par = self.par?.saturating_add(5) / 10;
        Some(self.shots as i32 - rounded_par as i32)
    }

    /// Returns whether this is a win without help, against a fleet that could not be known beforehand.
    pub(super) fn can_be_best_score(&self) -> bool {
        let was_fleet_unknown =
            matches!(self.origin, Origin::Random | Origin::Daily(_)) && !self.late;
        self.sank_fleet() && was_fleet_unknown && self.is_unaided()
    }
}
