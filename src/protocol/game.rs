//! An online game, as one of its two players knows it.

use super::invitation;
use super::message::{List, MoveLog};
use super::state::{self};
use super::{End, Forfeit, Invitation, Message, OnlineState, Phrase};
use crate::encoding;
use crate::model::{Fleet, Order, Side};

/// The reason of a player who stops only because the other has.
const AGREED: &str = "agreed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    pub invitation: Invitation,
    /// The player's private seed, made for this series.
    pub signer: String,
    /// The public key of that seed.
    pub key: String,
    /// The friend's public key. The host has none until somebody joins.
    pub friend: String,
    pub mine: Message,
    pub theirs: Message,
    /// The player's. It is in no letter until the game is over.
    pub fleet: Option<Fleet>,
    /// The games that each had won before this one, the player first.
    pub score: [u32; 2],
    /// The player has begun a game on another device, with a fleet that this one does not have.
    pub overtaken: bool,
    pub route: Medium,
    /// When it last had news, in milliseconds since 1970.
    pub heard: u64,
}

/// How the friend's last news came, which is likely how they can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Medium {
    #[serde(rename = "relay")]
    Relay,
    #[serde(rename = "hand")]
    Link,
}

impl OnlineGame {
    /// For the host, whose key the invitation has, or for a guest.
    pub fn new(invitation: Invitation, signer: String, key: String, name: String) -> OnlineGame {
        let mut duel = OnlineGame {
            theirs: Message::default(),
            mine: Message {
                name,
                ..Message::default()
            },
            friend: String::new(),
            fleet: None,
            score: [0; 2],
            overtaken: false,
            route: Medium::Relay,
            heard: 0,
            invitation,
            signer,
            key,
        };
        if !duel.is_host() {
            duel.befriend(&duel.invitation.host.clone());
        }
        duel
    }

    pub fn is_host(&self) -> bool {
        self.key == self.invitation.host
    }

    /// Whether the friend has named this player.
    pub fn is_joined(&self) -> bool {
        self.theirs.peer == self.key
    }

    pub fn friends_name(&self) -> &str {
        if self.theirs.peer.is_empty() && !self.is_host() {
            &self.invitation.name
        } else {
            &self.theirs.name
        }
    }

    /// Whether the friend is in this game, and not still at the end of the last.
    pub fn friend_is_here(&self) -> bool {
        self.is_joined() && self.theirs.round >= self.mine.round
    }

    /// Whether the friend has begun the next game, and not left it again.
    pub fn friend_wants_rematch(&self) -> bool {
        self.is_joined()
            && self.theirs.round > self.mine.round
            && self.theirs.accounts[1].first(List::Stop).is_none()
    }

    /// Whether the player has made moves that this copy lacks. To play on from here would rewrite them.
    pub fn is_behind(&self) -> bool {
        let theirs = self
            .theirs
            .account(self.mine.round)
            .filter(|_| !self.is_taken());
        let answered = theirs.map_or(0, |theirs| theirs.entries(List::Answers).len());
        let followed = theirs
            .and_then(|theirs| theirs.first(List::Stop))
            .is_some_and(|stop| stop.starts_with(AGREED));
        self.overtaken
            || (followed && !self.has_stopped())
            || self.theirs.round > self.mine.round + 1
            || answered > self.account().entries(List::Volleys).len()
    }

    /// Whether it has all that this other copy has.
    pub fn covers(&self, other: &OnlineGame) -> bool {
        self.mine.covers(&other.mine) && self.theirs.covers(&other.theirs)
    }

    /// What the player has to tell, once there is somebody to tell it to.
    pub fn outgoing(&self) -> Option<String> {
        (!self.friend.is_empty() && !self.is_behind() && !self.is_taken()).then(|| self.mine.text())
    }

    /// Takes a letter that this key has signed. Fails if it is a stranger's.
    pub fn receive(&mut self, from: &str, letter: &Message) -> Option<()> {
        if from == self.key {
            self.recall(letter);
            return Some(());
        }
        if self.friend.is_empty() && letter.peer == self.key && letter.round == 0 {
            self.befriend(from);
        }
        (from == self.friend).then_some(())?;
        match self.theirs.joined(letter) {
            Some(whole) => self.theirs = whole,
            None => match OnlineState::of(self) {
                OnlineState {
                    end: Some(End::Settled(..) | End::Taken),
                    ..
                } => {}
                course => self.stop(Some(Forfeit::Rewritten), &course),
            },
        }
        Some(())
    }

