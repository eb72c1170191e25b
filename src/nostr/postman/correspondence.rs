//! The state of one mailbox: what it wants to say, what it has heard, and its reach.

use super::recent::Recent;
use super::relay::Relay;
use super::shelf::{Shelf, Stored};
use super::{Mailbox, Now, Output, Reach, SECOND};
use crate::LONGEST_TEXT;
use crate::event::{Channel, Event};
use crate::keys::{self, Hash, Signer};

/// How long `Connecting` lasts while no relay answers, and how long the others get once one has.
const LONGEST_OPENING: u64 = 5 * SECOND;
const STRAGGLERS: u64 = 3 * SECOND / 2;
/// Relays refuse events from the future far sooner than from the past, and a fast game runs ahead of the clock.
const BACKDATE_SECONDS: u64 = 600;

pub struct Correspondence {
    mailbox: Mailbox,
    pub channel: Channel,
    signer: Signer,
    pub own_key: String,
    /// Each relay's address, and what is known of this mailbox there.
    pub shelves: Vec<(String, Shelf)>,
    pub draft: Option<Draft>,
    /// When a letter was last written or heard, or the player came back.
    pub last_active: u64,
    /// When to stop waiting for relays that have not been read. `None` once `Connecting` is over.
    opening_until: Option<u64>,
    reported: Option<Reach>,
    /// The highest `created_at` of this player's events that a relay has shown, and of those that have been sent.
    newest_seen: u64,
    newest_sent: u64,
    known_letters: Recent<Hash, 2048>,
    checked_events: Recent<Hash, 64>,
}

/// The letter that the relays should hold.
pub struct Draft {
    pub letter: Hash,
    /// Its posts since it was written, or since there was last a reason to try afresh.
    pub posts: usize,
    /// When it was written or last posted.
    pub since: u64,
}

pub enum Verdict {
    NotOurs,
    Forged,
    Own(Stored),
    Friends,
}

impl Correspondence {
    pub fn new(mailbox: &Mailbox, now: u64) -> Correspondence {
        let signer = Signer::new(&mailbox.signer);
        Correspondence {
            mailbox: Mailbox {
                text: None,
                ..mailbox.clone()
            },
            channel: Channel::new(&mailbox.secret),
            own_key: signer.public_hex(),
            signer,
            shelves: Vec::new(),
            draft: None,
            last_active: now,
            opening_until: Some(now + LONGEST_OPENING),
            reported: None,
            newest_seen: 0,
            newest_sent: 0,
            known_letters: Recent::default(),
            checked_events: Recent::default(),
        }
    }

    pub fn is_for(&self, mailbox: &Mailbox) -> bool {
        let own = &self.mailbox;
        own.id == mailbox.id && own.secret == mailbox.secret && own.signer == mailbox.signer
    }

    pub fn update(&mut self, mailbox: Mailbox, now: u64) {
        self.shelves.retain(|(url, _)| mailbox.relays.contains(url));
        for url in &mailbox.relays {
            if self.shelf(url).is_none() {
                self.shelves.push((url.clone(), Shelf::unread()));
            }
        }
        if mailbox.peer != self.mailbox.peer {
            self.mark_stale();
        }
        if mailbox.text != self.mailbox.text {
            let draft = |text| Draft {
                letter: letter_hash(&self.own_key, text),
                posts: 0,
                since: now,
            };
            self.draft = mailbox.text.as_deref().map(draft);
            self.last_active = now;
        }
        self.mailbox = mailbox;
    }

    pub fn wake(&mut self, now: u64) {
        self.mark_stale();
        self.try_afresh(now);
    }

    pub fn peer(&self) -> Option<&String> {
        self.mailbox.peer.as_ref()
    }

    pub fn shelf(&self, url: &str) -> Option<&Shelf> {
        self.shelves
            .iter()
            .find(|(own, _)| own == url)
            .map(|(_, shelf)| shelf)
    }

    pub fn shelf_mut(&mut self, url: &str) -> Option<&mut Shelf> {
        self.shelves
            .iter_mut()
            .find(|(own, _)| own == url)
            .map(|(_, shelf)| shelf)
    }

