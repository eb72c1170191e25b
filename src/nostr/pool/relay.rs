//! The pool's state for one relay. It connects and reconnects, handles the relay's frames, and tracks
//! the relay's health.

use super::channel_state::{ChannelState, ReceivedEvent};
use super::connection::{Connection, RequestKind};
use super::rate_limit::{MAX_COOLDOWN, RateLimit};
use super::recent_set::RecentSet;
use super::subscription::{Confirmation, Subscription};
use super::{Now, Output, Rest, SECOND, SocketId, exponential_backoff};
use crate::event::Event;
use crate::frame::{self, Frame, RejectReason};

const FIRST_RECONNECT_DELAY: u64 = SECOND / 2;
const MAX_RECONNECT_DELAY: u64 = 30 * SECOND;
/// The delay before reconnecting to a relay that will not serve us, or that forges events.
const BAD_RELAY_RECONNECT_DELAY: u64 = 600 * SECOND;
/// A connection that lasts this long resets the backoff.
const STABLE_CONNECTION_TIME: u64 = 30 * SECOND;
/// On waking, an attempt to connect that is older than this is started again.
const STUCK_CONNECT_TIME: u64 = 2 * SECOND;
/// A connection that brings more forged events than this is closed, since each is slow to detect.
const MAX_FORGED_EVENTS: usize = 32;

/// When a relay refuses an event's date, the next events are dated so many seconds earlier, each amount in turn.
/// Relays take a date in the past far more readily than one in the future, for as long as the event has not expired.
const DATE_CORRECTIONS: [u64; 4] = [0, 2 * 3600, 26 * 3600, 20 * 86_400];
/// The pause before an event with a corrected date.
const DATE_CORRECTION_DELAY: u64 = SECOND;

pub struct Relay {
    pub url: String,
    pub rate_limit: RateLimit,
    pub health: Health,
    connection: Option<Connection>,
    /// The number of connections in a row that failed or were short-lived.
    connection_failures: usize,
    reconnect_at: u64,
    /// No socket is opened before this time, because the relay has refused to be read. Waking does not change it.
    stay_away_until: u64,
    /// The index in [`DATE_CORRECTIONS`] that is in use.
    date_correction: usize,
    /// Whether the relay has refused every one of them.
    refuses_every_date: bool,
    /// The events that the rate limit has counted, so that none is counted twice.
    counted_event_ids: RecentSet<String, 64>,
}

/// How the relay treated the last event that was published to it. The best variant comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Good,
    /// The event was not confirmed in time.
    Slow,
    /// The event was rejected, or was accepted and then not stored.
    Failed,
}

impl Relay {
    pub fn new(url: &str) -> Relay {
        Relay {
            url: url.into(),
            rate_limit: RateLimit::default(),
            health: Health::Good,
            connection: None,
            connection_failures: 0,
            reconnect_at: 0,
            stay_away_until: 0,
            date_correction: 0,
            refuses_every_date: false,
            counted_event_ids: RecentSet::default(),
        }
    }

    pub fn socket(&self) -> Option<SocketId> {
        self.connection.as_ref().map(|connection| connection.socket)
    }

    /// Returns whether a connection has failed, and no socket has opened since.
    pub fn is_down(&self) -> bool {
        let is_open = self
            .connection
            .as_ref()
            .is_some_and(|connection| connection.is_open);
        self.connection_failures > 0 && !is_open
    }

    /// Returns whether there is reason to expect that the relay will store the next event.
    pub fn is_accepting_events(&self, now: u64) -> bool {
        let is_trying_other_dates = self.date_correction > 0;
        self.health != Health::Failed
            && (is_trying_other_dates || !self.rate_limit.is_cooling_down(now))
    }

    /// Returns whether the relay has refused every date that was tried, so that the device's clock must be far out.
    pub fn blames_clock(&self) -> bool {
        self.refuses_every_date
    }

    /// Keeps to a rest that an earlier page or another tab has begun.
    pub fn resume_rest(&mut self, rest: &Rest, now: u64) {
        let duration = rest.milliseconds.min(MAX_COOLDOWN);
        if rest.stays_away {
            self.stay_away_until = self.stay_away_until.max(now + duration);
            self.connection_failures = self.connection_failures.max(1);
        } else {
            self.rate_limit.cool_down(duration, now);
        }
    }

