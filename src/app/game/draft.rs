use crate::model::{Cell, Direction, Fleet, FleetError, Place, Rules, check_place};

/// A fleet being arranged. Every ship on the board is legally placed: a ship in hand stays put until it can move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FleetDraft {
    pub places: Vec<Option<Place>>,
    pub hand: Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Empty,
    /// The ship on this cell is picked up, by this cell.
    Holding(Cell, Grip),
    /// The next ship has one end here.
    Anchored(Cell),
}

/// How a ship is held, which decides what a click on the cell that it is held by does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// It turns the ship.
    Fresh,
    /// It puts the ship down.
    Turned,
    /// Any cell is where the ship is dropped, even one under another ship.
    Dragged,
}

/// The cells that a click would cover, and whether it may.
pub struct Preview {
    pub cells: Vec<Cell>,
    pub legal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    PickedUp(usize),
    Put(usize, Place),
    Anchored,
    Released,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(FleetError),
    NoRoom(usize),
    NoRoomToTurn(usize),
    NothingHeld,
}

impl FleetDraft {
    pub fn empty(rules: &Rules) -> FleetDraft {
        FleetDraft {
            places: vec![None; rules.ships().len()],
            hand: Hand::Empty,
        }
    }

    pub fn of(fleet: &Fleet) -> FleetDraft {
        FleetDraft {
            places: fleet.places().iter().copied().map(Some).collect(),
            hand: Hand::Empty,
        }
    }

    pub fn fleet(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        Fleet::new(rules, self.places.iter().flatten().copied().collect())
    }

    pub fn ship_at(&self, cell: Cell) -> Option<(usize, Place)> {
        self.placed()
            .find(|(_, place)| place.cells().contains(cell))
    }

    pub fn held(&self) -> Option<(usize, Place)> {
        if let Hand::Holding(cell, _) = self.hand {
            self.ship_at(cell)
        } else {
            None
        }
    }

    /// The longest ship that is not on the board.
    pub fn next_ship(&self, rules: &Rules) -> Option<usize> {
        (0..self.places.len())
            .rev()
            .filter(|&ship| self.places[ship].is_none())
            .max_by_key(|&ship| rules.ships()[ship])
    }

    pub fn check(&self, rules: &Rules, ship: usize, place: Place) -> Result<(), FleetError> {
        check_place(
            rules,
            ship,
            place,
            self.placed().filter(|&(other, _)| other != ship),
        )
    }

    pub fn click(&mut self, rules: &Rules, cell: Cell) -> Result<Move, Refusal> {
        match (self.hand, self.ship_at(cell), self.next_ship(rules)) {
            (Hand::Anchored(anchor), ..) if anchor == cell => Ok(self.release()),
            (Hand::Holding(held, Grip::Fresh), ..) if held == cell => self.turn(rules),
            (Hand::Empty | Hand::Holding(_, Grip::Fresh | Grip::Turned), Some(other), _)
                if self.held() != Some(other) =>
            {
                self.hand = Hand::Holding(cell, Grip::Fresh);
                Ok(Move::PickedUp(other.0))
            }
            (Hand::Empty, None, None) => Err(Refusal::NothingHeld),
            (Hand::Empty, None, Some(ship)) if rules.ships()[ship] > 1 => {
                self.check_start(rules, ship, cell)?;
                self.hand = Hand::Anchored(cell);
                Ok(Move::Anchored)
            }
            _ => self.put(rules, cell),
        }
    }

    /// Starts a drag: of the ship on this cell, or from the next ship's first cell to its last.
    pub fn grab(&mut self, rules: &Rules, cell: Cell) -> Result<Move, Refusal> {
        self.release();
        let moved = self.click(rules, cell)?;
        if self.held().is_some() {
            self.hand = Hand::Holding(cell, Grip::Dragged);
        }
        Ok(moved)
    }

    fn put(&mut self, rules: &Rules, cell: Cell) -> Result<Move, Refusal> {
        let (ship, place) = self.proposal(rules, cell)?;
        self.check(rules, ship, place).map_err(Refusal::Illegal)?;
        (self.places[ship], self.hand) = (Some(place), Hand::Empty);
        Ok(Move::Put(ship, place))
    }

    /// Ends a drag. A ship is let go of, whether or not it may lie there. A first cell stays chosen.
    pub fn drop_at(&mut self, rules: &Rules, cell: Option<Cell>) -> Result<Move, Refusal> {
        let dropped = match (self.hand, cell, self.held()) {
            (Hand::Empty, ..) => Ok(Move::Released),
            (Hand::Anchored(anchor), ..) if cell.is_none_or(|cell| cell == anchor) => {
                Ok(Move::Anchored)
            }
            (_, Some(cell), _) => self.put(rules, cell),
            (_, None, held) => Err(Refusal::Illegal(FleetError::OffBoard {
                ship: held.map_or(0, |(ship, _)| ship),
            })),
        };
        if self.held().is_some() {
            self.release();
        }
        dropped
    }

