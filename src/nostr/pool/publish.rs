//! Decides when a channel's message is published, and to which relay.
//!
//! A new message goes at once to one relay: the one with the lowest load, which is its number of
//! events in the last minute. That spreads a game evenly over its relays, so it stays under every rate
//! limit for as long as that is possible, and is never slowed by a limit that a relay does not have.
//!
//! While no newer message comes, *extra copies* go to the other relays, one at a time.

use super::channel_state::{ChannelState, OutgoingMessage};
use super::relay::{Health, Relay};
use super::subscription::Subscription;
use super::{SECOND, exponential_backoff};

/// The delay before each extra copy. A fast game replaces its messages sooner than this, so copies use
/// none of its rate limit.
const EXTRA_COPY_DELAY: u64 = 5 * SECOND;
/// An extra copy goes only to a relay whose load is below this.
const LIGHT_LOAD: usize = 3;
/// Up to this load, there is room to favour a relay where the peer has been seen.
const HEAVY_LOAD: usize = 6;
/// A relay where the peer has not been seen is ranked as if its load were this much higher.
const UNSEEN_PEER_PENALTY: usize = 2;
const MAX_REPUBLISH_DELAY: u64 = 60 * SECOND;

/// The order of preference among relays. Fields are compared from the top, and the lowest rank wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    health: Health,
    /// It is `false` for a relay that would bring the peer a message that they may have missed.
    is_optional: bool,
    load_with_penalty: usize,
    load: usize,
    tie_break: usize,
}

/// Returns the index of the relay to publish the channel's message to, or `None` if it should not be
/// published now. With `is_flushing`, it waits neither for confirmations nor between extra copies.
pub fn choose_relay(
    channel: &ChannelState,
    relays: &[Relay],
    is_flushing: bool,
    now: u64,
) -> Option<usize> {
    let message = channel.publishable_message()?;

    let is_waiting_for_confirmation = channel.subscriptions().any(|subscription| {
        subscription.is_confirming(message.hash) && !subscription.is_confirmation_overdue(now)
    });
    if is_waiting_for_confirmation && !is_flushing {
        return None;
    }

    let has_copy = |subscription: &Subscription| {
        subscription.has_stored(message.hash)
            || (is_flushing && subscription.is_confirming(message.hash))
    };
    let is_extra_copy = channel.subscriptions().any(has_copy);
    let mut delay = republish_delay(message, channel.subscriptions().len());
    if is_extra_copy && !is_flushing {
        delay = delay.max(EXTRA_COPY_DELAY);
    }
    if now < message.waiting_since + delay {
        return None;
    }

    let is_on_a_relay_of_the_peer = channel
        .subscriptions()
        .any(|subscription| has_copy(subscription) && subscription.has_seen_peer);
    let peer_may_miss_it = is_extra_copy && !is_on_a_relay_of_the_peer;
    // The two players break ties differently, so that messages sent at the same moment go to
    // different relays.
    let tie_break_offset: usize = channel.own_public_key.bytes().map(usize::from).sum();

    let mut candidates = Vec::new();
    for (index, relay) in relays.iter().enumerate() {
        let Some(subscription) = channel.subscription(&relay.url) else {
            continue;
        };
        if !lacks_message(subscription, message) || !relay.rate_limit.allows_publishing(now) {
            continue;
        }
        let is_needed_by_peer = peer_may_miss_it && subscription.has_seen_peer;
        if is_extra_copy && !has_room_for_extra_copy(relay, is_needed_by_peer, now) {
            continue;
        }
        let load = relay.rate_limit.load(now);
        let penalty = if subscription.has_seen_peer {
            0
        } else {
            UNSEEN_PEER_PENALTY
        };
        let rank = Rank {
            health: relay.health,
            is_optional: !is_needed_by_peer,
            load_with_penalty: (load + penalty).min(HEAVY_LOAD),
            load,
            tie_break: (index + tie_break_offset) % relays.len(),
        };
        candidates.push((rank, index));
    }
    let (_, best_index) = candidates.into_iter().min()?;
    Some(best_index)
}

/// Returns whether the relay is known not to have the message, and is not about to get it.
fn lacks_message(subscription: &Subscription, message: &OutgoingMessage) -> bool {
    subscription.is_synced
        && !subscription.has_stored(message.hash)
        && !subscription.is_confirming(message.hash)
}

fn has_room_for_extra_copy(relay: &Relay, is_needed_by_peer: bool, now: u64) -> bool {
    if relay.rate_limit.seems_unlimited(now) {
        return true;
    }
    let load = relay.rate_limit.load(now);
    if is_needed_by_peer {
        load <= HEAVY_LOAD
    } else {
        load < LIGHT_LOAD
    }
}

/// Returns the backoff for a message that has been published more often than there are relays. That
/// happens when relays keep losing it, or another device keeps replacing it.
fn republish_delay(message: &OutgoingMessage, relay_count: usize) -> u64 {
    if message.publish_count <= relay_count {
        return 0;
    }
    let earlier_repeats = message.publish_count - relay_count - 1;
    exponential_backoff(SECOND, earlier_repeats, MAX_REPUBLISH_DELAY)
}
