//! What outlives the page: the store, its documents, and shared links. docs/saved-data.md has the formats.
//!
//! Each kind of document has a file, with its version, its shape in JSON and its migrations.

pub mod document;
mod game;
mod games;
mod merge;
mod message_game;
pub mod message_link;
pub mod moved_game;
mod online_game;
mod persisted;
mod placing;
mod result;
mod results;
mod settings;
mod setup;
pub mod share;
mod store;

pub use document::{Document, Unreadable};
pub use games::game_name;
pub use merge::Merged;
pub use persisted::Persisted;
pub use results::{ImportCounts, result_name};
pub use store::{Storage, StorageError, StorageWarning, Store};

/// The name of the settings in the store.
pub const SETTINGS: &str = "data.settings";
