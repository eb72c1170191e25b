use super::{Answer, Cell, CellSet, FireError, Fleet, Intel, Rules, Shot, Side, Turn, Volley};

/// A game as both players may know it. Turn and winner follow from the answers alone, so it needs no fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    rules: Rules,
    first: Side,
    /// Only the first side fires.
    solo: bool,
    volleys: Vec<Volley>,
}

impl Ledger {
    /// Of a game between two sides, before any shot.
    pub fn new(rules: Rules, first: Side) -> Ledger {
        Ledger { rules, first, solo: false, volleys: Vec::new() }
    }

    pub(super) fn solo(rules: Rules) -> Ledger {
        Ledger { solo: true, ..Ledger::new(rules, Side::First) }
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
        if again || self.solo || self.winner().is_some() { last.side } else { last.side.other() }
    }

    /// The side that has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Side> {
        let side = self.volleys.last()?.side;
        (self.afloat(side.other()) == 0).then_some(side)
    }

    /// The most shots that a side's volley could have now: 0 once the game is over.
    pub fn shots_allowed(&self, side: Side) -> usize {
        match self.rules.turn() {
            _ if self.winner().is_some() => 0,
            Turn::Single | Turn::Again => 1,
            Turn::Salvo => self.afloat(side).min((self.rules.board() - self.fired_by(side)).len()),
        }
    }

    /// Whether the side whose turn it is may fire this volley.
    pub fn check(&self, cells: &[Cell]) -> Result<(), FireError> {
        let (allowed, mut fired) = (self.shots_allowed(self.turn()), self.fired_by(self.turn()));
        if allowed == 0 {
            return Err(FireError::Over);
        } else if !(1..=allowed).contains(&cells.len()) {
            return Err(FireError::ShotCount { allowed, found: cells.len() });
        }
        for &cell in cells {
            if !self.rules.contains(cell) {
                return Err(FireError::OffBoard(cell));
            } else if fired.contains(cell) {
                return Err(FireError::Repeated(cell));
            }
            fired.insert(cell);
        }
        Ok(())
    }

    /// Fires at this fleet, for the side whose turn it is. A refused volley changes nothing.
    pub fn fire_at(&mut self, target: &Fleet, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        self.check(cells)?;
        let (side, mut fired) = (self.turn(), self.fired_by(self.turn()));
        let mut shots = Vec::new();
        for &cell in cells {
            shots.push(Shot { cell, answer: target.answer(&self.rules, fired, cell) });
            fired.insert(cell);
        }
        self.volleys.push(Volley { side, shots: shots.clone() });
        Ok(shots)
    }

    /// Enters a volley with the answers that were given, unless those plainly contradict the rules or each other.
    pub fn enter(&mut self, shots: &[Shot]) -> Option<()> {
        self.check(&shots.iter().map(|shot| shot.cell).collect::<Vec<_>>()).ok()?;
        let (side, ships) = (self.turn(), self.rules.ships());
        let intel = Intel::new(&self.rules, &[&self.shots(side), shots].concat()).ok()?;
        let to_hit = ships.iter().map(|&length| usize::from(length)).sum::<usize>().checked_sub(intel.hits().len())?;
        let all_sunk = (0..ships.len()).all(|ship| intel.is_sunk(ship));
        let has_room = to_hit <= (intel.unfired() - intel.clear()).len();
        (has_room && all_sunk == (to_hit == 0)).then(|| self.volleys.push(Volley { side, shots: shots.to_vec() }))
    }

    fn shots_by(&self, side: Side) -> impl Iterator<Item = &Shot> {
        self.volleys.iter().filter(move |volley| volley.side == side).flat_map(|volley| &volley.shots)
    }

    fn fired_by(&self, side: Side) -> CellSet {
        self.shots_by(side).map(|shot| shot.cell).collect()
    }

    fn afloat(&self, side: Side) -> usize {
        self.rules.ships().len()
            - self.shots_by(side.other()).filter(|shot| matches!(shot.answer, Answer::Sunk(_))).count()
    }
}
