//! The public history of a game, and the rules of turn order that follow from it.

use super::{
    Answer, Cell, CellSet, FireError, Fleet, Intel, Order, Rules, Shot, Side, Sounding, Stock,
    Strike, Turn, Volley,
};

/// A game as both players may know it. Turn and winner follow from the answers alone, so it needs no fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    rules: Rules,
    first: Side,
    /// Whether only the first side fires.
    solo: bool,
    volleys: Vec<Volley>,
}

impl History {
    /// Starts the history of a game between two sides.
    pub fn new(rules: Rules, first: Side) -> History {
        History {
            rules,
            first,
            solo: false,
            volleys: Vec::new(),
        }
    }

    pub(super) fn solo(rules: Rules) -> History {
        History {
            solo: true,
            ..History::new(rules, Side::First)
        }
    }

    /// Returns the history as it stood before the volley with this index.
    pub fn before(&self, index: usize) -> History {
        History {
            rules: self.rules.clone(),
            volleys: self.volleys[..index].to_vec(),
            ..*self
        }
    }

    /// Returns the rules being played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the side that fires the first volley.
    pub fn first(&self) -> Side {
        self.first
    }

    /// Returns both sides' volleys, in the order fired.
    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// Returns the shots that `side` has fired, in order, with every cell that a weapon struck.
    pub fn shots(&self, side: Side) -> Vec<Shot> {
        self.shots_by(side).copied().collect()
    }

    /// Returns the number of shots that `side` has fired, counting a weapon as one.
    pub fn shot_count(&self, side: Side) -> usize {
        self.volleys_by(side).map(Volley::shot_count).sum()
    }

    /// Returns the weapons that `side` has left.
    pub fn stock(&self, side: Side) -> Stock {
        let used = self
            .volleys_by(side)
            .filter_map(|volley| Some(volley.strike?.weapon()));
        used.fold(self.rules.weapons_of(side), Stock::less_one)
    }

    /// Returns all that `side` has been told about the other fleet.
    pub fn intel(&self, side: Side) -> Intel {
        let intel = Intel::from_true_answers(&self.rules.for_fleet(side.other()), self.shots(side));
        intel
            .with_true_soundings(self.soundings(side))
            .with_stock(self.stock(side))
    }

    /// Returns the side whose turn it is. Once the game is over, the turn stays with the side that fired last.
    pub fn turn(&self) -> Side {
        let Some(last) = self.volleys.last() else {
            return self.first;
        };
        let has_hit = last.strike.is_none() && last.shots.iter().any(|shot| shot.answer.is_hit());
        let again = self.rules.turn() == Turn::Again && has_hit;
        if again || self.solo || self.winner().is_some() {
            last.side
        } else {
            last.side.other()
        }
    }

    /// Returns the side that has sunk the other's whole fleet, or whose fleet has outlasted a solo game's limit of
    /// shots.
    pub fn winner(&self) -> Option<Side> {
        let side = self.volleys.last()?.side;
        if self.afloat(side.other()) == 0 {
            return Some(side);
        }
        if self.shots_left() == Some(0) {
            return Some(side.other());
        }
        None
    }

    /// Returns the shots that are left in a solo game with a limit, or `None` in any other game.
    pub fn shots_left(&self) -> Option<usize> {
        if !self.solo {
            return None;
        }
        let limit = self.rules.setup().limit?;
        Some(usize::from(limit).saturating_sub(self.shot_count(Side::First)))
    }

    /// Returns the number of ships that `side` has left.
    pub fn afloat(&self, side: Side) -> usize {
        self.rules.ships_of(side).len()
            - self
                .shots_by(side.other())
                .filter(|shot| matches!(shot.answer, Answer::Sunk(_)))
                .count()
    }

    /// Returns the most shots that a volley of `side` could have now, which is 0 once the game is over.
    pub fn shots_allowed(&self, side: Side) -> usize {
        if self.winner().is_some() {
            return 0;
        }
        match self.rules.turn() {
            Turn::Single | Turn::Again => 1,
            Turn::Salvo => self
                .afloat(side)
                .min(self.unfired_by(side).len())
                .min(self.shots_left().unwrap_or(usize::MAX)),
        }
    }

    /// Checks that the side whose turn it is may give this order. Returns the cells that it could reach, in order.
    pub fn check(&self, order: &Order) -> Result<Vec<Cell>, FireError> {
        if self.winner().is_some() {
            return Err(FireError::Over);
        }
        match order {
            Order::Shots(cells) => self.check_shots(cells).map(|()| cells.clone()),
            &Order::Strike(strike) => self.check_strike(self.turn(), strike),
        }
    }

