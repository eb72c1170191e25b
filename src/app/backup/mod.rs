//! Looking after the player's data as a whole: export, import, making room, and what earlier releases have left.

mod export;
pub mod file;
mod import;
mod make_room;
mod release_1;
mod set_aside;
mod settings;

pub(super) use export::export;
pub(super) use import::import;
pub(super) use make_room::ask_to_make_room;
pub use release_1::migrate_release_1;
pub use set_aside::recover_set_aside;
