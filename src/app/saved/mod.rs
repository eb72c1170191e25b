//! What outlives the page: saved games, the record, export files and shared links. docs/saved-data.md has the format.
//!
//! Each kind of document has a file here, with its version, its shape in JSON and its migrations.

mod advisor;
mod document;
mod duel;
pub mod export;
mod game;
mod games;
mod inherit;
mod kept;
mod result;
mod results;
mod settings;
mod setup;
pub mod share;
pub mod spelling;
mod store;

pub use document::{Document, Unreadable};
pub use games::{Merged, game_name};
pub use kept::Kept;
pub use store::{Storage, StorageError, Store, Trouble};

/// The name of the settings in the store. Release 1 touches no name that starts with `data.`.
pub const SETTINGS: &str = "data.settings";
/// The name of the advisor's notebook in the store.
pub const ADVISOR: &str = "data.advisor";