    /// Checks that `side` has the weapon, and that it reaches a cell not yet fired at. Returns all such cells.
    pub fn check_strike(&self, side: Side, strike: Strike) -> Result<Vec<Cell>, FireError> {
        if self.stock(side).count(strike.weapon()) == 0 {
            return Err(FireError::NoneLeft(strike.weapon()));
        }
        let aimed_at = strike.cell(&self.rules);
        if !self.rules.contains(aimed_at) {
            return Err(FireError::OffBoard(aimed_at));
        }
        let unfired = self.unfired_by(side);
        let mut cells = strike.reach(&self.rules);
        cells.retain(|&cell| unfired.contains(cell));
        if cells.is_empty() {
            return Err(FireError::NothingInReach);
        }
        Ok(cells)
    }

    /// Fires at this fleet, for the side whose turn it is. A refused order changes nothing.
    pub fn fire_at(&mut self, target: &Fleet, order: &Order) -> Result<Volley, FireError> {
        let cells = self.check(order)?;
        let mut fired = self.rules.water() - self.unfired_by(self.turn());
        let mut answers = Vec::new();
        for &cell in &cells {
            answers.push(target.answer(&self.rules, fired, cell));
            fired.insert(cell);
        }
        // A torpedo stops at its first hit.
        if let Order::Strike(Strike::Torpedo(..)) = order
            && let Some(first_hit) = answers.iter().position(|answer| answer.is_hit())
        {
            answers.truncate(first_hit + 1);
        }
        let volley = Volley::answered(self.turn(), order, &cells, &answers);
        self.volleys.push(volley.clone());
        Ok(volley)
    }

    /// Records an order with the answers that were given. Returns `None`, and changes nothing, if
    /// those plainly contradict the rules or each other.
    pub fn enter(&mut self, order: &Order, answers: &[Answer]) -> Option<()> {
        let cells = self.check(order).ok()?;
        let side = self.turn();
        let expected = match order {
            Order::Strike(Strike::Sonar(_)) => 1,
            Order::Strike(Strike::Torpedo(..)) => {
                match answers.iter().position(|answer| answer.is_hit()) {
                    Some(first_hit) => cells.len().min(first_hit + 1),
                    None => cells.len(),
                }
            }
            _ => cells.len(),
        };
        if answers.len() != expected {
            return None;
        }
        self.volleys
            .push(Volley::answered(side, order, &cells, answers));
        if !self.is_credible(side) {
            self.volleys.pop();
            return None;
        }
        Some(())
    }

    /// Returns whether the answers that `side` has been given pass the checks that need no search.
    fn is_credible(&self, side: Side) -> bool {
        let rules = self.rules.for_fleet(side.other());
        let told = Intel::new(&rules, &self.shots(side))
            .and_then(|intel| intel.with_soundings(&self.soundings(side)));
        let Ok(intel) = told else {
            return false;
        };
        let Some(to_hit) = rules.ship_cells().checked_sub(intel.hits().len()) else {
            return false;
        };
        let all_sunk = (0..rules.ships().len()).all(|ship| intel.is_sunk(ship));
        let room = (intel.unfired() - intel.clear()).len();
        to_hit <= room && all_sunk == (to_hit == 0)
    }

    fn check_shots(&self, cells: &[Cell]) -> Result<(), FireError> {
        let allowed = self.shots_allowed(self.turn());
        let mut unfired = self.unfired_by(self.turn());
        if !(1..=allowed).contains(&cells.len()) {
            return Err(FireError::ShotCount {
                allowed,
                found: cells.len(),
            });
        }
        for &cell in cells {
            if !self.rules.contains(cell) {
                return Err(FireError::OffBoard(cell));
            }
            if self.rules.islands().contains(cell) {
                return Err(FireError::Island(cell));
            }
            if !unfired.contains(cell) {
                return Err(FireError::Repeated(cell));
            }
            unfired.remove(cell);
        }
        Ok(())
    }

    fn soundings(&self, side: Side) -> Vec<Sounding> {
        let mut soundings = Vec::new();
        let mut after = 0;
        for volley in self.volleys_by(side) {
            if let (Some(Strike::Sonar(centre)), Some(found)) = (volley.strike, volley.echo) {
                soundings.push(Sounding {
                    centre,
                    after,
                    found,
                });
            }
            after += volley.shots.len();
        }
        soundings
    }

    fn volleys_by(&self, side: Side) -> impl Iterator<Item = &Volley> {
        self.volleys
            .iter()
            .filter(move |volley| volley.side == side)
    }

    fn shots_by(&self, side: Side) -> impl Iterator<Item = &Shot> {
        self.volleys_by(side).flat_map(|volley| &volley.shots)
    }

    fn unfired_by(&self, side: Side) -> CellSet {
        self.rules.water() - self.shots_by(side).map(|shot| shot.cell).collect()
    }
}
