//! What a shooter has been told, and what follows from it without a search. Wrecks are found by constraint propagation.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Cell, CellSet, Direction, Naming, Place, Rules, Shot, Sounding, Stock, Strike, Volley,
};

/// The reason why a list of shots cannot have happened. Shots are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IntelError {
    /// A shot is beyond the board.
    #[error("shot {shot} is off the board")]
    OffBoard {
        /// The shot at fault.
        shot: usize,
    },
    /// An answer names a ship that the rules do not have.
    #[error("shot {shot} names a ship that these rules do not have")]
    UnknownShip {
        /// The shot at fault.
        shot: usize,
    },
    /// A hit names its ship where the rules do not, or the other way round.
    #[error("shot {shot}: a hit names its ship if, and only if, the rules name ships on every hit")]
    Naming {
        /// The shot at fault.
        shot: usize,
    },
    /// A shot is at the same cell as an earlier one.
    #[error("shot {shot} is at a cell already fired at")]
    Repeated {
        /// The shot at fault.
        shot: usize,
    },
    /// An answer names a ship that had sunk by then.
    #[error("shot {shot} names a ship that was already sunk")]
    AlreadySunk {
        /// The shot at fault.
        shot: usize,
    },
    /// A shot sinks a ship that no line of the hits so far fits.
    #[error("shot {shot} sinks a ship, but no line of hits fits that ship")]
    NoWreck {
        /// The shot at fault.
        shot: usize,
    },
    /// A shot is on land.
    #[error("shot {shot} is on an island")]
    Island {
        /// The shot at fault.
        shot: usize,
    },
    /// A sounding is off the board, or the other answers plainly contradict it.
    #[error("sounding {sounding} is off the board, or contradicts the other answers")]
    Sounding {
        /// The sounding at fault.
        sounding: usize,
    },
}

/// All that a shooter has been told, and what plainly follows from it. It holds no fleet, so the engine cannot cheat.
///
/// The shots are well formed. Whether a whole layout explains them is for the engine to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intel {
    rules: Rules,
    shots: Vec<Shot>,
    hits: CellSet,
    misses: CellSet,
    /// For each ship, the places that its wreck may have: none while it floats.
    wrecks: Vec<Vec<Place>>,
    soundings: Vec<Sounding>,
    stock: Stock,
}

impl Intel {
    /// Checks shots, given in the order fired.
    pub fn new(rules: &Rules, shots: &[Shot]) -> Result<Intel, IntelError> {
        let mut fired = CellSet::EMPTY;
        let mut sunk = vec![false; rules.ships().len()];
        for (shot, &Shot { cell, answer }) in shots.iter().enumerate() {
            if !rules.contains(cell) {
                return Err(IntelError::OffBoard { shot });
            }
            if rules.islands().contains(cell) {
                return Err(IntelError::Island { shot });
            }
            if fired.contains(cell) {
                return Err(IntelError::Repeated { shot });
            }
            fired.insert(cell);
            if let Some(ship) = answer.ship() {
                if ship >= sunk.len() {
                    return Err(IntelError::UnknownShip { shot });
                }
                if sunk[ship] {
                    return Err(IntelError::AlreadySunk { shot });
                }
            }
            if let Answer::Hit(ship) = answer
                && ship.is_some() != (rules.named() == Naming::Hit)
            {
                return Err(IntelError::Naming { shot });
            }
            if let Answer::Sunk(ship) = answer {
                sunk[ship] = true;
            }
        }
        let intel = Intel::from_true_answers(rules, shots.to_vec());
        match shots
            .iter()
            .rposition(|shot| matches!(shot.answer, Answer::Sunk(ship) if !intel.is_sunk(ship)))
        {
            Some(shot) => Err(IntelError::NoWreck { shot }),
            None => Ok(intel),
        }
    }

