//! Tracks what one relay has stored for one channel.

use super::SECOND;
use crate::crypto::Hash;

/// If a published event has not been confirmed after this long, another relay is tried.
const CONFIRM_TIMEOUT: u64 = 2 * SECOND;

/// One channel's subscription to one relay. It starts again whenever the connection is lost.
///
/// It has no `REQ` frame of its own, because a connection serves all channels with the same requests.
pub struct Subscription {
    /// Whether a query has fetched the channel's stored events from this relay. Until then nothing is
    /// published here, since it might overwrite a later message from another device.
    pub is_synced: bool,
    /// Whether the stored events should be fetched at the next chance.
    pub needs_query: bool,
    /// Whether the peer has published to this relay, and so probably listens to it.
    pub has_seen_peer: bool,
    /// The highest `created_at` of this player's events that the relay has sent or been sent.
    pub latest_created_at: u64,
    /// This player's message on the relay, as the last query found it.
    stored: Option<StoredMessage>,
    unconfirmed: Option<UnconfirmedEvent>,
    query: Option<QueryProgress>,
}

/// One of this player's own messages, as a relay returned it.
#[derive(Clone, Copy)]
pub struct StoredMessage {
    pub message_hash: Hash,
    pub created_at: u64,
}

/// An event that has been published, and that no query has looked for yet.
struct UnconfirmedEvent {
    event_id: String,
    message_hash: Hash,
    published_at: u64,
    /// Whether a query should find it by now, because the relay has accepted it or has had time to.
    should_be_stored: bool,
}

/// The state of a query that is under way.
struct QueryProgress {
    /// The newest of this player's messages that the query has returned so far.
    newest: Option<StoredMessage>,
    /// The hash of the unconfirmed message, if it should have been stored before the query began.
    expected: Option<Hash>,
}

/// What a query found out about an event that had been published.
pub enum Confirmation {
    Stored,
    Lost,
}

impl Subscription {
    pub fn new() -> Subscription {
        Subscription {
            is_synced: false,
            needs_query: true,
            has_seen_peer: false,
            latest_created_at: 0,
            stored: None,
            unconfirmed: None,
            query: None,
        }
    }

    /// Forgets all that the lost connection had found out. The dates that have been used still stand.
    pub fn restart(&mut self) {
        *self = Subscription {
            latest_created_at: self.latest_created_at,
            ..Subscription::new()
        };
    }

    /// Returns whether the last query found this message on the relay.
    pub fn has_stored(&self, message_hash: Hash) -> bool {
        self.stored
            .is_some_and(|stored| stored.message_hash == message_hash)
    }

    /// Returns whether this message has been published to the relay, and is not confirmed yet.
    pub fn is_confirming(&self, message_hash: Hash) -> bool {
        self.unconfirmed
            .as_ref()
            .is_some_and(|event| event.message_hash == message_hash)
    }

    pub fn is_confirmation_overdue(&self, now: u64) -> bool {
        self.unconfirmed
            .as_ref()
            .is_some_and(|event| now >= event.published_at + CONFIRM_TIMEOUT)
    }

    pub fn on_published(&mut self, event_id: String, message_hash: Hash, now: u64) {
        self.unconfirmed = Some(UnconfirmedEvent {
            event_id,
            message_hash,
            published_at: now,
            should_be_stored: false,
        });
    }

    pub fn on_accepted(&mut self, event_id: &str) {
        if self.is_unconfirmed_event(event_id) {
            self.schedule_confirmation();
        }
    }

    pub fn on_rejected(&mut self, event_id: &str) {
        if self.is_unconfirmed_event(event_id) {
            self.unconfirmed = None;
        }
    }

    /// Returns whether the relay has said nothing yet about an event that was published to it.
    pub fn awaits_verdict(&self) -> bool {
        self.unconfirmed
            .as_ref()
            .is_some_and(|event| !event.should_be_stored)
    }

    /// Forgets the dates of events that the relay has not stored, so that the next may have an earlier one.
    pub fn forget_rejected_dates(&mut self) {
        self.latest_created_at = self.stored.map_or(0, |stored| stored.created_at);
    }

    /// Asks for one query, to check that the relay has stored the unconfirmed event.
    pub fn schedule_confirmation(&mut self) {
        if let Some(event) = &mut self.unconfirmed
            && !event.should_be_stored
        {
            event.should_be_stored = true;
            self.needs_query = true;
        }
    }

    pub fn start_query(&mut self) {
        let expected = match &self.unconfirmed {
            Some(event) if event.should_be_stored => Some(event.message_hash),
            _ => None,
        };
        self.query = Some(QueryProgress {
            newest: None,
            expected,
        });
        self.needs_query = false;
    }

    /// Records one of this player's messages that the query returned.
    pub fn on_query_result(&mut self, message: StoredMessage) {
        let Some(query) = &mut self.query else {
            return;
        };
        // A relay may keep older versions too.
        if query
            .newest
            .is_none_or(|newest| newest.created_at < message.created_at)
        {
            query.newest = Some(message);
        }
    }

    /// Ends the query. If it was to confirm an event, returns whether the relay stored that event.
    pub fn finish_query(&mut self) -> Option<Confirmation> {
        let query = self.query.take()?;
        self.is_synced = true;
        self.stored = query.newest;

        let expected = query.expected?;
        let is_still_awaited = self.is_confirming(expected);
        if is_still_awaited {
            self.unconfirmed = None;
        }
        if self.has_stored(expected) {
            Some(Confirmation::Stored)
        } else if is_still_awaited {
            Some(Confirmation::Lost)
        } else {
            // It was replaced or rejected during the query, so its absence says nothing new.
            None
        }
    }

    fn is_unconfirmed_event(&self, event_id: &str) -> bool {
        self.unconfirmed
            .as_ref()
            .is_some_and(|event| event.event_id == event_id)
    }
}
