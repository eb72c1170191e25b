//! What outlives the page: saved games, the record, export files and shared links. docs/saved-data.md has the format.

mod convert;
pub mod export;
mod format;
mod json;
pub mod share;
pub mod spelling;
mod store;

pub use convert::Document;
pub use store::{Storage, StorageError, Store, Trouble};

/// Why stored text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}
