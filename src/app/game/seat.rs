use std::ops::{Index, IndexMut};

use super::{Captain, Opponent, Origin};
use crate::app::job::Job;
use crate::engine::Level;
use crate::model::{Fleet, Intel, Order, Side};

/// Who plays one side of a game. What only one kind needs lives in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The one person at this device.
    You,
    /// One of two people who share this device. An empty name is shown as the player's number.
    Player {
        name: String,
    },
    Computer(Computer),
    /// A friend on another device.
    Online {
        name: String,
    },
    /// The side has a fleet, and never fires.
    Nobody,
}

/// What the computer plays by. All of it is fixed when the game begins, so a reload re-rolls nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub seed: u32,
    /// The player's earlier fleets.
    pub past: Vec<Fleet>,
    /// In a mission.
    pub captain: Option<Captain>,
}

impl Computer {
    /// What it asks the engine on its turn.
    pub fn aim_job(&self, intel: &Intel, count: usize, level: Level) -> Job {
        Job::Aim {
            intel: intel.clone(),
            level,
            seed: self.seed,
            count,
            past: self.past.clone(),
        }
    }

    /// What it does with the engine's answer. A captain may search in a way of their own.
    pub fn apply_bias(&self, advised: Order, intel: &Intel) -> Order {
        match (&advised, self.captain.and_then(Captain::bias)) {
            (Order::Shots(cells), Some(bias)) => bias
                .search(intel, cells.len(), self.seed)
                .map_or(advised, Order::Shots),
            _ => advised,
        }
    }
}

impl Seat {
    /// Whether a person at this device plays it.
    pub fn is_here(&self) -> bool {
        matches!(self, Seat::You | Seat::Player { .. })
    }

    /// Whether the device must be handed to it.
    pub fn shares_device(&self) -> bool {
        matches!(self, Seat::Player { .. })
    }

    /// Whether it learns the player's habits, and hides its fleet by them.
    pub fn learns(&self) -> bool {
        matches!(
            self,
            Seat::Computer(Computer {
                level: Level::Admiral,
                ..
            })
        )
    }
}

/// Both seats, by side. Whoever plays alone is [`Side::First`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats([Seat; 2]);

impl Seats {
    /// The one place where a choice of opponent becomes seats.
    pub fn new(opponent: Opponent, names: &[String; 2]) -> Seats {
        Seats(match opponent {
            Opponent::None => [Seat::You, Seat::Nobody],
            Opponent::Computer(level) => [
                Seat::You,
                Seat::Computer(Computer {
                    level,
                    seed: 0,
                    past: Vec::new(),
                    captain: None,
                }),
            ],
            Opponent::SameDevice => names.clone().map(|name| Seat::Player { name }),
            Opponent::Online => [
                Seat::You,
                Seat::Online {
                    name: names[1].clone(),
                },
            ],
        })
    }

    /// With a mission's captain in the computer's seat.
    pub fn for_origin(mut self, origin: Origin) -> Seats {
        if let Some(computer) = self.computer_mut() {
            computer.captain = origin.captain();
        }
        self
    }

    /// The names that people gave themselves.
    pub fn names(&self) -> [String; 2] {
        self.0.each_ref().map(|seat| {
            if let Seat::Player { name } | Seat::Online { name, .. } = seat {
                name.clone()
            } else {
                String::new()
            }
        })
    }

    pub fn computer(&self) -> Option<&Computer> {
        self.0.iter().find_map(|seat| {
            if let Seat::Computer(computer) = seat {
                Some(computer)
            } else {
                None
            }
        })
    }

    pub fn computer_mut(&mut self) -> Option<&mut Computer> {
        self.0.iter_mut().find_map(|seat| {
            if let Seat::Computer(computer) = seat {
                Some(computer)
            } else {
                None
            }
        })
    }

    /// Whether nobody fires back.
    pub fn are_solo(&self) -> bool {
        self.0.contains(&Seat::Nobody)
    }

    /// Whose shots a result counts: the player's or, between two people, the winner's.
    pub fn scorer(&self, winner: Side) -> Side {
        if self[winner].is_here() {
            winner
        } else {
            winner.other()
        }
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side.index()]
    }
}

impl IndexMut<Side> for Seats {
    fn index_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.0[side.index()]
    }
}
