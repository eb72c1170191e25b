//! Tests of the Nostr client. The relay pool is tested against fake relays, on a simulated clock.

mod delivery;
mod fake_relay;
mod hostile_relay;
mod link;
mod qr;
mod rate_limits;
mod simulation;
