//! A limit on the posts from one address, over all its connections.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use nostr_relay_builder::prelude::{BoxedFuture, Event, PolicyResult, WritePolicy};

const MINUTE: Duration = Duration::from_secs(60);

/// A sliding window, which is stricter than the token bucket of public relays.
#[derive(Debug)]
pub struct PerAddress {
    posts_per_minute: usize,
    admitted: Mutex<HashMap<IpAddr, Vec<Instant>>>,
}

impl PerAddress {
    pub fn new(posts_per_minute: usize) -> PerAddress {
        PerAddress {
            posts_per_minute,
            admitted: Mutex::default(),
        }
    }
}

impl WritePolicy for PerAddress {
    fn admit_event<'a>(
        &'a self,
        _: &'a Event,
        sender: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        Box::pin(async move {
            let mut admitted = self.admitted.lock().expect("no holder of the lock panics");
            let posts = admitted.entry(sender.ip()).or_default();
            posts.retain(|post| post.elapsed() < MINUTE);
            if posts.len() >= self.posts_per_minute {
                println!("refused");
                return PolicyResult::Reject("rate-limited".into());
            }
            posts.push(Instant::now());
            println!("admitted");
            PolicyResult::Accept
        })
    }
}
