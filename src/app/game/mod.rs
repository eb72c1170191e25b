//! A game at the table, from placing to the end, and who plays it. Start with [`Session`].

mod aim;
mod by_message;
mod date;
mod draft;
mod mission;
mod new;
mod online;
mod origin;
mod placing;
mod seal;
mod seat;
mod seeds;
mod session;
mod setup;
mod state;

pub use crate::players::First;
pub use aim::Aim;
pub use by_message::{
    LastGame, MESSAGE_ID_PREFIX, MessageMatch, MessageReply, MessageStage, is_race, orders_of,
};
pub use date::{Date, Moment, day_before, is_today_or_yesterday, parse_date, streak};
pub use draft::{DraftChange, DraftError, FleetDraft, Grip, PlacementPreview, Selection};
pub use mission::{Captain, Mission};
pub use online::{ONLINE_ID_PREFIX, OnlineMatch};
pub use origin::{ChallengeScore, GameResult, Origin};
pub use placing::{OtherFleet, Placing};
pub use seal::Seal;
pub use seat::{Computer, Seat, Seats};
pub use seeds::{Randomness, Seeds, daily_fleet};
pub use session::{Phase, Session};
pub use setup::{Opponent, Setup};
pub use state::{LocalMatch, Match};
