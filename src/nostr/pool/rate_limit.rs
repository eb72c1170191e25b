//! Keeps under one relay's rate limit, by counting events in a sliding window.
//!
//! No limit is assumed until the relay rejects an event as `rate-limited`.

use std::collections::VecDeque;

use super::{SECOND, exponential_backoff};
use crate::frame::RejectReason;

/// Relays count events over a minute. The two extra seconds allow for network delay.
const WINDOW: u64 = 62 * SECOND;
/// The lowest limit that a public relay is known to have, in events a minute from one address.
const STRICTEST_KNOWN_LIMIT: usize = 8;
/// Older events are forgotten, since no decision depends on a higher count.
const MAX_RECORDED_EVENTS: usize = 1000;
pub const MAX_COOLDOWN: u64 = 3600 * SECOND;

#[derive(Default)]
pub struct RateLimit {
    /// The time at which each event was published, newest first. The peer's events count too,
    /// because the two players may share an IP address.
    event_times: VecDeque<u64>,
    /// The load at which publishing stops. It is `None` until the relay has shown that it has a limit.
    max_load: Option<usize>,
    consecutive_rejections: usize,
    /// Nothing is published before this time. A rejection sets it.
    cooldown_until: u64,
}

impl RateLimit {
    pub fn record_event(&mut self, now: u64) {
        self.event_times.truncate(MAX_RECORDED_EVENTS);
        self.event_times.push_front(now);
    }

    /// Returns the relay's load: the number of events published to it in the last minute.
    pub fn load(&self, now: u64) -> usize {
        self.event_times
            .partition_point(|&time| time + WINDOW > now)
    }

    pub fn is_cooling_down(&self, now: u64) -> bool {
        now < self.cooldown_until
    }

    pub fn allows_publishing(&self, now: u64) -> bool {
        if self.is_cooling_down(now) {
            return false;
        }
        self.max_load
            .is_none_or(|max_load| self.load(now) < max_load)
    }

    /// Returns whether the relay has just accepted far more events than a strict relay would.
    pub fn seems_unlimited(&self, now: u64) -> bool {
        self.max_load.is_none() && self.load(now) > 2 * STRICTEST_KNOWN_LIMIT
    }

    pub fn record_success(&mut self) {
        self.consecutive_rejections = 0;
    }

    /// Publishes nothing for this long, or for longer if a cooldown is already running.
    pub fn cool_down(&mut self, duration: u64, now: u64) {
        self.cooldown_until = self.cooldown_until.max(now + duration);
    }

    /// Starts a cooldown, and returns its length. If the relay said `rate-limited`, it also estimates its limit.
    pub fn record_rejection(&mut self, reason: RejectReason, now: u64) -> u64 {
        let first_cooldown = match reason {
            RejectReason::RateLimited | RejectReason::WrongDate | RejectReason::Fault => {
                20 * SECOND
            }
            RejectReason::Restricted => 300 * SECOND,
        };
        let cooldown =
            exponential_backoff(first_cooldown, self.consecutive_rejections, MAX_COOLDOWN);
        self.cool_down(cooldown, now);
        self.consecutive_rejections += 1;

        if reason == RejectReason::RateLimited {
            // A low count only means that others at this address have used up the rest of the limit.
            let accepted = self.load(now).saturating_sub(1);
            let estimated_limit = accepted.max(STRICTEST_KNOWN_LIMIT);
            // Leave room for one event that the peer publishes at the same moment.
            self.max_load = Some(estimated_limit - 1);
        }
        cooldown
    }
}
