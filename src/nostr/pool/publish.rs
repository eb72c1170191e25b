//! Decides when a channel's message is published, and to which relay.
//!
//! A new message goes at once to one relay: of those that the peer listens to, the one with the lowest
//! load, which is its number of events in the last minute. That spreads a game evenly over the relays
//! that both players reach, so it stays under every rate limit for as long as that is possible.
//!
//! If it is in doubt where the peer listens, and a second brings no word from them, the message is
//! *hedged*: it goes to all the other relays at once. Otherwise, while no newer message comes, *extra
//! copies* go to them one at a time.

use super::channel_state::{ChannelState, OutgoingMessage};
use super::relay::{Health, Relay};
use super::subscription::Subscription;
use super::{SECOND, exponential_backoff};

/// The delay before each extra copy. A fast game replaces its messages sooner than this, so copies use
/// none of its rate limit.
const EXTRA_COPY_DELAY: u64 = 5 * SECOND;
/// The delay before a message is hedged. It leaves time for the peer's answer, which ends the doubt.
const HEDGE_DELAY: u64 = SECOND;
/// An extra copy goes only to a relay whose load is below this.
const LIGHT_LOAD: usize = 3;
/// A hedged message goes to a relay up to this load, and beyond it only if the peer has been there.
const HEAVY_LOAD: usize = 6;
const MAX_REPUBLISH_DELAY: u64 = 60 * SECOND;

/// The order of preference among relays. Fields are compared from the top, and the lowest rank wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It is `false` for a relay that the peer listens to, unless the last event failed there.
    may_miss_peer: bool,
    health: Health,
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

    let is_hedging = needs_hedging(channel, message, relays, now);
    let is_urgent = is_flushing || is_hedging;

    let is_waiting_for_confirmation = channel.subscriptions().any(|subscription| {
        subscription.is_confirming(message.hash) && !subscription.is_confirmation_overdue(now)
    });
    if is_waiting_for_confirmation && !is_urgent {
        return None;
    }

    let is_extra_copy = channel.subscriptions().any(|subscription| {
        subscription.has_stored(message.hash)
            || (is_urgent && subscription.is_confirming(message.hash))
    });
    let mut delay = republish_delay(message, channel.subscriptions().len());
    if is_extra_copy && !is_urgent {
        delay = delay.max(EXTRA_COPY_DELAY);
    }
    if now < message.waiting_since + delay {
        return None;
    }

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
        let peer_listens = channel.peer_listens_to(&relay.url);
        let load = relay.rate_limit.load(now);
        let has_room = if is_hedging {
            peer_listens || load <= HEAVY_LOAD
        } else {
            load < LIGHT_LOAD
        };
        if is_extra_copy && !has_room && !relay.rate_limit.seems_unlimited(now) {
            continue;
        }
        let rank = Rank {
            may_miss_peer: !peer_listens || relay.health == Health::Failed,
            health: relay.health,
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

/// Returns whether the message has been out for a second, and may be on no relay that the peer listens to now.
fn needs_hedging(
    channel: &ChannelState,
    message: &OutgoingMessage,
    relays: &[Relay],
    now: u64,
) -> bool {
    let out_since = message.first_published_at.unwrap_or(message.waiting_since);
    let is_on_a_relay_of_the_peer =
        channel
            .with_subscriptions(relays)
            .any(|(relay, subscription)| {
                let has_copy = subscription.has_stored(message.hash)
                    || subscription.is_confirming(message.hash);
                has_copy && channel.peer_listens_to(&relay.url)
            });
    let will_arrive = is_on_a_relay_of_the_peer && channel.has_news_of_peer_at(out_since);
    now >= out_since + HEDGE_DELAY && !will_arrive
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