    /// Builds the intel without checking the shots, which must have come from a real fleet.
    pub(crate) fn from_true_answers(rules: &Rules, shots: Vec<Shot>) -> Intel {
        let mut hits = CellSet::EMPTY;
        let mut misses = CellSet::EMPTY;
        let mut named = vec![CellSet::EMPTY; rules.ships().len()];
        let mut wrecks = vec![Vec::new(); rules.ships().len()];
        for &Shot { cell, answer } in &shots {
            if answer.is_hit() {
                hits.insert(cell);
            } else {
                misses.insert(cell);
            }
            if let Some(ship) = answer.ship() {
                named[ship].insert(cell);
            }
            if let Answer::Sunk(ship) = answer {
                let within = if rules.named() == Naming::Hit {
                    named[ship]
                } else {
                    hits
                };
                wrecks[ship] = places_through(cell, rules.ships()[ship], within);
                wrecks[ship].retain(|place| {
                    named[ship].is_subset(place.cells())
                        && rules.claimed_by(place.cells()) & hits == place.cells()
                });
            }
        }
        while narrow(&mut wrecks) {}
        Intel {
            rules: rules.clone(),
            shots,
            hits,
            misses,
            wrecks,
            soundings: Vec::new(),
            stock: rules.weapons(),
        }
    }

    /// Checks all that sonar has said, and returns this intel with those soundings.
    pub fn with_soundings(self, soundings: &[Sounding]) -> Result<Intel, IntelError> {
        let intel = self.with_true_soundings(soundings.to_vec());
        let may_hold_ship = intel.hits | (intel.unfired() - intel.clear());
        let is_sound = |sounding: &Sounding| {
            let area = intel.area_of(sounding);
            let agrees = if sounding.found {
                area.intersects(may_hold_ship)
            } else {
                !area.intersects(intel.hits)
            };
            agrees && intel.rules.contains(sounding.centre) && sounding.after <= intel.shots.len()
        };
        match soundings.iter().position(|sounding| !is_sound(sounding)) {
            Some(sounding) => Err(IntelError::Sounding { sounding }),
            None => Ok(intel),
        }
    }

    /// Returns this intel with these soundings, without checking them.
    pub(crate) fn with_true_soundings(self, soundings: Vec<Sounding>) -> Intel {
        Intel { soundings, ..self }
    }

    /// Returns the intel after more shots, whose answers must be true.
    pub(crate) fn after(&self, shots: &[Shot]) -> Intel {
        let after = Intel::from_true_answers(&self.rules, [&self.shots, shots].concat());
        Intel {
            soundings: self.soundings.clone(),
            stock: self.stock,
            ..after
        }
    }

    /// Returns the intel after a volley, whose answers must be true. Its weapon, if it has one, is used up.
    pub(crate) fn after_volley(&self, volley: &Volley) -> Intel {
        let mut after = self.after(&volley.shots);
        if let Some(strike) = volley.strike {
            after.stock = self.stock.less_one(strike.weapon());
            if let Some(found) = volley.echo {
                let sounding = Sounding::new(strike.cell(&self.rules), self.shots.len(), found);
                after.soundings.push(sounding);
            }
        }
        after
    }

    /// Returns this intel for a shooter who has these weapons left. The default is the rules' whole stock.
    pub fn with_stock(self, stock: Stock) -> Intel {
        Intel { stock, ..self }
    }

    /// Returns the weapons that the shooter has left.
    pub fn stock(&self) -> Stock {
        self.stock
    }

    /// Returns what sonar has said.
    pub fn soundings(&self) -> &[Sounding] {
        &self.soundings
    }

    /// Returns the unfired cells where sonar found nothing.
    pub fn silent(&self) -> CellSet {
        let silences = self.soundings.iter().filter(|sounding| !sounding.found);
        silences.fold(CellSet::EMPTY, |all, sounding| all | self.area_of(sounding)) & self.unfired()
    }

    /// Returns, for each echo that no hit has explained yet, the unfired cells of which at least one holds a ship.
    pub fn echoes(&self) -> Vec<CellSet> {
        let areas = self
            .soundings
            .iter()
            .filter(|sounding| sounding.found)
            .map(|sounding| self.area_of(sounding));
        areas
            .filter(|area| !area.intersects(self.hits))
            .map(|area| (area & self.unfired()) - self.clear())
            .collect()
    }

