//! How much may be posted to one relay. Its limit is unknown until it refuses.

use std::collections::VecDeque;

use super::{SECOND, back_off};
use crate::frame::Refusal;

/// A minute, and a little for the way there.
const WINDOW: u64 = 62 * SECOND;
/// The lowest limit that a public relay is known to have, in posts a minute from one address.
const STRICTEST_LIMIT: usize = 8;
/// No choice depends on a higher count.
const MOST_COUNTED: usize = 1000;
const LONGEST_REST: u64 = 3600 * SECOND;

#[derive(Default)]
pub struct Allowance {
    /// When each post was made. The friend's count too, since the two may share an address.
    posts: VecDeque<u64>,
    /// The load at which to stop, once the relay has said that it has a limit.
    limit: Option<usize>,
    refusals: usize,
    rest_until: u64,
}

impl Allowance {
    pub fn count_post(&mut self, now: u64) {
        self.posts.truncate(MOST_COUNTED);
        self.posts.push_front(now);
    }

    /// The posts of the last minute.
    pub fn load(&self, now: u64) -> usize {
        self.posts.partition_point(|&post| post + WINDOW > now)
    }

    pub fn is_resting(&self, now: u64) -> bool {
        now < self.rest_until
    }

    pub fn permits_post(&self, now: u64) -> bool {
        !self.is_resting(now) && self.limit.is_none_or(|limit| self.load(now) < limit)
    }

    /// Whether it has just taken far more than a strict relay would.
    pub fn is_generous(&self, now: u64) -> bool {
        self.limit.is_none() && self.load(now) > 2 * STRICTEST_LIMIT
    }

    pub fn note_success(&mut self) {
        self.refusals = 0;
    }

    pub fn note_refusal(&mut self, refusal: Refusal, now: u64) {
        // Posts that were already on their way are refused for the same reason.
        if self.is_resting(now) {
            return;
        }
        let first_rest = match refusal {
            Refusal::TooFast => 20 * SECOND,
            Refusal::Unwelcome => 300 * SECOND,
            Refusal::Other => 5 * SECOND,
        };
        self.rest_until = now + back_off(first_rest, self.refusals, LONGEST_REST);
        self.refusals += 1;
        if refusal == Refusal::TooFast {
            // One less than it took leaves room for a post that crosses the friend's. A low count only means that
            // others at this address have used the rest.
            self.limit = Some(self.load(now).saturating_sub(2).max(STRICTEST_LIMIT - 1));
        }
    }
}
