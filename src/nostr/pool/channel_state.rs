//! The pool's state for one channel: the message to send, the messages received and the delivery status.

use super::recent_set::RecentSet;
use super::relay::Relay;
use super::subscription::{StoredMessage, Subscription};
use super::{Channel, Delivery, Now, Output, SECOND};
use crate::MAX_TEXT_BYTES;
use crate::crypto::{self, Hash, KeyPair};
use crate::event::{Event, EventCodec};

/// A new channel waits this long at most for its relays to send their stored events.
const MAX_CONNECTING_TIME: u64 = 5 * SECOND;
/// Once one relay has sent its stored events, the others get only this much longer.
const SLOW_RELAY_GRACE: u64 = 3 * SECOND / 2;
/// Events are dated this far in the past. Each must be a second later than the last, so a fast game
/// runs ahead of the clock, and relays reject dates in the future far sooner than dates in the past.
const BACKDATE_SECONDS: u64 = 600;

/// The peer's list of relays is trusted for this long after they wrote it. They may since have changed networks.
const PEER_NEWS_LIFETIME: u64 = 60 * SECOND;

pub struct ChannelState {
    /// The channel as the page last described it.
    channel: Channel,
    codec: EventCodec,
    key_pair: KeyPair,
    pub own_public_key: String,
    /// The URL of each of the channel's relays, with the subscription to it.
    subscriptions: Vec<(String, Subscription)>,
    outgoing: Option<OutgoingMessage>,
    /// The last time that the text changed, a new message arrived or the pool was woken.
    pub last_active_at: u64,
    /// The time at which `Delivery::Connecting` ends at the latest. It is `None` once it has ended.
    connecting_deadline: Option<u64>,
    reported_delivery: Option<Delivery>,
    peer_news: Option<PeerNews>,
    /// The messages that have been reported or published, so that none is reported twice.
    seen_messages: RecentSet<Hash, 2048>,
    /// The events whose signatures need not be verified when another relay sends them again.
    verified_event_ids: RecentSet<Hash, 64>,
}

/// This player's latest message, which the relays should store.
pub struct OutgoingMessage {
    pub hash: Hash,
    /// The number of times that it has been published since the channel was last active.
    pub publish_count: usize,
    /// The time at which it was written or last published. Delays are counted from here.
    pub waiting_since: u64,
    /// The time at which this page first published it.
    pub first_published_at: Option<u64>,
}

/// What the peer's latest event says about how to reach them.
struct PeerNews {
    author: String,
    /// The URLs of the relays that they were connected to. A page of release 2 does not list them.
    relays: Option<Vec<String>>,
    /// The time until which that list is trusted.
    fresh_until: u64,
}

/// What a channel found a received event to be.
pub enum ReceivedEvent {
    /// It belongs to another game, or its author is not one of the players.
    Unrelated,
    /// It decrypts, but its id or signature is wrong.
    Forged,
    FromSelf(StoredMessage),
    FromPeer,
}

impl ChannelState {
    /// Returns a state with no subscriptions and no message. [`ChannelState::update`] adds them.
    pub fn new(channel: &Channel, now: u64) -> ChannelState {
        let key_pair = KeyPair::new(&channel.signer);
        ChannelState {
            channel: Channel {
                text: None,
                ..channel.clone()
            },
            codec: EventCodec::new(&channel.secret),
            own_public_key: key_pair.public_key_hex(),
            key_pair,
            subscriptions: Vec::new(),
            outgoing: None,
            last_active_at: now,
            connecting_deadline: Some(now + MAX_CONNECTING_TIME),
            reported_delivery: None,
            peer_news: None,
            seen_messages: RecentSet::default(),
            verified_event_ids: RecentSet::default(),
        }
    }

    /// Returns whether `channel` has the id and keys that this state was made for.
    pub fn is_for(&self, channel: &Channel) -> bool {
        self.channel.id == channel.id
            && self.channel.secret == channel.secret
            && self.channel.signer == channel.signer
    }

    /// Applies any change in the channel's relays, peer or text.
    pub fn update(&mut self, channel: Channel, now: u64) {
        self.subscriptions
            .retain(|(url, _)| channel.relays.contains(url));
        for url in &channel.relays {
            if !self.uses_relay(url) {
                self.subscriptions.push((url.clone(), Subscription::new()));
            }
        }
        if channel.peer != self.channel.peer {
            self.query_all_relays();
            self.peer_news
                .take_if(|news| Some(&news.author) != channel.peer.as_ref());
        }
        if channel.text != self.channel.text {
            self.outgoing = channel.text.as_ref().map(|text| OutgoingMessage {
                hash: message_hash(&self.own_public_key, text),
                publish_count: 0,
                waiting_since: now,
                first_published_at: None,
            });
            self.last_active_at = now;
        }
        self.channel = channel;
    }