    pub fn release(&mut self) -> Move {
        self.hand = Hand::Empty;
        Move::Released
    }

    /// Turns the held ship about the cell it is held by, sliding it through that cell as little as needed.
    pub fn turn(&mut self, rules: &Rules) -> Result<Move, Refusal> {
        let (Hand::Holding(grip, how), Some((ship, old))) = (self.hand, self.held()) else {
            return Err(Refusal::NothingHeld);
        };
        let turned = (0..old.length())
            .filter_map(|step| {
                Some((
                    step,
                    through(grip, step, old.length(), old.direction().turned())?,
                ))
            })
            .filter(|&(_, place)| self.check(rules, ship, place).is_ok())
            .min_by_key(|(step, _)| step.abs_diff(step_of(old, grip)));
        let (_, place) = turned.ok_or(Refusal::NoRoomToTurn(ship))?;
        self.places[ship] = Some(place);
        self.hand = Hand::Holding(
            grip,
            if how == Grip::Fresh {
                Grip::Turned
            } else {
                how
            },
        );
        Ok(Move::Put(ship, place))
    }

    /// Tries the click on a copy, so that what is shown is what will happen.
    pub fn preview(&self, rules: &Rules, cell: Cell) -> Option<Preview> {
        let tried = self.clone().click(rules, cell);
        let cells = match (tried, self.proposal(rules, cell)) {
            (
                Ok(Move::PickedUp(_) | Move::Released)
                | Err(Refusal::NothingHeld | Refusal::NoRoomToTurn(_)),
                _,
            ) => {
                return None;
            }
            (Ok(Move::Put(_, place)), _) | (Err(_), Ok((_, place))) => place.iter().collect(),
            _ => vec![cell],
        };
        Some(Preview {
            cells,
            legal: tried.is_ok(),
        })
    }

    /// Where the other end of a ship may lie that has one end at `anchor`.
    pub fn far_ends(&self, rules: &Rules, ship: usize, anchor: Cell) -> Vec<Cell> {
        let reach = rules.ships()[ship] as i8 - 1;
        let ends = [(0, reach), (reach, 0), (0, -reach), (-reach, 0)]
            .map(|(rows, cols)| anchor.offset(rows, cols));
        let legal = |&end: &Cell| {
            Place::between(anchor, end).is_some_and(|place| self.check(rules, ship, place).is_ok())
        };
        ends.into_iter().flatten().filter(legal).collect()
    }

    pub fn placed(&self) -> impl Iterator<Item = (usize, Place)> {
        self.places
            .iter()
            .enumerate()
            .filter_map(|(ship, place)| Some((ship, (*place)?)))
    }

    fn check_start(&self, rules: &Rules, ship: usize, cell: Cell) -> Result<(), Refusal> {
        if self.far_ends(rules, ship, cell).is_empty() {
            Err(Refusal::NoRoom(ship))
        } else {
            Ok(())
        }
    }

    fn proposal(&self, rules: &Rules, cell: Cell) -> Result<(usize, Place), Refusal> {
        if let (Hand::Holding(grip, _), Some((ship, old))) = (self.hand, self.held()) {
            let moved = through(cell, step_of(old, grip), old.length(), old.direction());
            return Ok((
                ship,
                moved.ok_or(Refusal::Illegal(FleetError::OffBoard { ship }))?,
            ));
        }
        let ship = self.next_ship(rules).ok_or(Refusal::NothingHeld)?;
        let anchor = if let Hand::Anchored(anchor) = self.hand {
            anchor
        } else {
            cell
        };
        let crooked = Refusal::Illegal(FleetError::Shape {
            ship,
            length: rules.ships()[ship],
        });
        Ok((ship, Place::between(anchor, cell).ok_or(crooked)?))
    }
}

fn step_of(place: Place, cell: Cell) -> u8 {
    (cell.row - place.start().row) + (cell.col - place.start().col)
}

/// The place that has `cell` so many steps from its start.
fn through(cell: Cell, step: u8, length: u8, direction: Direction) -> Option<Place> {
    let back = -(step as i8);
    let start = if direction == Direction::Across {
        cell.offset(0, back)
    } else {
        cell.offset(back, 0)
    };
    Some(Place::new(start?, length, direction))
}