    pub fn may_publish(&self) -> bool {
        self.opening_until.is_none() && !self.is_too_long()
    }

    /// Checks an event, cheapest first, and reports its letter if that is new.
    pub fn hear(&mut self, event: &Event, now: u64, outputs: &mut Vec<Output>) -> Verdict {
        let own = event.pubkey == self.own_key;
        if !own && self.peer().is_some_and(|peer| *peer != event.pubkey) {
            return Verdict::NotOurs;
        }
        let Some(text) = self.channel.decrypt(event) else {
            return Verdict::NotOurs;
        };
        let Some(id) = event
            .true_id()
            .filter(|id| self.checked_events.contains(id) || event.is_signed(id))
        else {
            return Verdict::Forged;
        };
        self.checked_events.insert(id);
        let letter = letter_hash(&event.pubkey, &text);
        if self.known_letters.insert(letter) {
            outputs.push(Output::Letter {
                id: self.mailbox.id.clone(),
                from: event.pubkey.clone(),
                text,
            });
            self.try_afresh(now);
        }
        if !own {
            return Verdict::Friends;
        }
        self.newest_seen = self.newest_seen.max(event.created_at);
        Verdict::Own(Stored {
            letter,
            created_at: event.created_at,
        })
    }

    /// A new event of the draft, later than any before it, for the relay at `url`.
    pub fn write(&mut self, url: &str, now: Now) -> Option<Event> {
        let (draft, text) = (self.draft.as_mut()?, self.mailbox.text.as_ref()?);
        let next = self.newest_seen.max(self.newest_sent).saturating_add(1);
        self.newest_sent = next.max(now.unix_seconds.saturating_sub(BACKDATE_SECONDS));
        let event = self.channel.write(&self.signer, text, self.newest_sent);
        (draft.posts, draft.since) = (draft.posts + 1, now.milliseconds);
        let letter = draft.letter;
        self.known_letters.insert(letter);
        self.checked_events.insert(event.true_id()?);
        self.shelf_mut(url)?
            .note_post(event.id.clone(), letter, now.milliseconds);
        Some(event)
    }

    pub fn report_reach(&mut self, relays: &[Relay], now: u64, outputs: &mut Vec<Output>) {
        let places = || {
            relays
                .iter()
                .filter_map(|relay| Some((relay, self.shelf(&relay.url)?)))
        };
        let in_reach = || places().filter(|(_, shelf)| shelf.read);
        let awaited = places().any(|(relay, shelf)| !shelf.read && !relay.is_down());
        let any_read = in_reach().next().is_some();
        let shortened = |until: u64| {
            if any_read {
                until.min(now + STRAGGLERS)
            } else {
                until
            }
        };
        let opening_until = self
            .opening_until
            .map(shortened)
            .filter(|&until| awaited && now < until);

        let held = |draft: &Draft| in_reach().any(|(_, shelf)| shelf.holds(draft.letter));
        let reach = if opening_until.is_some() {
            Reach::Connecting
        } else if any_read && self.draft.as_ref().is_none_or(held) {
            Reach::Delivered
        } else if in_reach().any(|(relay, _)| relay.is_willing(now)) && !self.is_too_long() {
            Reach::Sending
        } else {
            Reach::Unreachable
        };
        self.opening_until = opening_until;
        if self.reported.replace(reach) != Some(reach) {
            outputs.push(Output::Reach {
                id: self.mailbox.id.clone(),
                reach,
            });
        }
    }

    fn is_too_long(&self) -> bool {
        self.mailbox
            .text
            .as_ref()
            .is_some_and(|text| text.len() > LONGEST_TEXT)
    }

    fn mark_stale(&mut self) {
        self.shelves
            .iter_mut()
            .for_each(|(_, shelf)| shelf.stale = true);
    }

    fn try_afresh(&mut self, now: u64) {
        self.last_active = now;
        if let Some(draft) = &mut self.draft {
            draft.posts = 0;
        }
    }
}

fn letter_hash(from: &str, text: &str) -> Hash {
    keys::hash(&[from.as_bytes(), text.as_bytes()])
}
