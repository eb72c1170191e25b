//! The post's public functions, and the postman against simulated relays.

mod by_hand;
mod delivery;
mod hostile;
mod limits;
mod relay;
mod world;
