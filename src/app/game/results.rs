use super::{Date, Moment, Opponent, Origin, Seats, Session};
use crate::app::saved::spelling;
use crate::model::{Cell, Fleet, Game, Rules, Side};

const GAMES_LEARNED_FROM: usize = 40;

/// One line of the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub id: String,
    /// In milliseconds since 1970.
    pub ended: u64,
    pub date: Date,
    pub rules: Rules,
    pub opponent: Opponent,
    pub origin: Origin,
    pub names: [String; 2],
    pub winner: Side,
    /// The player's shots or, between two people, the winner's.
    pub shots: u32,
    pub assisted: bool,
    pub par: Option<u32>,
    /// Left as text until it is needed, so that a long record opens at once. Dropped if storage fills.
    pub replay: Option<String>,
}

impl Finished {
    pub fn of(session: &Session, now: Moment) -> Option<Finished> {
        let game = session.game()?;
        let winner = game.winner()?;
        Some(Finished {
            id: session.id.clone(),
            ended: now.milliseconds,
            date: now.date,
            rules: session.rules().clone(),
            opponent: session.setup.opponent,
            origin: session.origin,
            names: session.seats.names(),
            winner,
            shots: game.shots(session.seats.scorer(winner)).len() as u32,
            assisted: session.assisted,
            par: session.par,
            replay: Some(spelling::game(game)),
        })
    }

    pub fn game(&self) -> Option<Game> {
        spelling::read_game(&self.rules, &self.seats(), self.replay.as_ref()?).filter(|game| game.winner().is_some())
    }

    pub fn seats(&self) -> Seats {
        Seats::new(self.opponent, &self.names)
    }

    pub fn won(&self) -> bool {
        self.seats()[self.winner].is_here()
    }

    /// A best score takes a win without help, on a fleet that could not be known beforehand.
    fn score(&self) -> Option<u32> {
        let unknown_fleet = matches!(self.origin, Origin::Chance | Origin::Daily(_));
        (self.won() && unknown_fleet && !self.assisted).then_some(self.shots)
    }
}

/// A finished game, to be gone through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub opponent: Opponent,
    pub names: [String; 2],
    pub source: Source,
}

/// Where a replay was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// At the table, with this id.
    Table(String),
    /// In the Record, with this id.
    Record(String),
    /// It is somebody else's game.
    Link,
}

/// The results under one rule set against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub rules: Rules,
    pub opponent: Opponent,
    pub wins: u32,
    pub losses: u32,
    pub streak: u32,
    pub longest_streak: u32,
    /// The fewest shots, and the game that first reached them.
    pub best: Option<(u32, String)>,
}

impl Totals {
    pub fn counts(&self, game: &Finished) -> bool {
        self.opponent == game.opponent && self.rules == game.rules
    }
}

/// What the admiral knows of the player, oldest game first.
#[derive(Default)]
pub struct Memory {
    pub fleets: Vec<Fleet>,
    pub hunts: Vec<Vec<Cell>>,
}

/// Every finished game, oldest first.
#[derive(Default)]
pub struct Record(pub Vec<Finished>);

impl Record {
    pub fn of(mut games: Vec<Finished>) -> Record {
        games.sort_by_key(|game| game.ended);
        Record(games)
    }

    pub fn add(&mut self, game: Finished) {
        self.0.retain(|known| known.id != game.id);
        self.0.insert(self.0.partition_point(|known| known.ended <= game.ended), game);
    }

    pub fn find(&self, id: &str) -> Option<&Finished> {
        self.0.iter().rfind(|game| game.id == id)
    }

    /// A game from a link is the player's own, if it is here.
    pub fn recognise(&self, shared: Replay) -> Replay {
        let spelled = Some(spelling::game(&shared.game));
        match self.0.iter().rfind(|result| result.replay == spelled && result.rules == *shared.game.rules()) {
            Some(own) => Replay { names: own.names.clone(), source: Source::Table(own.id.clone()), ..shared },
            None => shared,
        }
    }

    /// In the order first played.
    pub fn totals(&self) -> Vec<Totals> {
        let mut all: Vec<Totals> = Vec::new();
        for game in &self.0 {
            let position = all.iter().position(|totals| totals.counts(game)).unwrap_or_else(|| {
                let (rules, opponent) = (game.rules.clone(), game.opponent);
                all.push(Totals { rules, opponent, wins: 0, losses: 0, streak: 0, longest_streak: 0, best: None });
                all.len() - 1
            });
            let totals = &mut all[position];
            *if game.won() { &mut totals.wins } else { &mut totals.losses } += 1;
            totals.streak = if game.won() { totals.streak + 1 } else { 0 };
            totals.longest_streak = totals.longest_streak.max(totals.streak);
            if let Some(score) = game.score().filter(|score| totals.best.as_ref().is_none_or(|(best, _)| score < best))
            {
                totals.best = Some((score, game.id.clone()));
            }
        }
        all
    }

    /// Daily puzzles solved in a row, up to this date or, while it is still unsolved, the day before.
    pub fn daily_streak(&self, date: Date) -> u32 {
        let solved = |date| self.0.iter().rev().any(|game| game.origin == Origin::Daily(date));
        let last = if solved(date) { date } else { date.previous() };
        std::iter::successors(Some(last), |date| Some(date.previous())).take_while(|&date| solved(date)).count() as u32
    }

    /// The games that the admiral may learn from, under any rules.
    pub fn lessons(&self, forgotten_until: u64) -> impl DoubleEndedIterator<Item = &Finished> {
        let teaches = |game: &&Finished| game.seats().computer().is_some() && game.origin == Origin::Chance;
        self.0.iter().filter(teaches).filter(move |game| game.ended > forgotten_until)
    }

    pub fn memory(&self, rules: &Rules, forgotten_until: u64) -> Memory {
        let mut memory = Memory::default();
        let latest = self.lessons(forgotten_until).rev().filter(|game| game.rules == *rules).take(GAMES_LEARNED_FROM);
        for game in latest.filter_map(Finished::game) {
            memory.fleets.extend(game.fleet(Side::First).cloned());
            memory.hunts.push(game.shots(Side::First).iter().map(|shot| shot.cell).collect());
        }
        memory.fleets.reverse();
        memory.hunts.reverse();
        memory
    }
}