    pub fn wake(&mut self, now: u64) {
        self.query_all_relays();
        self.mark_active(now);
    }

    pub fn topic(&self) -> &str {
        &self.codec.topic
    }

    pub fn peer(&self) -> Option<&str> {
        self.channel.peer.as_deref()
    }

    /// Returns whether the peer was connected to the relay at `url` when they were last heard from.
    pub fn peer_listens_to(&self, url: &str) -> bool {
        match self
            .peer_news
            .as_ref()
            .and_then(|news| news.relays.as_ref())
        {
            Some(relays) => relays.iter().any(|relay| relay == url),
            None => self
                .subscription(url)
                .is_some_and(|subscription| subscription.has_seen_peer),
        }
    }

    /// Returns whether the peer has been heard from since this time, or shortly before it.
    pub fn has_news_of_peer_at(&self, time: u64) -> bool {
        self.peer_news
            .as_ref()
            .is_some_and(|news| time < news.fresh_until)
    }

    pub fn uses_relay(&self, url: &str) -> bool {
        self.subscription(url).is_some()
    }

    pub fn subscriptions(&self) -> impl ExactSizeIterator<Item = &Subscription> {
        self.subscriptions
            .iter()
            .map(|(_, subscription)| subscription)
    }

    pub fn subscription(&self, url: &str) -> Option<&Subscription> {
        let (_, subscription) = self.subscriptions.iter().find(|(key, _)| key == url)?;
        Some(subscription)
    }

    pub fn subscription_mut(&mut self, url: &str) -> Option<&mut Subscription> {
        let (_, subscription) = self.subscriptions.iter_mut().find(|(key, _)| key == url)?;
        Some(subscription)
    }

    /// Returns the outgoing message, unless the channel is still connecting or the text is too long.
    pub fn publishable_message(&self) -> Option<&OutgoingMessage> {
        if self.connecting_deadline.is_some() || self.is_text_too_long() {
            return None;
        }
        self.outgoing.as_ref()
    }

    /// Validates an event, with the cheapest checks first, and reports its message if that is new. An event that
    /// `is_live` has only just been published.
    pub fn receive(
        &mut self,
        event: &Event,
        is_live: bool,
        clocks: Now,
        outputs: &mut Vec<Output>,
    ) -> ReceivedEvent {
        let now = clocks.milliseconds;
        let is_from_self = event.pubkey == self.own_public_key;
        let may_be_from_peer = self.peer().is_none_or(|peer| peer == event.pubkey);
        if !is_from_self && !may_be_from_peer {
            return ReceivedEvent::Unrelated;
        }
        let Some(text) = self.codec.decrypt(event) else {
            return ReceivedEvent::Unrelated;
        };
        let Some(id) = event.verified_id() else {
            return ReceivedEvent::Forged;
        };
        if !self.verified_event_ids.contains(&id) && !event.has_valid_signature(&id) {
            return ReceivedEvent::Forged;
        }
        self.verified_event_ids.insert(id);

        let age = if is_live {
            0
        } else {
            clocks
                .unix_seconds
                .saturating_sub(BACKDATE_SECONDS)
                .saturating_sub(event.created_at)
        };
        let message_hash = message_hash(&event.pubkey, &text);
        let is_new = self.seen_messages.insert(message_hash);
        if is_new {
            outputs.push(Output::Message {
                id: self.channel.id.clone(),
                from: event.pubkey.clone(),
                text,
                age,
            });
            self.mark_active(now);
        }
        if !is_from_self {
            // A relay that was asked again may return a message that a live one has since replaced.
            if is_live || is_new {
                self.note_peers_event(event, age, now);
            }
            return ReceivedEvent::FromPeer;
        }
        ReceivedEvent::FromSelf(StoredMessage {
            message_hash,
            created_at: event.created_at,
        })
    }

    fn note_peers_event(&mut self, event: &Event, age: u64, now: u64) {
        let fresh_until = (now + PEER_NEWS_LIFETIME).saturating_sub(age.saturating_mul(SECOND));
        if self
            .peer_news
            .as_ref()
            .is_some_and(|news| news.fresh_until > fresh_until)
        {
            return;
        }
        self.peer_news = Some(PeerNews {
            author: event.pubkey.clone(),
            relays: self.codec.authors_relays(event, &self.channel.relays),
            fresh_until,
        });
    }

