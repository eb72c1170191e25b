use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

use super::{
    Answer, Cell, Fleet, FleetError, History, Intel, Order, Rules, Shot, Stock, Strike, Weapon,
};

/// One of the two players. Either may fire first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    AsRefStr,
    VariantArray,
)]
pub enum Side {
    /// Side 0, and the shooter in solo play.
    #[strum(serialize = "0")]
    First,
    /// Side 1.
    #[strum(serialize = "1")]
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

/// The shots that one side fired at once: a single one unless the turn is a salvo or a weapon's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Volley {
    /// Who fired.
    pub side: Side,
    /// In the order fired. For a weapon, every new cell that it struck: a torpedo misses all along its run.
    pub shots: Vec<Shot>,
    /// The weapon used, if one was.
    pub strike: Option<Strike>,
    /// What sonar said.
    pub echo: Option<bool>,
}

impl Volley {
    pub(super) fn answered(
        side: Side,
        order: &Order,
        cells: &[Cell],
        answers: &[Answer],
    ) -> Volley {
        let strike = if let &Order::Strike(strike) = order {
            Some(strike)
        } else {
            None
        };
        let echo = matches!(strike, Some(Strike::Sonar(_)))
            .then(|| answers.iter().any(|answer| answer.is_hit()));
        let shots = cells
            .iter()
            .zip(answers)
            .filter(|_| echo.is_none())
            .map(|(&cell, &answer)| Shot { cell, answer });
        Volley {
            side,
            shots: shots.collect(),
            strike,
            echo,
        }
    }

    /// What was asked.
    #[doc(hidden)]
    pub fn order(&self) -> Order {
        self.strike.map_or_else(
            || Order::Shots(self.shots.iter().map(|shot| shot.cell).collect()),
            Order::Strike,
        )
    }

    /// What was answered. Sonar's one answer is a hit or a miss.
    pub(crate) fn answers(&self) -> Vec<Answer> {
        let echo = self.echo.map(|found| {
            if found {
                Answer::Hit(None)
            } else {
                Answer::Miss
            }
        });
        self.shots
            .iter()
            .map(|shot| shot.answer)
            .chain(echo)
            .collect()
    }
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
    /// This cell is land.
    #[error("[{}, {}] is an island", .0.row, .0.col)]
    Island(Cell),
    /// The side has used up this weapon, or never had it.
    #[error("there is no {} left", .0.name())]
    NoneLeft(Weapon),
    /// All that the weapon could reach is land, or has been fired at.
    #[error("the weapon would reach no cell that is still open")]
    NothingInReach,
}

/// A game is its rules, its fleets, who went first and its volleys. Firing the same volleys again rebuilds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    history: History,
    /// In solo play the first side has none.
    fleets: [Option<Fleet>; 2],
}

impl Game {
    /// Fails if a fleet was made for other rules.
    pub fn new(rules: Rules, fleets: [Fleet; 2], first: Side) -> Result<Game, FleetError> {
        let [one, other] = fleets;
        let checked = |side, fleet: Fleet| Fleet::new(&rules.for_fleet(side), fleet.0).map(Some);
        let fleets = [checked(Side::First, one)?, checked(Side::Second, other)?];
        Ok(Game {
            history: History::new(rules, first),
            fleets,
        })
    }

    /// A game in which [`Side::First`] hunts this fleet and nobody fires back.
    pub fn solo(rules: Rules, hidden: Fleet) -> Result<Game, FleetError> {
        let fleets = [
            None,
            Some(Fleet::new(&rules.for_fleet(Side::Second), hidden.0)?),
        ];
        Ok(Game {
            history: History::solo(rules),
            fleets,
        })
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.history.rules()
    }

    /// The side's own fleet. The solo shooter has none.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.fleets[side.index()].as_ref()
    }

    /// Who fires the first volley.
    pub fn first(&self) -> Side {
        self.history.first()
    }

    /// Both sides' volleys, in the order fired.
    pub fn volleys(&self) -> &[Volley] {
        self.history.volleys()
    }

    /// The shots that `side` has fired, in order, with every cell that a weapon struck.
    pub fn shots(&self, side: Side) -> Vec<Shot> {
        self.history.shots(side)
    }

    /// A side's score, in which a weapon counts as one shot.
    pub fn shot_count(&self, side: Side) -> usize {
        self.history.shot_count(side)
    }

    /// The weapons that a side has left.
    pub fn stock(&self, side: Side) -> Stock {
        self.history.stock(side)
    }

    /// All that `side` has been told about the other fleet.
    pub fn intel(&self, side: Side) -> Intel {
        self.history.intel(side)
    }

    /// Whose turn it is. It stays with the winner.
    pub fn turn(&self) -> Side {
        self.history.turn()
    }

    /// The side that has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Side> {
        self.history.winner()
    }

    /// The most shots that the next volley may have: 0 once the game is over.
    pub fn shots_allowed(&self) -> usize {
        self.history.shots_allowed(self.turn())
    }

    /// Fires for the side whose turn it is. A salvo may be short, and all of it is answered, in order.
    /// A refused volley changes nothing.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        self.carry_out(&Order::Shots(cells.to_vec()))
            .map(|volley| volley.shots)
    }

    /// Uses a weapon for the side whose turn it is. That takes the whole turn, even if it hits.
    ///
    /// ```
    /// use battleship::model::{Cell, Fleet, Game, Preset, Strike};
    ///
    /// let rules = Preset::Arsenal.rules();
    /// let mut game = Game::solo(rules.clone(), Fleet::shuffled(&rules, 1)?)?;
    /// assert_eq!(game.strike(Strike::Bomb(Cell::new(4, 4)))?.shots.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn strike(&mut self, strike: Strike) -> Result<Volley, FireError> {
        self.carry_out(&Order::Strike(strike))
    }

    /// [`Game::fire`] or [`Game::strike`].
    #[doc(hidden)]
    pub fn carry_out(&mut self, order: &Order) -> Result<Volley, FireError> {
        let target = self.fleets[self.turn().other().index()]
            .as_ref()
            .ok_or(FireError::Over)?;
        self.history.fire_at(target, order)
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }
}
