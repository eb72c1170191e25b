//! A fleet that is being placed, and what a click or a drag does to it.

use crate::model::{Cell, Direction, Fleet, FleetError, Place, Rules, check_place};

/// A fleet that is being placed. Every ship on the board lies legally: one that is held stays put until it can move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FleetDraft {
    /// The place of each ship of the rules, or `None` for a ship that is not on the board.
    pub places: Vec<Option<Place>>,
    pub selection: Selection,
}

/// What the player is in the middle of doing to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Empty,
    /// The player has picked up a ship by this cell.
    Holding(Cell, Grip),
    /// The player has chosen this cell for one end of the next ship.
    Anchored(Cell),
}

/// How a ship is held, which decides what the next click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// The ship has just been picked up. A click on the same cell rotates it.
    Fresh,
    /// The ship has been rotated. A click on the same cell puts it down.
    Turned,
    /// The ship is being dragged. A drop on another ship tries to put it there, and does not pick that ship up.
    Dragged,
}

/// The cells that a click would put a ship on, and whether the rules allow that.
pub struct PlacementPreview {
    pub cells: Vec<Cell>,
    pub is_legal: bool,
}

/// What a click or a drag has done. A ship is given by its index in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftChange {
    PickedUp(usize),
    Placed(usize, Place),
    Anchored,
    Released,
}

/// Why a click or a drag could not be carried out. A ship is given by its index in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    Illegal(FleetError),
    /// The ship fits in no direction from the chosen cell.
    NoRoom(usize),
    NoRoomToRotate(usize),
    NothingHeld,
}

impl FleetDraft {
    pub fn empty(rules: &Rules) -> FleetDraft {
        FleetDraft {
            places: vec![None; rules.ships().len()],
            selection: Selection::Empty,
        }
    }

    pub fn of(fleet: &Fleet) -> FleetDraft {
        FleetDraft {
            places: fleet.places().iter().copied().map(Some).collect(),
            selection: Selection::Empty,
        }
    }

    /// Returns the finished fleet, or fails if a ship is still missing.
    pub fn fleet(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        Fleet::new(rules, self.places.iter().flatten().copied().collect())
    }

    /// Returns the ships that are on the board, with their places.
    pub fn placed(&self) -> impl Iterator<Item = (usize, Place)> {
        self.places
            .iter()
            .enumerate()
            .filter_map(|(ship, &place)| Some((ship, place?)))
    }

    pub fn ship_at(&self, cell: Cell) -> Option<(usize, Place)> {
        self.placed()
            .find(|(_, place)| place.cells().contains(cell))
    }

    /// Returns the ship that the player has picked up, and where it lies.
    pub fn held(&self) -> Option<(usize, Place)> {
        match self.selection {
            Selection::Holding(cell, _) => self.ship_at(cell),
            Selection::Empty | Selection::Anchored(_) => None,
        }
    }

    /// Returns the first of the longest ships that are not on the board.
    pub fn next_ship(&self, rules: &Rules) -> Option<usize> {
        (0..self.places.len())
            .rev()
            .filter(|&ship| self.places[ship].is_none())
            .max_by_key(|&ship| rules.ships()[ship])
    }

    /// Checks that a ship may lie in this place, given where the other ships are.
    pub fn check(&self, rules: &Rules, ship: usize, place: Place) -> Result<(), FleetError> {
        let others = self.placed().filter(|&(other, _)| other != ship);
        check_place(rules, ship, place, others)
    }

    /// Picks up, rotates or puts down a ship, or chooses one end of the next ship.
    pub fn click(&mut self, rules: &Rules, cell: Cell) -> Result<DraftChange, DraftError> {
        match self.selection {
            Selection::Empty => match self.ship_at(cell) {
                Some((ship, _)) => Ok(self.pick_up(ship, cell)),
                None => self.begin_next_ship(rules, cell),
            },
            Selection::Anchored(anchor) if anchor == cell => Ok(self.release()),
            Selection::Anchored(_) | Selection::Holding(_, Grip::Dragged) => {
                self.put_down(rules, cell)
            }
            Selection::Holding(held_by, Grip::Fresh) if held_by == cell => self.rotate(rules),
            Selection::Holding(_, Grip::Fresh | Grip::Turned) => {
                if let Some((ship, place)) = self.ship_at(cell)
                    && self.held() != Some((ship, place))
                {
                    return Ok(self.pick_up(ship, cell));
                }
                self.put_down(rules, cell)
            }
        }
    }

    /// Begins a drag, which moves the ship on this cell or else draws the next ship from here.
    pub fn grab(&mut self, rules: &Rules, cell: Cell) -> Result<DraftChange, DraftError> {
        self.release();
        let change = self.click(rules, cell)?;
        if self.held().is_some() {
            self.selection = Selection::Holding(cell, Grip::Dragged);
        }
        Ok(change)
    }

    /// Ends a drag, on a cell or off the board. A ship is let go of even if it may not move. An anchor stays chosen.
    pub fn drop_at(
        &mut self,
        rules: &Rules,
        cell: Option<Cell>,
    ) -> Result<DraftChange, DraftError> {
        match self.selection {
            Selection::Empty => Ok(DraftChange::Released),
            Selection::Anchored(anchor) => match cell {
                Some(cell) if cell != anchor => self.put_down(rules, cell),
                _ => Ok(DraftChange::Anchored),
            },
            Selection::Holding(..) => {
                let result = match cell {
                    Some(cell) => self.put_down(rules, cell),
                    None => {
                        let ship = self.held().map_or(0, |(ship, _)| ship);
                        Err(DraftError::Illegal(FleetError::OffBoard { ship }))
                    }
                };
                if self.held().is_some() {
                    self.release();
                }
                result
            }
        }
    }

