//! The nouns that the modes share: a game from placing to the end, who sits at it, and what is kept of it.

mod aim;
mod appraisal;
mod date;
mod deal;
mod distant;
mod draft;
pub mod duel;
mod mission;
mod notebook;
mod origin;
mod placing;
mod record;
mod results;
mod seal;
mod seat;
mod seeds;
mod session;
mod setup;

pub use aim::Aim;
pub use appraisal::{Appraisal, Habit};
pub use date::{Date, Moment};
pub use distant::{Correspondence, DISTANT_ID};
pub use draft::{Draft, Grip, Hand, Move, Preview, Refusal};
pub use mission::{Captain, Lesson, Merits, Mission, Plan};
pub use notebook::{Entry, Notebook, Readings, Salvo, Sheet, Word};
pub use origin::{Origin, Score, Verdict};
pub use placing::{Other, Placing};
pub use record::{Memory, Record, Totals};
pub use results::{Finished, Replay};
pub use seal::Seal;
pub use seat::{Computer, Seat, Seats};
pub use seeds::{Entropy, Seeds, daily_fleet, sha256};
pub use session::{Phase, Session, Stage};
pub use setup::{First, Opponent, RulesProblem, Setup};
