use super::{FairScore, Replay};
use crate::app::game::{
    Date, GameResult, LocalMatch, Match, Moment, Opponent, Origin, Seat, Seats, Session, Setup,
    is_today_or_yesterday,
};
use crate::encoding;
use crate::model::{Game, Rules, Side};
use crate::protocol::Forfeit;

/// One line of the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub id: String,
    /// In milliseconds since 1970.
    pub ended: u64,
    pub date: Date,
    pub rules: Rules,
    pub opponent: Opponent,
    pub origin: Origin,
    pub names: [String; 2],
    pub winner: Side,
    /// The loser's, in a game with a distant friend.
    pub forfeit: Option<Forfeit>,
    /// The player's shots or, between two people, the winner's.
    pub shots: u32,
    pub assisted: bool,
    pub par: Option<u32>,
    /// Of a mission.
    pub stars: u8,
    /// A daily puzzle that was finished too late for the streak.
    pub late: bool,
    /// Of the player's shots, once they have been judged.
    pub fair_score: Option<FairScore>,
    /// Left as text until it is needed, so that a long record opens at once. Dropped if storage fills.
    pub replay: Option<String>,
    /// Of the seal, so that it can be checked for as long as the replay is kept.
    pub salt: Option<String>,
}

impl FinishedGame {
    pub fn of(session: &Session, now: Moment) -> Option<FinishedGame> {
        let (history, winner) = (session.state.history()?, session.state.winner()?);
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
            shots: history.shot_count(session.seats.scorer(winner)) as u32,
            assisted: session.assisted,
            par: session.par,
            stars: 0,
            late: matches!(session.origin, Origin::Daily(date) if !is_today_or_yesterday(date, now.date)),
            fair_score: None,
            replay: Replay::of(session).map(|replay| encoding::game(&replay.game)),
            salt: session.seal().map(|seal| seal.salt),
        })
    }

    /// Whether it tells of this very game, and not of a copy that went another way on another device.
    pub fn is_of(&self, session: &Session) -> bool {
        let now = Moment {
            milliseconds: self.ended,
            date: self.date,
        };
        FinishedGame::of(session, now).is_some_and(|other| self.agrees_with(&other))
    }

    /// Takes what it lacks from another account of the same game. What it says never changes.
    pub fn completed_by(mut self, other: FinishedGame) -> FinishedGame {
        if self.agrees_with(&other) {
            self.par = self.par.or(other.par);
            self.fair_score = self.fair_score.or(other.fair_score);
            self.replay = self.replay.or(other.replay);
            self.salt = self.salt.or(other.salt);
        }
        self
    }

    fn agrees_with(&self, other: &FinishedGame) -> bool {
        let same_shots = self
            .replay
            .as_ref()
            .zip(other.replay.as_ref())
            .is_none_or(|(one, other)| one == other);
        same_shots
            && (&self.rules, self.opponent, self.winner, self.shots)
                == (&other.rules, other.opponent, other.winner, other.shots)
    }

    /// Without what a full store gives up first.
    pub fn bare(&self) -> FinishedGame {
        FinishedGame {
            replay: None,
            salt: None,
            ..self.clone()
        }
    }

    /// The game as it ended, for the table.
    pub fn session(&self) -> Option<Session> {
        let setup = Setup {
            opponent: self.opponent,
            names: self.names.clone(),
            ..Setup::solo(self.rules.clone())
        };
        let state = Match::Local(LocalMatch::Firing(self.game()?));
        let bare = Session::plain(self.id.clone(), setup, self.origin, state);
        Some(Session {
            salt: self.salt.clone(),
            assisted: self.assisted,
            par: self.par,
            ..bare
        })
    }

    pub fn game(&self) -> Option<Game> {
        encoding::read_game(&self.rules, self.seats().are_solo(), self.replay.as_ref()?)
            .filter(|game| Replay::is_whole(game, self.opponent))
    }

    pub fn seats(&self) -> Seats {
        Seats::new(self.opponent, &self.names).for_origin(self.origin)
    }

    /// Whether the shots that it counts went on until the whole fleet was sunk.
    pub fn sank_fleet(&self) -> bool {
        self.seats()[self.winner].is_here() && self.forfeit.is_none()
    }

    pub fn game_result(&self) -> GameResult {
        self.origin
            .result(self.seats()[self.winner].is_here(), self.shots)
    }

    /// Whether it has a fair score or can be given one. Two people on one device have none: neither is "you".
    pub fn is_scorable(&self) -> bool {
        let can_be = self.replay.is_some()
            && FairScore::is_possible(&self.rules.for_fleet(Side::Second), self.shots as usize);
        (self.fair_score.is_some() || can_be) && self.seats()[Side::First] == Seat::You
    }

    /// In whole shots, and below 0 if under par.
    pub fn over_par(&self) -> Option<i32> {
        Some(self.shots as i32 - (self.par?.saturating_add(5) / 10) as i32)
    }

    /// A best score takes a win without help, on a fleet that could not be known beforehand.
    pub(super) fn score(&self) -> Option<u32> {
        let unknown_fleet = matches!(self.origin, Origin::Chance | Origin::Daily(_)) && !self.late;
        (self.sank_fleet() && unknown_fleet && !self.assisted).then_some(self.shots)
    }
}