    /// Returns a new event of the outgoing message, and records it as published to the relay at `url`.
    pub fn create_event(&mut self, url: &str, now: Now) -> Option<Event> {
        // A relay replaces a stored event only with a later one.
        let earliest = self.subscription(url)?.latest_created_at.saturating_add(1);
        let created_at = now
            .unix_seconds
            .saturating_sub(BACKDATE_SECONDS)
            .max(earliest);

        let outgoing = self.outgoing.as_mut()?;
        let text = self.channel.text.as_ref()?;
        let message_hash = outgoing.hash;
        outgoing.publish_count += 1;
        outgoing.waiting_since = now.milliseconds;
        outgoing.first_published_at.get_or_insert(now.milliseconds);

        let connected = self
            .subscriptions
            .iter()
            .filter(|(_, subscription)| subscription.is_synced);
        let listening: Vec<&str> = connected.map(|(url, _)| url.as_str()).collect();
        let event = self
            .codec
            .encrypt(&self.key_pair, text, &listening, created_at);
        self.seen_messages.insert(message_hash);
        self.verified_event_ids.insert(event.verified_id()?);

        let subscription = self.subscription_mut(url)?;
        subscription.latest_created_at = created_at;
        subscription.on_published(event.id.clone(), message_hash, now.milliseconds);
        Some(event)
    }

    /// Works out the delivery status, and reports it if it has changed.
    pub fn update_delivery(&mut self, relays: &[Relay], now: u64, outputs: &mut Vec<Output>) {
        self.connecting_deadline = self.next_connecting_deadline(relays, now);
        let status = self.delivery(relays, now);
        if self.reported_delivery != Some(status) {
            self.reported_delivery = Some(status);
            outputs.push(Output::Delivery {
                id: self.channel.id.clone(),
                status,
            });
        }
    }

    /// Returns the time until which to wait for stored events, or `None` if the wait is over.
    fn next_connecting_deadline(&self, relays: &[Relay], now: u64) -> Option<u64> {
        let mut deadline = self.connecting_deadline?;
        if self.is_any_relay_synced() {
            deadline = deadline.min(now + SLOW_RELAY_GRACE);
        }
        let is_waiting_for_a_relay = self
            .with_subscriptions(relays)
            .any(|(relay, subscription)| !subscription.is_synced && !relay.is_down());
        if !is_waiting_for_a_relay || now >= deadline {
            return None;
        }
        Some(deadline)
    }

    fn delivery(&self, relays: &[Relay], now: u64) -> Delivery {
        if self.connecting_deadline.is_some() {
            return Delivery::Connecting;
        }
        if !self.is_any_relay_synced() {
            return Delivery::Unreachable;
        }
        let Some(outgoing) = &self.outgoing else {
            return Delivery::Delivered;
        };
        if self
            .subscriptions()
            .any(|subscription| subscription.has_stored(outgoing.hash))
        {
            return Delivery::Delivered;
        }
        let has_usable_relay = self
            .with_subscriptions(relays)
            .any(|(relay, subscription)| subscription.is_synced && relay.is_accepting_events(now));
        if has_usable_relay && !self.is_text_too_long() {
            Delivery::Sending
        } else if self
            .with_subscriptions(relays)
            .any(|(relay, _)| relay.blames_clock())
        {
            Delivery::WrongClock
        } else {
            Delivery::Unreachable
        }
    }

    /// Returns those of the pool's relays that this channel uses, each with its subscription.
    pub fn with_subscriptions<'a>(
        &'a self,
        relays: &'a [Relay],
    ) -> impl Iterator<Item = (&'a Relay, &'a Subscription)> {
        relays
            .iter()
            .filter_map(|relay| Some((relay, self.subscription(&relay.url)?)))
    }

    fn is_any_relay_synced(&self) -> bool {
        self.subscriptions()
            .any(|subscription| subscription.is_synced)
    }

    fn is_text_too_long(&self) -> bool {
        self.channel
            .text
            .as_ref()
            .is_some_and(|text| text.len() > MAX_TEXT_BYTES)
    }

    fn query_all_relays(&mut self) {
        for (_, subscription) in &mut self.subscriptions {
            subscription.needs_query = true;
        }
    }

    /// Records activity, which resets the backoff of both refreshing and republishing.
    fn mark_active(&mut self, now: u64) {
        self.last_active_at = now;
        if let Some(outgoing) = &mut self.outgoing {
            outgoing.publish_count = 0;
        }
    }
}

/// Identifies a message by its sender and text, whichever event carries it.
fn message_hash(sender: &str, text: &str) -> Hash {
    crypto::sha256(&[sender.as_bytes(), text.as_bytes()])
}
