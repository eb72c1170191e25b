use super::{Cell, Fleet, FleetError, Intel, Ledger, Rules, Shot};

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
    ledger: Ledger,
    /// In solo play the first side has none.
    fleets: [Option<Fleet>; 2],
}

impl Game {
    /// Fails if a fleet was made for other rules.
    pub fn new(rules: Rules, fleets: [Fleet; 2], first: Side) -> Result<Game, FleetError> {
        let [one, other] = fleets;
        let fleets = [Some(Fleet::new(&rules, one.0)?), Some(Fleet::new(&rules, other.0)?)];
        Ok(Game { ledger: Ledger::new(rules, first), fleets })
    }

    /// A game in which [`Side::First`] hunts this fleet and nobody fires back.
    pub fn solo(rules: Rules, hidden: Fleet) -> Result<Game, FleetError> {
        let fleets = [None, Some(Fleet::new(&rules, hidden.0)?)];
        Ok(Game { ledger: Ledger::solo(rules), fleets })
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.ledger.rules()
    }

    /// The side's own fleet. The solo shooter has none.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.fleets[side.index()].as_ref()
    }

    /// Who fires the first volley.
    pub fn first(&self) -> Side {
        self.ledger.first()
    }

    /// Both sides' volleys, in the order fired.
    pub fn volleys(&self) -> &[Volley] {
        self.ledger.volleys()
    }

    /// The shots that `side` has fired, in order.
    pub fn shots(&self, side: Side) -> Vec<Shot> {
        self.ledger.shots(side)
    }

    /// All that `side` has been told about the other fleet.
    pub fn intel(&self, side: Side) -> Intel {
        self.ledger.intel(side)
    }

    /// Whose turn it is. It stays with the winner.
    pub fn turn(&self) -> Side {
        self.ledger.turn()
    }

    /// The side that has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Side> {
        self.ledger.winner()
    }

    /// The most shots that the next volley may have: 0 once the game is over.
    pub fn shots_allowed(&self) -> usize {
        self.ledger.shots_allowed(self.turn())
    }

    /// Fires for the side whose turn it is. A salvo may be short, and all of it is answered, in order.
    /// A refused volley changes nothing.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        let target = self.fleets[self.turn().other().index()].as_ref().ok_or(FireError::Over)?;
        self.ledger.fire_at(target, cells)
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }
}
