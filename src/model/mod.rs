//! The rules of the game: boards, fleets, shots, turn order, and what a shooter has been told.
//!
//! The serde form of these types exists so that a job and its result can cross to a worker of the same build. It is
//! not a stable format, and reading it skips most of the constructors' checks. Do not store it, or read it from an
//! untrusted source.
//!
//! ```
//! use battleship::model::{Cell, Fleet, Game, Preset, Side};
//!
//! let rules = Preset::Classic.rules();
//! let fleets = [Fleet::shuffled(&rules, 1)?, Fleet::shuffled(&rules, 2)?];
//! let mut game = Game::new(rules, fleets, Side::First)?;
//! game.fire(&[Cell::new(4, 4)])?;
//! assert_eq!(game.turn(), Side::Second);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_set;
mod fleet;
mod game;
mod history;
mod intel;
pub(crate) mod limits;
mod notation;
mod packing;
mod place;
mod preset;
mod rules;
mod shot;
mod shuffle;
mod weapon;

pub use cell::Cell;
pub use cell_set::CellSet;
pub(crate) use fleet::check_place;
pub use fleet::{Fleet, FleetError};
pub use game::{FireError, Game, Side, Volley};
#[doc(hidden)]
pub use history::History;
pub use intel::{Intel, IntelError};
pub(crate) use notation::fold_case_and_width;
pub use notation::{Alphabet, Notation, ParseError};
pub use packing::FitError;
pub use place::{Direction, Place};
pub use preset::Preset;
pub(crate) use rules::Handicap;
pub use rules::{Letters, Naming, Rules, RulesError, RulesSetup, Turn};
pub use shot::{Answer, Shot};
#[doc(hidden)]
pub use weapon::Order;
pub use weapon::{Edge, Sounding, Stock, Strike, Weapon};
