use super::{Cell, CellSet, Fleet, FleetError, Intel, Rules, Shot, Turn};

/// One of the two players. Either may fire first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Side 0, and the shooter in solo play.
    First,
    /// Side 1.
    Second,
}

impl Side {
    /// The opponent.
    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// The shots that one side fired at once: a single one unless the turn is a salvo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Volley {
    /// Who fired.
    pub side: Side,
    /// In the order fired.
    pub shots: Vec<Shot>,
}

/// Why a volley is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FireError {
    /// A fleet is already sunk.
    #[error("the game is over")]
    Over,
    /// The volley is empty, or too large for this turn.
    #[error("{found} shots were given, and this turn takes at least 1 and at most {allowed}")]
    ShotCount {
        /// The most that this turn takes.
        allowed: usize,
        /// How many were given.
        found: usize,
    },
    /// This cell is beyond the board.
    #[error("[{}, {}] is off the board", .0.row, .0.col)]
    OffBoard(Cell),
    /// This cell was fired at before, or is in the volley twice.
    #[error("[{}, {}] has already been fired at", .0.row, .0.col)]
    Repeated(Cell),
}

/// A game is its rules, its fleets, who went first and its volleys. Firing the same volleys again rebuilds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    /// In solo play the first side has none.
    fleets: [Option<Fleet>; 2],
    first: Side,
    volleys: Vec<Volley>,
}

impl Game {
    /// Fails if a fleet was made for other rules.
    pub fn new(rules: Rules, fleets: [Fleet; 2], first: Side) -> Result<Game, FleetError> {
        let [one, other] = fleets;
        let fleets = [Some(Fleet::new(&rules, one.0)?), Some(Fleet::new(&rules, other.0)?)];
        Ok(Game { rules, fleets, first, volleys: Vec::new() })
    }

    /// A game in which [`Side::First`] hunts this fleet and nobody fires back.
    pub fn solo(rules: Rules, hidden: Fleet) -> Result<Game, FleetError> {
        let fleets = [None, Some(Fleet::new(&rules, hidden.0)?)];
        Ok(Game { rules, fleets, first: Side::First, volleys: Vec::new() })
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The side's own fleet. The solo shooter has none.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.fleets[side.index()].as_ref()
    }

    /// Who fires the first volley.
    pub fn first(&self) -> Side {
        self.first
    }

    /// Both sides' volleys, in the order fired.
    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// The shots that `side` has fired, in order.
    pub fn shots(&self, side: Side) -> Vec<Shot> {
        self.shots_by(side).copied().collect()
    }

    /// All that `side` has been told about the other fleet.
    pub fn intel(&self, side: Side) -> Intel {
        Intel::from_true_answers(&self.rules, self.shots(side))
    }

    /// Whose turn it is. It stays with the winner.
    pub fn turn(&self) -> Side {
        let Some(last) = self.volleys.last() else { return self.first };
        let again = self.rules.turn() == Turn::Again && last.shots.iter().any(|shot| shot.answer.is_hit());
        let solo = self.fleet(last.side).is_none();
        if again || solo || self.winner().is_some() { last.side } else { last.side.other() }
    }

    /// The side that has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Side> {
        let side = self.volleys.last()?.side;
        (self.afloat(side.other()) == 0).then_some(side)
    }

    /// The most shots that the next volley may have: 0 once the game is over.
    pub fn shots_allowed(&self) -> usize {
        self.shots_allowed_to(self.turn())
    }

    /// The same for either side, were it that side's turn now.
    pub(crate) fn shots_allowed_to(&self, side: Side) -> usize {
        match self.rules.turn() {
            _ if self.winner().is_some() => 0,
            Turn::Single | Turn::Again => 1,
            Turn::Salvo => self.afloat(side).min((self.rules.board() - self.fired_by(side)).len()),
        }
    }

    /// Fires for the side whose turn it is. A salvo may be short, and all of it is answered, in order.
    /// A refused volley changes nothing.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        let (side, allowed) = (self.turn(), self.shots_allowed());
        let target = self.fleet(side.other()).filter(|_| allowed > 0).ok_or(FireError::Over)?;
        if !(1..=allowed).contains(&cells.len()) {
            return Err(FireError::ShotCount { allowed, found: cells.len() });
        }
        let mut fired = self.fired_by(side);
        let mut shots = Vec::new();
        for &cell in cells {
            if !self.rules.contains(cell) {
                return Err(FireError::OffBoard(cell));
            } else if fired.contains(cell) {
                return Err(FireError::Repeated(cell));
            }
            shots.push(Shot { cell, answer: target.answer(&self.rules, fired, cell) });
            fired.insert(cell);
        }
        self.volleys.push(Volley { side, shots: shots.clone() });
        Ok(shots)
    }

    fn shots_by(&self, side: Side) -> impl Iterator<Item = &Shot> {
        self.volleys.iter().filter(move |volley| volley.side == side).flat_map(|volley| &volley.shots)
    }

    fn fired_by(&self, side: Side) -> CellSet {
        self.shots_by(side).map(|shot| shot.cell).collect()
    }

    /// The solo shooter counts as having a whole fleet.
    fn afloat(&self, side: Side) -> usize {
        self.fleet(side).map_or(self.rules.ships().len(), |fleet| fleet.afloat(self.fired_by(side.other())))
    }
}
