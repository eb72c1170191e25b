//! Limits the events that one IP address may publish, over all its connections.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use nostr_relay_builder::prelude::{BoxedFuture, Event, PolicyResult, WritePolicy};

const MINUTE: Duration = Duration::from_secs(60);

/// Counts events in a sliding window, which is stricter than the token bucket of public relays.
///
/// It prints `admitted` or `refused` for each event.
#[derive(Debug)]
pub struct AddressRateLimit {
    events_per_minute: usize,
    /// The times at which each address's recent events were admitted.
    admitted_at: Mutex<HashMap<IpAddr, Vec<Instant>>>,
}

impl AddressRateLimit {
    pub fn new(events_per_minute: usize) -> AddressRateLimit {
        AddressRateLimit {
            events_per_minute,
            admitted_at: Mutex::default(),
        }
    }
}

impl WritePolicy for AddressRateLimit {
    fn admit_event<'a>(
        &'a self,
        _: &'a Event,
        sender: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        Box::pin(async move {
            let mut admitted_at = self
                .admitted_at
                .lock()
                .expect("no holder of the lock panics");
            let times = admitted_at.entry(sender.ip()).or_default();
            times.retain(|time| time.elapsed() < MINUTE);
            if times.len() >= self.events_per_minute {
                println!("refused");
                return PolicyResult::Reject("rate-limited".into());
            }
            times.push(Instant::now());
            println!("admitted");
            PolicyResult::Accept
        })
    }
}