    pub fn on_open(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.is_open = true;
        }
    }

    /// Cancels the wait before reconnecting, unless the relay has asked to be left alone.
    pub fn wake(&mut self, channels: &mut [ChannelState], now: u64, outputs: &mut Vec<Output>) {
        // An attempt that began while the device was offline may hang, even though it is online now.
        if let Some(connection) = &self.connection
            && !connection.is_open
            && now > connection.started_at + STUCK_CONNECT_TIME
        {
            self.disconnect(channels, now, outputs);
        }
        self.reconnect_at = now;
    }

    /// Closes a connection that has failed, resets its subscriptions, and schedules the next attempt.
    pub fn disconnect(
        &mut self,
        channels: &mut [ChannelState],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        let Some(connection) = self.connection.take() else {
            return;
        };
        outputs.push(Output::Close {
            socket: connection.socket,
        });
        if connection.is_open && now >= connection.started_at + STABLE_CONNECTION_TIME {
            self.connection_failures = 0;
        }
        let delay = exponential_backoff(
            FIRST_RECONNECT_DELAY,
            self.connection_failures,
            MAX_RECONNECT_DELAY,
        );
        self.reconnect_at = now + delay;
        self.connection_failures += 1;
        for subscription in subscriptions_to(&self.url, channels) {
            subscription.restart();
        }
    }

    /// Does all the work that is due except publishing: it handles timeouts, opens or closes the
    /// socket, and sends requests.
    pub fn poll(
        &mut self,
        channels: &mut [ChannelState],
        last_socket_id: &mut SocketId,
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        self.handle_timeouts(channels, now, outputs);

        let mut own_channels: Vec<&mut ChannelState> = channels
            .iter_mut()
            .filter(|channel| channel.uses_relay(&self.url))
            .collect();
        if own_channels.is_empty() {
            self.close_unused_connection(now, outputs);
            return;
        }
        let Some(connection) = &mut self.connection else {
            if now >= self.reconnect_at.max(self.stay_away_until) {
                *last_socket_id += 1;
                self.connect(*last_socket_id, now, outputs);
            }
            return;
        };
        if connection.is_open {
            connection.update_live_request(&own_channels, outputs);
            connection.start_query_if_needed(&self.url, &mut own_channels, now, outputs);
        }
    }

    /// Publishes the channel's outgoing message to this relay.
    pub fn publish(&mut self, channel: &mut ChannelState, now: Now, outputs: &mut Vec<Output>) {
        let Some(connection) = &self.connection else {
            return;
        };
        let corrected = Now {
            unix_seconds: now
                .unix_seconds
                .saturating_sub(DATE_CORRECTIONS[self.date_correction]),
            ..now
        };
        let Some(event) = channel.create_event(&self.url, corrected) else {
            return;
        };
        connection.send(frame::publish(&event), outputs);
        self.rate_limit.record_event(now.milliseconds);
        self.counted_event_ids.insert(event.id);
    }

    /// Handles a frame from the relay. A malformed frame is ignored, and so is one that refers to an
    /// unknown request or event.
    pub fn on_frame(
        &mut self,
        text: &str,
        channels: &mut [ChannelState],
        clocks: Now,
        outputs: &mut Vec<Output>,
    ) {
        let now = clocks.milliseconds;
        let Some(connection) = &mut self.connection else {
            return;
        };
        let Some(frame) = Frame::parse(text) else {
            return;
        };
        match frame {
            Frame::Event { request_id, event } => {
                if let Some(kind) = connection.request_kind(&request_id) {
                    self.on_event(&event, kind, channels, clocks, outputs);
                }
            }
            Frame::EndOfStoredEvents { request_id } => {
                let Some(kind) = connection.request_kind(&request_id) else {
                    return;
                };
                connection.on_end_of_stored_events(kind, outputs);
                if kind == RequestKind::Query {
                    self.finish_query(channels);
                }
            }
            Frame::Accepted { event_id } => {
                for subscription in subscriptions_to(&self.url, channels) {
                    subscription.on_accepted(&event_id);
                }
            }
            Frame::Rejected { event_id, reason } => {
                if !self.counted_event_ids.contains(&event_id) {
                    return;
                }
                for subscription in subscriptions_to(&self.url, channels) {
                    subscription.on_rejected(&event_id);
                }
                self.on_rejection(reason, channels, now, outputs);
            }
            Frame::Complaint(reason) => {
                // A relay may also greet a client with its terms.
                if subscriptions_to(&self.url, channels)
                    .any(|subscription| subscription.awaits_verdict())
                {
                    self.on_rejection(reason, channels, now, outputs);
                }
            }
            Frame::Closed { request_id, reason } => {
                if connection.request_kind(&request_id).is_none() {
                    return;
                }
                self.disconnect(channels, now, outputs);
                let duration = match reason {
                    RejectReason::Restricted => BAD_RELAY_RECONNECT_DELAY,
                    RejectReason::RateLimited | RejectReason::WrongDate | RejectReason::Fault => {
                        MAX_RECONNECT_DELAY
                    }
                };
                self.stay_away(duration, now, outputs);
            }
        }
    }

    /// Rests after a rejected event. If its date was at fault, the rest is short and the next event has another date.
    fn on_rejection(
        &mut self,
        reason: RejectReason,
        channels: &mut [ChannelState],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        if reason == RejectReason::WrongDate {
            subscriptions_to(&self.url, channels).for_each(Subscription::forget_rejected_dates);
        }
        // Events that were already on their way are rejected for the same reason, and count as one.
        if self.rate_limit.is_cooling_down(now) {
            return;
        }
        if reason == RejectReason::WrongDate && !self.refuses_every_date {
            self.date_correction = (self.date_correction + 1) % DATE_CORRECTIONS.len();
            if self.date_correction > 0 {
                return self.rate_limit.cool_down(DATE_CORRECTION_DELAY, now);
            }
            self.refuses_every_date = true;
        }
        self.health = Health::Failed;
        let milliseconds = self.rate_limit.record_rejection(reason, now);
        // A player who has set their clock right and reloaded should not have to wait.
        if reason != RejectReason::WrongDate {
            outputs.push(Output::Rest(Rest {
                url: self.url.clone(),
                milliseconds,
                stays_away: false,
            }));
        }
    }

    fn stay_away(&mut self, milliseconds: u64, now: u64, outputs: &mut Vec<Output>) {
        self.stay_away_until = now + milliseconds;
        outputs.push(Output::Rest(Rest {
            url: self.url.clone(),
            milliseconds,
            stays_away: true,
        }));
    }

    fn connect(&mut self, socket: SocketId, now: u64, outputs: &mut Vec<Output>) {
        self.connection = Some(Connection::new(socket, now));
        outputs.push(Output::Connect {
            socket,
            url: self.url.clone(),
        });
    }

    fn close_unused_connection(&mut self, now: u64, outputs: &mut Vec<Output>) {
        if let Some(connection) = self.connection.take() {
            outputs.push(Output::Close {
                socket: connection.socket,
            });
        }
        self.connection_failures = 0;
        self.reconnect_at = now;
    }

    fn handle_timeouts(
        &mut self,
        channels: &mut [ChannelState],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        if let Some(connection) = &self.connection
            && connection.has_timed_out(now)
        {
            self.disconnect(channels, now, outputs);
        }
        for subscription in subscriptions_to(&self.url, channels) {
            if subscription.is_confirmation_overdue(now) {
                subscription.schedule_confirmation();
                self.health = self.health.max(Health::Slow);
            }
        }
    }

    /// Offers an event to each channel that uses this relay, and records what it shows about the relay.
    fn on_event(
        &mut self,
        event: &Event,
        request_kind: RequestKind,
        channels: &mut [ChannelState],
        clocks: Now,
        outputs: &mut Vec<Output>,
    ) {
        let now = clocks.milliseconds;
        let is_live = request_kind == RequestKind::Live;
        let mut is_forged = false;
        for channel in channels.iter_mut() {
            if !channel.uses_relay(&self.url) {
                continue;
            }
            let received = channel.receive(event, is_live, clocks, outputs);
            let Some(subscription) = channel.subscription_mut(&self.url) else {
                continue;
            };
            match received {
                ReceivedEvent::Unrelated => continue,
                ReceivedEvent::Forged => {
                    is_forged = true;
                    continue;
                }
                ReceivedEvent::FromPeer => subscription.has_seen_peer = true,
                ReceivedEvent::FromSelf(message) => {
                    subscription.latest_created_at =
                        subscription.latest_created_at.max(message.created_at);
                    if request_kind == RequestKind::Query {
                        subscription.on_query_result(message);
                    } else if !self.counted_event_ids.contains(&event.id) {
                        // Another tab or device published it. Only a query can tell whether the relay
                        // stored it.
                        subscription.needs_query = true;
                    }
                }
            }
            // An event that was published just now may have come from this IP address.
            if is_live && self.counted_event_ids.insert(event.id.clone()) {
                self.rate_limit.record_event(now);
            }
        }
        if is_forged {
            self.on_forged_event(channels, now, outputs);
        }
    }

    fn on_forged_event(
        &mut self,
        channels: &mut [ChannelState],
        now: u64,
        outputs: &mut Vec<Output>,
    ) {
        let Some(connection) = &mut self.connection else {
            return;
        };
        connection.forged_events += 1;
        if connection.forged_events > MAX_FORGED_EVENTS {
            self.disconnect(channels, now, outputs);
            self.stay_away(BAD_RELAY_RECONNECT_DELAY, now, outputs);
        }
    }

    fn finish_query(&mut self, channels: &mut [ChannelState]) {
        for subscription in subscriptions_to(&self.url, channels) {
            match subscription.finish_query() {
                Some(Confirmation::Stored) => {
                    self.health = Health::Good;
                    self.refuses_every_date = false;
                    self.rate_limit.record_success();
                }
                Some(Confirmation::Lost) => self.health = Health::Failed,
                None => {}
            }
        }
    }
}

/// Returns every channel's subscription to the relay at `url`.
fn subscriptions_to<'a>(
    url: &'a str,
    channels: &'a mut [ChannelState],
) -> impl Iterator<Item = &'a mut Subscription> {
    channels
        .iter_mut()
        .filter_map(move |channel| channel.subscription_mut(url))
}
