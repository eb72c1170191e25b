use super::{
    Answer, Cell, CellSet, FireError, Fleet, Intel, Order, Rules, Shot, Side, Sounding, Stock,
    Strike, Turn, Volley,
};

/// A game as both players may know it. Turn and winner follow from the answers alone, so it needs no fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    rules: Rules,
    first: Side,
    /// Only the first side fires.
    solo: bool,
    volleys: Vec<Volley>,
}

impl History {
    /// Of a game between two sides, before any shot.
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

    /// As it stood before the volley at this position.
    pub fn before(&self, position: usize) -> History {
        History {
            rules: self.rules.clone(),
            volleys: self.volleys[..position].to_vec(),
            ..*self
        }
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who fires the first volley.
    pub fn first(&self) -> Side {
        self.first
    }

    /// Both sides' volleys, in the order fired.
    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// The shots that `side` has fired, in order, with every cell that a weapon struck.
    pub fn shots(&self, side: Side) -> Vec<Shot> {
        self.shots_by(side).copied().collect()
    }

    /// A side's score, in which a weapon counts as one shot.
    pub fn shot_count(&self, side: Side) -> usize {
        self.volleys_by(side)
            .map(|volley| {
                if volley.strike.is_some() {
                    1
                } else {
                    volley.shots.len()
                }
            })
            .sum()
    }

    /// The weapons that a side has left.
    pub fn stock(&self, side: Side) -> Stock {
        let used = self
            .volleys_by(side)
            .filter_map(|volley| Some(volley.strike?.weapon()));
        used.fold(self.rules.weapons_of(side), |stock, weapon| {
            stock.with(weapon, stock.count(weapon) - 1)
        })
    }

    /// All that `side` has been told about the other fleet.
    pub fn intel(&self, side: Side) -> Intel {
        let intel = Intel::from_true_answers(&self.rules.for_fleet(side.other()), self.shots(side));
        intel
            .with_true_soundings(self.soundings(side))
            .with_stock(self.stock(side))
    }

    /// Whose turn it is. It stays with the side that fired last once the game is over.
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

    /// The side that has sunk the other's whole fleet, or has outlasted a lone hunter's limit of shots.
    pub fn winner(&self) -> Option<Side> {
        let side = self.volleys.last()?.side;
        if self.afloat(side.other()) == 0 {
            Some(side)
        } else {
            (self.shots_left() == Some(0)).then_some(side.other())
        }
    }

    /// For a lone hunter with a limit.
    pub fn shots_left(&self) -> Option<usize> {
        let limit = self.rules.setup().limit.filter(|_| self.solo)?;
        Some(usize::from(limit).saturating_sub(self.shot_count(Side::First)))
    }

    /// How many of a side's ships are left.
    pub fn afloat(&self, side: Side) -> usize {
        self.rules.ships_of(side).len()
            - self
                .shots_by(side.other())
                .filter(|shot| matches!(shot.answer, Answer::Sunk(_)))
                .count()
    }

    /// The most shots that a side's volley could have now: 0 once the game is over.
    pub fn shots_allowed(&self, side: Side) -> usize {
        match self.rules.turn() {
            _ if self.winner().is_some() => 0,
            Turn::Single | Turn::Again => 1,
            Turn::Salvo => self
                .afloat(side)
                .min(self.unfired_by(side).len())
                .min(self.shots_left().unwrap_or(usize::MAX)),
        }
    }

    /// The cells that this order could answer, in order, if the side whose turn it is may give it.
    pub fn check(&self, order: &Order) -> Result<Vec<Cell>, FireError> {
        match order {
            _ if self.winner().is_some() => Err(FireError::Over),
            Order::Shots(cells) => self.check_shots(cells).map(|()| cells.clone()),
            &Order::Strike(strike) => self.check_strike(self.turn(), strike),
        }
    }

    /// The cells not yet fired at that this strike could reach, if the side has the weapon and there are any.
    pub fn check_strike(&self, side: Side, strike: Strike) -> Result<Vec<Cell>, FireError> {
        let (mut cells, unfired) = (strike.reach(&self.rules), self.unfired_by(side));
        cells.retain(|&cell| unfired.contains(cell));
        match strike.cell(&self.rules) {
            _ if self.stock(side).count(strike.weapon()) == 0 => {
                Err(FireError::NoneLeft(strike.weapon()))
            }
            cell if !self.rules.contains(cell) => Err(FireError::OffBoard(cell)),
            _ if cells.is_empty() => Err(FireError::NothingInReach),
            _ => Ok(cells),
        }
    }

    /// Fires at this fleet, for the side whose turn it is. A refused order changes nothing.
    pub fn fire_at(&mut self, target: &Fleet, order: &Order) -> Result<Volley, FireError> {
        let (cells, mut fired) = (
            self.check(order)?,
            self.rules.water() - self.unfired_by(self.turn()),
        );
        let mut answers = Vec::new();
        for &cell in &cells {
            answers.push(target.answer(&self.rules, fired, cell));
            fired.insert(cell);
        }
        let first_hit = answers.iter().position(|answer| answer.is_hit());
        match order {
            Order::Strike(Strike::Sonar(_)) => {
                answers = vec![first_hit.map_or(Answer::Miss, |_| Answer::Hit(None))]
            }
            Order::Strike(Strike::Torpedo(..)) => {
                answers.truncate(first_hit.map_or(cells.len(), |at| at + 1))
            }
            _ => {}
        }
        let volley = Volley::answered(self.turn(), order, &cells, &answers);
        self.volleys.push(volley.clone());
        Ok(volley)
    }

    /// Enters an order with the [answers](Volley::answers) that were given, unless those plainly contradict the rules
    /// or each other.
    pub fn enter(&mut self, order: &Order, answers: &[Answer]) -> Option<()> {
        let (cells, side) = (self.check(order).ok()?, self.turn());
        let expected = match order {
            Order::Strike(Strike::Sonar(_)) => 1,
            Order::Strike(Strike::Torpedo(..)) => answers
                .iter()
                .position(|answer| answer.is_hit())
                .map_or(cells.len(), |at| cells.len().min(at + 1)),
            _ => cells.len(),
        };
        (answers.len() == expected).then(|| {
            self.volleys
                .push(Volley::answered(side, order, &cells, answers))
        })?;
        if !self.is_credible(side) {
            self.volleys.pop();
            return None;
        }
        Some(())
    }

    fn is_credible(&self, side: Side) -> bool {
        let rules = self.rules.for_fleet(side.other());
        let told = Intel::new(&rules, &self.shots(side))
            .and_then(|intel| intel.with_soundings(&self.soundings(side)));
        let ship_cells: usize = rules
            .ships()
            .iter()
            .map(|&length| usize::from(length))
            .sum();
        told.is_ok_and(|intel| {
            let all_sunk = (0..rules.ships().len()).all(|ship| intel.is_sunk(ship));
            let room = (intel.unfired() - intel.clear()).len();
            ship_cells
                .checked_sub(intel.hits().len())
                .is_some_and(|to_hit| to_hit <= room && all_sunk == (to_hit == 0))
        })
    }

    fn check_shots(&self, cells: &[Cell]) -> Result<(), FireError> {
        let (allowed, mut unfired) = (
            self.shots_allowed(self.turn()),
            self.unfired_by(self.turn()),
        );
        if !(1..=allowed).contains(&cells.len()) {
            return Err(FireError::ShotCount {
                allowed,
                found: cells.len(),
            });
        }
        for &cell in cells {
            if !self.rules.contains(cell) {
                return Err(FireError::OffBoard(cell));
            } else if self.rules.islands().contains(cell) {
                return Err(FireError::Island(cell));
            } else if !unfired.contains(cell) {
                return Err(FireError::Repeated(cell));
            }
            unfired.remove(cell);
        }
        Ok(())
    }

    fn soundings(&self, side: Side) -> Vec<Sounding> {
        let (mut soundings, mut after) = (Vec::new(), 0);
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