    /// Commits to a fleet. The salt keeps the seal from being guessed.
    pub fn place(&mut self, fleet: Fleet, salt: &str) {
        let seal = state::seal(&self.key, self.mine.round, &reveal(&fleet, salt));
        self.account_mut().set(List::Commitment, &seal);
        self.fleet = Some(fleet);
    }

    /// The caller has checked that it is the player's turn, and the order against the history.
    pub fn fire(&mut self, order: &Order) {
        self.account_mut()
            .push(List::Volleys, &encoding::order(order));
    }

    pub fn resign(&mut self) {
        let course = OnlineState::of(self);
        if course.end.is_none() {
            self.stop(Some(Forfeit::Resigned), &course);
        }
    }

    pub fn say(&mut self, phrase: Phrase, volleys: usize) {
        (self.mine.said, self.mine.serial) = (Some((phrase, volleys)), self.mine.serial + 1);
    }

    pub fn rename(&mut self, name: &str) {
        if self.mine.name != name {
            (self.mine.name, self.mine.serial) = (name.into(), self.mine.serial + 1);
        }
    }

    /// Does all that needs no decision: answers the friend's volleys, and reveals the fleet once the game is over.
    pub fn respond(&mut self, salt: &str) -> OnlineState {
        let (course, had_stopped) = (OnlineState::of(self), self.has_stopped());
        let incoming = course
            .history
            .volleys()
            .iter()
            .filter(|volley| volley.side == Side::Second);
        for volley in incoming.skip(self.account().entries(List::Answers).len()) {
            let answers: Vec<String> = volley.answers().into_iter().map(encoding::answer).collect();
            self.account_mut().push(List::Answers, &answers.join("-"));
        }
        match course.end {
            Some(End::Settled(_, Some(foul))) if foul != Forfeit::Resigned => {
                self.stop(Some(foul), &course)
            }
            Some(_) if course.history.winner().is_none() => self.stop(None, &course),
            _ => {}
        }
        if let Some(fleet) = self.fleet.clone().filter(|_| course.end.is_some()) {
            self.account_mut().set(List::Reveal, &reveal(&fleet, salt));
        }
        // A stop cuts off what came after it, so that the game stands as it will after a reload.
        if self.has_stopped() == had_stopped {
            course
        } else {
            OnlineState::of(self)
        }
    }

    /// The next game of the series, after one that was fairly settled.
    pub fn rematch(&self) -> Option<OnlineGame> {
        let End::Settled(winner, None | Some(Forfeit::Resigned)) = OnlineState::of(self).end?
        else {
            return None;
        };
        let mut next = OnlineGame {
            mine: self.mine.moved_on(),
            fleet: None,
            ..self.clone()
        };
        next.score[winner.index()] += 1;
        Some(next)
    }

    /// Closes the account, so that nothing which the friend does after seeing the fleet can count.
    fn stop(&mut self, why: Option<Forfeit>, course: &OnlineState) {
        let entry = format!(
            "{}-{}",
            why.as_ref().map_or(AGREED, Forfeit::as_ref),
            course.history.volleys().len()
        );
        self.account_mut().set(List::Stop, &entry);
    }

    fn has_stopped(&self) -> bool {
        self.account().first(List::Stop).is_some()
    }

    pub(super) fn is_taken(&self) -> bool {
        !self.theirs.peer.is_empty() && !self.is_joined()
    }

    fn befriend(&mut self, key: &str) {
        (self.friend, self.mine.peer, self.mine.coin) =
            (key.into(), key.into(), invitation::coin(&self.signer));
    }

    /// Takes the player's own letter, so that an old backup catches up rather than contradicts it.
    fn recall(&mut self, letter: &Message) {
        let seal = letter
            .account(self.mine.round)
            .and_then(|account| account.first(List::Commitment));
        if letter.round > self.mine.round
            || (seal.is_some() && seal != self.account().first(List::Commitment))
        {
            self.overtaken = true;
        } else if let Some(whole) = self.mine.joined(letter) {
            (self.friend, self.mine) = (whole.peer.clone(), whole);
        }
    }

    pub(super) fn account(&self) -> &MoveLog {
        &self.mine.accounts[1]
    }

    fn account_mut(&mut self) -> &mut MoveLog {
        &mut self.mine.accounts[1]
    }
}

fn reveal(fleet: &Fleet, salt: &str) -> String {
    format!(
        "{}-{}",
        encoding::fleet(fleet).replace('.', "-"),
        salt.replace('-', "")
    )
}