    pub fn release(&mut self) -> DraftChange {
        self.selection = Selection::Empty;
        DraftChange::Released
    }

    /// Rotates the held ship about the cell that it is held by, sliding it through that cell as little as is needed.
    pub fn rotate(&mut self, rules: &Rules) -> Result<DraftChange, DraftError> {
        let Selection::Holding(held_by, grip) = self.selection else {
            return Err(DraftError::NothingHeld);
        };
        let (ship, old_place) = self.held().ok_or(DraftError::NothingHeld)?;
        let length = old_place.length();
        let direction = old_place.direction().turned();
        let old_offset = offset_in(old_place, held_by);

        let place = (0..length)
            .filter_map(|offset| place_through(held_by, offset, length, direction))
            .filter(|&place| self.check(rules, ship, place).is_ok())
            .min_by_key(|&place| offset_in(place, held_by).abs_diff(old_offset))
            .ok_or(DraftError::NoRoomToRotate(ship))?;

        self.places[ship] = Some(place);
        if grip == Grip::Fresh {
            self.selection = Selection::Holding(held_by, Grip::Turned);
        }
        Ok(DraftChange::Placed(ship, place))
    }

    /// Returns what a click on this cell would place. It tries the click on a copy, so the two cannot disagree.
    pub fn preview(&self, rules: &Rules, cell: Cell) -> Option<PlacementPreview> {
        let result = self.clone().click(rules, cell);
        let cells = match result {
            Ok(DraftChange::PickedUp(_) | DraftChange::Released) => return None,
            Ok(DraftChange::Placed(_, place)) => place.iter().collect(),
            Ok(DraftChange::Anchored) => vec![cell],
            Err(DraftError::NothingHeld | DraftError::NoRoomToRotate(_)) => return None,
            Err(DraftError::Illegal(_) | DraftError::NoRoom(_)) => {
                match self.intended_place(rules, cell) {
                    Ok((_, place)) => place.iter().collect(),
                    Err(_) => vec![cell],
                }
            }
        };
        Some(PlacementPreview {
            cells,
            is_legal: result.is_ok(),
        })
    }

    /// Returns the cells on which a ship may end if its other end is at `anchor`.
    pub fn possible_ends(&self, rules: &Rules, ship: usize, anchor: Cell) -> Vec<Cell> {
        let distance = rules.ships()[ship] as i8 - 1;
        let mut ends = Vec::new();
        for (rows, cols) in [(0, distance), (distance, 0), (0, -distance), (-distance, 0)] {
            if let Some(end) = anchor.offset(rows, cols)
                && let Some(place) = Place::between(anchor, end)
                && self.check(rules, ship, place).is_ok()
            {
                ends.push(end);
            }
        }
        ends
    }

    fn pick_up(&mut self, ship: usize, cell: Cell) -> DraftChange {
        self.selection = Selection::Holding(cell, Grip::Fresh);
        DraftChange::PickedUp(ship)
    }

    /// Makes this cell one end of the next ship. A ship of one cell is placed at once.
    fn begin_next_ship(&mut self, rules: &Rules, cell: Cell) -> Result<DraftChange, DraftError> {
        let ship = self.next_ship(rules).ok_or(DraftError::NothingHeld)?;
        if rules.ships()[ship] == 1 {
            return self.put_down(rules, cell);
        }
        if self.possible_ends(rules, ship, cell).is_empty() {
            return Err(DraftError::NoRoom(ship));
        }
        self.selection = Selection::Anchored(cell);
        Ok(DraftChange::Anchored)
    }

    fn put_down(&mut self, rules: &Rules, cell: Cell) -> Result<DraftChange, DraftError> {
        let (ship, place) = self.intended_place(rules, cell)?;
        self.check(rules, ship, place)
            .map_err(DraftError::Illegal)?;
        self.places[ship] = Some(place);
        self.selection = Selection::Empty;
        Ok(DraftChange::Placed(ship, place))
    }

    /// Returns the ship that a click on this cell would put down, and where. The place may not be legal.
    fn intended_place(&self, rules: &Rules, cell: Cell) -> Result<(usize, Place), DraftError> {
        if let Selection::Holding(held_by, _) = self.selection
            && let Some((ship, old_place)) = self.held()
        {
            let offset = offset_in(old_place, held_by);
            let place = place_through(cell, offset, old_place.length(), old_place.direction())
                .ok_or(DraftError::Illegal(FleetError::OffBoard { ship }))?;
            return Ok((ship, place));
        }
        let ship = self.next_ship(rules).ok_or(DraftError::NothingHeld)?;
        let anchor = match self.selection {
            Selection::Anchored(anchor) => anchor,
            Selection::Empty | Selection::Holding(..) => cell,
        };
        let Some(place) = Place::between(anchor, cell) else {
            let length = rules.ships()[ship];
            return Err(DraftError::Illegal(FleetError::Shape { ship, length }));
        };
        Ok((ship, place))
    }
}

/// Returns how far a cell of a place is from its start.
fn offset_in(place: Place, cell: Cell) -> u8 {
    (cell.row - place.start().row) + (cell.col - place.start().col)
}

/// Returns the place that has `cell` at this offset from its start, unless it would start off the board.
fn place_through(cell: Cell, offset: u8, length: u8, direction: Direction) -> Option<Place> {
    let back = -(offset as i8);
    let start = if direction == Direction::Across {
        cell.offset(0, back)?
    } else {
        cell.offset(back, 0)?
    };
    Some(Place::new(start, length, direction))
}
