//! A game with its fleets, and the sides and volleys that make it up.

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
    /// The side with index 0, which is the shooter in solo play.
    #[strum(serialize = "0")]
    First,
    /// The side with index 1.
    #[strum(serialize = "1")]
    Second,
}

impl Side {
    /// Returns the opponent.
    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// Returns 0 for the first side, and 1 for the second.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// The shots that one side fired at once: a single one unless the turn is a salvo or a weapon's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Volley {
    /// The side that fired.
    pub side: Side,
    /// The shots, in the order fired. For a weapon they are every new cell that it struck, so a torpedo misses all
    /// along its run.
    pub shots: Vec<Shot>,
    /// The weapon used, if one was.
    pub strike: Option<Strike>,
    /// Whether sonar found a ship, if sonar was used.
    pub echo: Option<bool>,
}

impl Volley {
    /// Builds the volley in which `order` reached these cells and got these answers.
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
        if let Some(Strike::Sonar(_)) = strike {
            let found = answers.iter().any(|answer| answer.is_hit());
            return Volley {
                side,
                shots: Vec::new(),
                strike,
                echo: Some(found),
            };
        }
        let shots = cells
            .iter()
            .zip(answers)
            .map(|(&cell, &answer)| Shot { cell, answer });
        Volley {
            side,
            shots: shots.collect(),
            strike,
            echo: None,
        }
    }

    /// Builds a volley of the first side from plain shots.
    pub(crate) fn plain(shots: &[Shot]) -> Volley {
        Volley {
            side: Side::First,
            shots: shots.to_vec(),
            strike: None,
            echo: None,
        }
    }

    /// Returns the number of its shots, counting a weapon as one.
    pub fn shot_count(&self) -> usize {
        match self.strike {
            Some(_) => 1,
            None => self.shots.len(),
        }
    }

    /// Returns the order that gave this volley.
    #[doc(hidden)]
    pub fn order(&self) -> Order {
        match self.strike {
            Some(strike) => Order::Strike(strike),
            None => Order::Shots(self.shots.iter().map(|shot| shot.cell).collect()),
        }
    }

    /// Returns the answers to the order. Sonar has a single answer, which is a hit or a miss.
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

/// The reason why a volley is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FireError {
    /// A fleet is already sunk.
    #[error("the game is over")]
    Over,
    /// The volley is empty, or too large for this turn.
    #[error("{found} shots were given, and this turn takes at least 1 and at most {allowed}")]
    ShotCount {
        /// The most shots that this turn takes.
        allowed: usize,
        /// The number of shots that were given.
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
    /// Each side's own fleet. In solo play the first side has none.
    fleets: [Option<Fleet>; 2],
}

impl Game {
    /// Starts a game between two sides. It fails if a fleet was made for other rules.
    pub fn new(rules: Rules, fleets: [Fleet; 2], first: Side) -> Result<Game, FleetError> {
        let [one, other] = fleets;
        let checked = |side, fleet: Fleet| Fleet::new(&rules.for_fleet(side), fleet.0).map(Some);
        let fleets = [checked(Side::First, one)?, checked(Side::Second, other)?];
        Ok(Game {
            history: History::new(rules, first),
            fleets,
        })
    }

    /// Starts a game in which [`Side::First`] hunts this fleet and nobody fires back.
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

    /// Returns the rules being played.
    pub fn rules(&self) -> &Rules {
        self.history.rules()
    }

    /// Returns the side's own fleet. The solo shooter has none.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        self.fleets[side.index()].as_ref()
    }

    /// Returns the side that fires the first volley.
    pub fn first(&self) -> Side {
        self.history.first()
    }

    /// Returns both sides' volleys, in the order fired.
    pub fn volleys(&self) -> &[Volley] {
        self.history.volleys()
    }

    /// Returns the shots that `side` has fired, in order, with every cell that a weapon struck.
    pub fn shots(&self, side: Side) -> Vec<Shot> {
        self.history.shots(side)
    }

    /// Returns the number of shots that `side` has fired, counting a weapon as one.
    pub fn shot_count(&self, side: Side) -> usize {
        self.history.shot_count(side)
    }

    /// Returns the weapons that `side` has left.
    pub fn stock(&self, side: Side) -> Stock {
        self.history.stock(side)
    }

    /// Returns all that `side` has been told about the other fleet.
    pub fn intel(&self, side: Side) -> Intel {
        self.history.intel(side)
    }

    /// Returns the side whose turn it is. The turn stays with the winner.
    pub fn turn(&self) -> Side {
        self.history.turn()
    }

    /// Returns the side that has sunk the other's whole fleet, if one has.
    pub fn winner(&self) -> Option<Side> {
        self.history.winner()
    }

    /// Returns the most shots that the next volley may have, which is 0 once the game is over.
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

    /// Does [`Game::fire`] or [`Game::strike`], whichever the order asks for.
    #[doc(hidden)]
    pub fn carry_out(&mut self, order: &Order) -> Result<Volley, FireError> {
        let target = self.fleets[self.turn().other().index()]
            .as_ref()
            .ok_or(FireError::Over)?;
        self.history.fire_at(target, order)
    }

    /// Returns the part of the game that both players may know.
    pub(crate) fn history(&self) -> &History {
        &self.history
    }
}
