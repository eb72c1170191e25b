//! Who plays each side of a game.

use std::ops::{Index, IndexMut};

use super::{Captain, Opponent, Origin};
use crate::app::job::Job;
use crate::engine::Level;
use crate::model::{Fleet, Intel, Order, Side};

/// Who plays one side of a game.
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

/// All that decides the computer's moves. It is fixed when the game begins, so a reload cannot change them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub seed: u32,
    /// The player's earlier fleets, from which the Admiral learns.
    pub past: Vec<Fleet>,
    /// The character whom the computer plays, in a mission.
    pub captain: Option<Captain>,
}

impl Computer {
    /// Returns the job that chooses the computer's next volley of `count` shots.
    pub fn aim_job(&self, intel: &Intel, count: usize, level: Level) -> Job {
        Job::Aim {
            intel: intel.clone(),
            level,
            seed: self.seed,
            count,
            past: self.past.clone(),
        }
    }

    /// Returns the engine's order, unless the captain's bias makes them search somewhere else.
    pub fn apply_bias(&self, order: Order, intel: &Intel) -> Order {
        if let Order::Shots(cells) = &order
            && let Some(bias) = self.captain.and_then(Captain::bias)
            && let Some(biased_cells) = bias.search(intel, cells.len(), self.seed)
        {
            return Order::Shots(biased_cells);
        }
        order
    }
}

impl Seat {
    /// Returns whether a person at this device plays this side.
    pub fn is_local_player(&self) -> bool {
        matches!(self, Seat::You | Seat::Player { .. })
    }

    /// Returns whether this is one of two people who take turns at this device.
    pub fn shares_device(&self) -> bool {
        matches!(self, Seat::Player { .. })
    }

    /// Returns whether this is the Admiral, who learns the player's habits from their earlier games.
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

/// The two seats, indexed by side. A player who is alone at the device is [`Side::First`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats([Seat; 2]);

impl Seats {
    /// Makes the seats for a choice of opponent. A computer is given its seed and its memory later.
    pub fn new(opponent: Opponent, names: &[String; 2]) -> Seats {
        let second = match opponent {
            Opponent::None => Seat::Nobody,
            Opponent::Computer(level) => Seat::Computer(Computer {
                level,
                seed: 0,
                past: Vec::new(),
                captain: None,
            }),
            Opponent::Online | Opponent::ByMessage => Seat::Online {
                name: names[1].clone(),
            },
            Opponent::SameDevice => return Seats(names.clone().map(|name| Seat::Player { name })),
        };
        Seats([Seat::You, second])
    }

    /// Puts a mission's captain in the computer's seat.
    pub fn for_origin(mut self, origin: Origin) -> Seats {
        if let Some(computer) = self.computer_mut() {
            computer.captain = origin.captain();
        }
        self
    }

    /// Returns the names that people gave themselves. Any other seat has an empty name.
    pub fn names(&self) -> [String; 2] {
        self.0.each_ref().map(|seat| match seat {
            Seat::Player { name } | Seat::Online { name } => name.clone(),
            Seat::You | Seat::Computer(_) | Seat::Nobody => String::new(),
        })
    }

    pub fn computer(&self) -> Option<&Computer> {
        self.0.iter().find_map(|seat| match seat {
            Seat::Computer(computer) => Some(computer),
            _ => None,
        })
    }

    pub fn computer_mut(&mut self) -> Option<&mut Computer> {
        self.0.iter_mut().find_map(|seat| match seat {
            Seat::Computer(computer) => Some(computer),
            _ => None,
        })
    }

    /// Returns whether nobody fires back.
    pub fn are_solo(&self) -> bool {
        self.0.contains(&Seat::Nobody)
    }

    /// Returns the side whose shots a result counts: the player or, between two people on one device, the winner.
    pub fn scored_side(&self, winner: Side) -> Side {
        if self[winner].is_local_player() {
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