    /// Returns the cells that a sounding covered, without those already fired at by then.
    fn area_of(&self, sounding: &Sounding) -> CellSet {
        let fired: CellSet = self
            .shots
            .iter()
            .take(sounding.after)
            .map(|shot| shot.cell)
            .collect();
        Strike::Sonar(sounding.centre)
            .reach(&self.rules)
            .into_iter()
            .collect::<CellSet>()
            - fired
    }

    /// Returns the rules being played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the shots in the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Returns every cell where a ship was hit, sunk or not.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// Returns every cell where a shot found water.
    pub fn misses(&self) -> CellSet {
        self.misses
    }

    /// Returns the water not yet fired at.
    pub fn unfired(&self) -> CellSet {
        self.rules.water() - self.hits - self.misses
    }

    /// Returns whether an answer has said that this ship sank.
    pub fn is_sunk(&self, ship: usize) -> bool {
        !self.wreck_places(ship).is_empty()
    }

    /// Returns the places that fit a sunk ship. Each covers the sinking shot, was all hit by then, and avoids the cells
    /// that are certain to be another wreck's.
    pub fn wreck_places(&self, ship: usize) -> &[Place] {
        match self.wrecks.get(ship) {
            Some(places) => places,
            None => &[],
        }
    }

    /// Returns a sunk ship's place, once only one place fits.
    pub fn wreck(&self, ship: usize) -> Option<Place> {
        if let [place] = self.wreck_places(ship) {
            Some(*place)
        } else {
            None
        }
    }

    /// Returns the cells that are certain to belong to a sunk ship.
    pub fn wreck_cells(&self) -> CellSet {
        self.wrecks
            .iter()
            .fold(CellSet::EMPTY, |all, places| all | common_cells(places))
    }

    /// Returns the hits that no wreck can account for.
    pub(crate) fn live_hits(&self) -> CellSet {
        self.wrecks
            .iter()
            .flatten()
            .fold(self.hits(), |hits, wreck| hits - wreck.cells())
    }

    /// Returns the unfired cells that are plainly empty. They are those where sonar found nothing and, if ships may not
    /// touch, those around a wreck or diagonal to a hit.
    pub fn clear(&self) -> CellSet {
        if self.rules.touching() {
            return self.silent();
        }
        (self.wreck_cells().grown() | self.hits.diagonals() | self.silent()) & self.unfired()
    }
}

/// Returns the places of this length that cover `cell` and lie wholly `within` the set.
fn places_through(cell: Cell, length: u8, within: CellSet) -> Vec<Place> {
    let mut places = Vec::new();
    for back in 0..length as i8 {
        for (start, direction) in [
            (cell.offset(0, -back), Direction::Across),
            (cell.offset(-back, 0), Direction::Down),
        ] {
            let Some(start) = start else { continue };
            let place = Place::new(start, length, direction);
            if place.iter().all(|cell| within.contains(cell)) && !places.contains(&place) {
                places.push(place);
            }
        }
    }
    places
}

/// Returns the cells that all of these places share, or none if there are no places.
fn common_cells(places: &[Place]) -> CellSet {
    places
        .iter()
        .map(|place| place.cells())
        .reduce(|a, b| a & b)
        .unwrap_or_default()
}

/// Drops the places that cross cells certain to be another wreck's. Returns whether it dropped any.
fn narrow(wrecks: &mut [Vec<Place>]) -> bool {
    let mut narrowed = false;
    for ship in 0..wrecks.len() {
        let certain = common_cells(&wrecks[ship]);
        if certain.is_empty() {
            continue;
        }
        for (other, places) in wrecks.iter_mut().enumerate() {
            if other == ship {
                continue;
            }
            let before = places.len();
            places.retain(|place| !place.cells().intersects(certain));
            narrowed |= places.len() < before;
        }
    }
    narrowed
}
