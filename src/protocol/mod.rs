//! The protocol of an online game. It has no socket, cipher, clock or storage in it. docs/protocol.md has the format.
//!
//! Each player has one [`Message`], which holds all their moves and only grows. So it does not matter how often, or in
//! what order, messages arrive. An [`OnlineGame`] holds both messages, and its [`OnlineState`] is derived from them.

mod ending;
mod game;
pub mod invitation;
mod message;
mod move_log;
mod state;

pub use ending::{End, Forfeit};
pub use game::{Custody, Medium, OnlineGame, Restored};
pub use invitation::Invitation;
pub use message::{Message, MessageError, Phrase};
pub use state::OnlineState;
