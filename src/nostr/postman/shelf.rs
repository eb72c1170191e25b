//! What is known of one mailbox on one relay, over one connection.

use super::SECOND;
use crate::keys::Hash;

/// How long a post may take to be read back before another relay is tried.
const PATIENCE: u64 = 2 * SECOND;

pub struct Shelf {
    /// Whether its stored letters have been read. Nothing is written over what has not been.
    pub read: bool,
    /// Whether it should be read again.
    pub stale: bool,
    /// Whether the friend has written here, and so probably listens here.
    pub friend_heard: bool,
    /// This player's letter, as last read.
    pub held: Option<Stored>,
    post: Option<Post>,
    reading: Option<Reading>,
}

#[derive(Clone, Copy)]
pub struct Stored {
    pub letter: Hash,
    pub created_at: u64,
}

/// A post that has not been read back yet.
struct Post {
    id: String,
    letter: Hash,
    sent: u64,
    /// Whether the relay has accepted it, or has had time to.
    due: bool,
}

struct Reading {
    found: Option<Stored>,
    /// The letter of a post that was due when the reading began.
    expected: Option<Hash>,
}

impl Shelf {
    pub fn unread() -> Shelf {
        Shelf {
            read: false,
            stale: true,
            friend_heard: false,
            held: None,
            post: None,
            reading: None,
        }
    }

    pub fn holds(&self, letter: Hash) -> bool {
        self.held.is_some_and(|held| held.letter == letter)
    }

    pub fn awaits(&self, letter: Hash) -> bool {
        self.post.as_ref().is_some_and(|post| post.letter == letter)
    }

    pub fn is_overdue(&self, now: u64) -> bool {
        self.post
            .as_ref()
            .is_some_and(|post| now >= post.sent + PATIENCE)
    }

    pub fn note_post(&mut self, id: String, letter: Hash, now: u64) {
        self.post = Some(Post {
            id,
            letter,
            sent: now,
            due: false,
        });
    }

    pub fn note_acceptance(&mut self, id: &str) {
        if self.post.as_ref().is_some_and(|post| post.id == id) {
            self.expect_post();
        }
    }

    pub fn note_refusal(&mut self, id: &str) {
        self.post.take_if(|post| post.id == id);
    }

    /// Has the next reading look for the post.
    pub fn expect_post(&mut self) {
        if let Some(post) = self.post.as_mut().filter(|post| !post.due) {
            post.due = true;
            self.stale = true;
        }
    }

    pub fn begin_reading(&mut self) {
        let expected = self
            .post
            .as_ref()
            .filter(|post| post.due)
            .map(|post| post.letter);
        self.reading = Some(Reading {
            found: None,
            expected,
        });
        self.stale = false;
    }

    pub fn find(&mut self, stored: Stored) {
        // A relay may keep older versions too.
        if let Some(Reading { found, .. }) = &mut self.reading
            && found.is_none_or(|found| found.created_at < stored.created_at)
        {
            *found = Some(stored);
        }
    }

    /// If the reading looked for a post, says whether the relay kept it.
    pub fn end_reading(&mut self) -> Option<bool> {
        let Reading { found, expected } = self.reading.take()?;
        (self.read, self.held) = (true, found);
        let expected = expected?;
        let superseded = self.post.take_if(|post| post.letter == expected).is_none();
        Some(self.holds(expected)).filter(|&kept| kept || !superseded)
    }
}
