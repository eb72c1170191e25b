//! What the page remembers: the game at hand, the player's choices, and the tools beside the game.

mod advisor;
mod date;
mod draft;
mod form;
mod record;
mod review;
mod seeds;
mod session;
mod settings;
mod setup;

pub use advisor::Advisor;
pub use date::{Date, Moment};
pub use draft::{Draft, Hand, Move, Refusal};
pub use form::{Form, FormField, Purpose};
pub use record::{Finished, Memory, Record, Totals};
pub use review::{Hunt, Review};
pub use seeds::{Entropy, Seeds, daily_fleet, sha256};
pub use session::{Origin, Other, Phase, Placing, Session, Slot, Stage};
pub use settings::{Confirm, Pace, Settings, Theme};
pub use setup::{First, Opponent, RulesProblem, Setup};
