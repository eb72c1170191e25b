//! An online game, as one of its two players knows it.

use serde::{Deserialize, Serialize};

use super::move_log::{List, MoveLog, Stop, StopReason};
use super::{End, Forfeit, Invitation, Message, OnlineState, Phrase, ending, invitation, state};
use crate::encoding;
use crate::model::{Fleet, Order, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    pub invitation: Invitation,
    /// The seed of the player's private key, which was made for this series.
    pub signer: String,
    /// The player's public key.
    pub key: String,
    /// The friend's public key. It is empty for a host whom nobody has joined.
    pub friend: String,
    pub mine: Message,
    pub theirs: Message,
    /// The player's fleet. It is in no message until the game is over.
    pub fleet: Option<Fleet>,
    /// The games that the player and the friend had each won before this one.
    pub score: [u32; 2],
    /// Whether the player has gone on in another browser, in a way that this copy cannot follow.
    pub overtaken: bool,
    pub restored: Restored,
    pub custody: Custody,
    /// How the friend's last news came, which is likely to be how they can be reached.
    pub medium: Medium,
    /// When the game last changed, other than by a shot of the player's. All times are in milliseconds since 1970.
    pub updated_at: u64,
    /// When news of the friend last came.
    pub friend_seen_at: u64,
    /// When the player last fired.
    pub fired_at: u64,
}

/// How a message travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    #[serde(rename = "relay")]
    Relay,
    #[serde(rename = "hand")]
    Link,
}

/// Whether this copy of a game came from a backup, and so may lack moves that the player has made since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Restored {
    #[default]
    No,
    /// It takes messages in, but makes no move and sends nothing.
    Unchecked,
    /// It has read the relays, or the player has said that it is the newest copy.
    Checked,
}

/// Whether this copy of a game is the one that plays. The player may move a game from one browser to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Custody {
    #[default]
    Here,
    /// It takes over as soon as it has been [checked](OnlineGame::mark_checked).
    Arriving,
    /// It has stood down for another copy.
    Away,
}

impl OnlineGame {
    /// Begins a game for the host, whose key is in the invitation, or for a guest.
    pub fn new(invitation: Invitation, signer: String, key: String, name: String) -> OnlineGame {
        let mut game = OnlineGame {
            invitation,
            signer,
            key,
            friend: String::new(),
            mine: Message {
                name,
                ..Message::default()
            },
            theirs: Message::default(),
            fleet: None,
            score: [0; 2],
            overtaken: false,
            restored: Restored::No,
            custody: Custody::Here,
            medium: Medium::Relay,
            updated_at: 0,
            friend_seen_at: 0,
            fired_at: 0,
        };
        if !game.is_host() {
            game.set_friend(&game.invitation.host.clone());
        }
        game
    }

    pub fn is_host(&self) -> bool {
        self.key == self.invitation.host
    }

    /// Returns whether the friend has named this player as their opponent.
    pub fn is_joined(&self) -> bool {
        self.theirs.peer == self.key
    }

    /// Returns whether the player has agreed to play. A guest does so by placing a fleet, and until then only looks.
    pub fn has_accepted(&self) -> bool {
        self.is_host()
            || self.is_joined()
            || self.fleet.is_some()
            || self.mine.round > 0
            || self.mine.log.is_closed()
    }

    /// Returns whether this copy has any business with the relays.
    pub fn uses_relays(&self) -> bool {
        self.custody != Custody::Away && (self.has_accepted() || self.restored != Restored::No)
    }

    /// Asks that this copy play from now on, in place of any other.
    pub fn take_over(&mut self) {
        self.custody = Custody::Arriving;
        self.restored = Restored::Unchecked;
    }

    /// Lets a copy play on, once it is known to lack none of the player's moves.
    pub fn mark_checked(&mut self) {
        self.restored = Restored::Checked;
        if self.custody == Custody::Arriving {
            self.custody = Custody::Here;
            self.mine.count_handover();
        }
    }

    /// Returns whether the host has named somebody else as their opponent.
    pub fn is_taken(&self) -> bool {
        !self.theirs.peer.is_empty() && !self.is_joined()
    }

    pub fn friends_name(&self) -> &str {
        if self.theirs.peer.is_empty() && !self.is_host() {
            &self.invitation.name
        } else {
            &self.theirs.name
        }
    }

    /// Returns whether the friend has come to this game, and is not still at the end of the last one.
    pub fn friend_is_here(&self) -> bool {
        self.is_joined() && self.theirs.round >= self.mine.round
    }

    /// Returns whether the friend has begun the next game, and has not left it again.
    pub fn friend_wants_rematch(&self) -> bool {
        self.is_joined() && self.theirs.round > self.mine.round && self.theirs.log.stop().is_none()
    }

    /// Returns whether the friend has made their last move in this game, so that its outcome can no longer change.
    pub fn friend_has_finished(&self) -> bool {
        self.friends_log().is_some_and(MoveLog::is_closed)
    }

    /// Returns whether the player has fired a shot or answered one.
    pub fn has_shots(&self) -> bool {
        self.mine.log.has_shots()
    }

    /// Returns whether the player has resigned, called the game off or abandoned it.
    pub fn has_left(&self) -> bool {
        ending::has_left(&self.mine.log)
    }

    /// Returns whether this copy lacks moves of the player's, or may lack them. To play on would then contradict them.
    pub fn is_behind(&self) -> bool {
        if self.overtaken
            || self.custody == Custody::Away
            || self.restored == Restored::Unchecked
            || self.theirs.round > self.mine.round + 1
        {
            return true;
        }
        let Some(theirs) = self.friends_log() else {
            return false;
        };
        let agrees_to_unknown_stop =
            theirs.stop_reason() == Some(StopReason::Agreed) && self.mine.log.stop().is_none();
        let answers_unknown_volley =
            theirs.entries(List::Answers).len() > self.mine.log.entries(List::Volleys).len();
        !self.is_taken() && (agrees_to_unknown_stop || answers_unknown_volley)
    }

    /// Returns whether this copy has all that another copy has.
    pub fn covers(&self, other: &OnlineGame) -> bool {
        self.mine.covers(&other.mine) && self.theirs.covers(&other.theirs)
    }

    /// Returns the message to send, once there is somebody to send it to and it is safe to send.
    pub fn outgoing(&self) -> Option<String> {
        if self.friend.is_empty() || !self.has_accepted() || self.is_behind() || self.is_taken() {
            return None;
        }
        Some(self.mine.text())
    }

    /// Takes a message that this key has signed. Returns `None` if it is a stranger's.
    pub fn receive(&mut self, from: &str, message: &Message) -> Option<()> {
        if from == self.key {
            self.receive_own(message);
            return Some(());
        }
        if self.friend.is_empty() && message.peer == self.key && message.round == 0 {
            self.set_friend(from);
        }
        if from != self.friend {
            return None;
        }
        if let Some(merged) = self.theirs.merged(message) {
            self.theirs = merged;
            return Some(());
        }
        let state = OnlineState::of(self);
        if !matches!(state.end, Some(End::Settled(..) | End::Taken))
            && self.restored != Restored::Unchecked
        {
            self.stop(
                StopReason::Accuses(Forfeit::Rewritten),
                state.history.volleys().len(),
            );
        }
        Some(())
    }

    /// Commits to a fleet. The salt keeps the fleet from being guessed from the commitment.
    pub fn place(&mut self, fleet: Fleet, salt: &str) {
        let commitment = state::commitment(&self.key, self.mine.round, &reveal(&fleet, salt));
        self.mine.log.set_once(List::Commitment, &commitment);
        self.fleet = Some(fleet);
    }

    /// Fires. The caller has checked that it is the player's turn, and that the order is legal.
    pub fn fire(&mut self, order: &Order) {
        self.mine.log.push(List::Volleys, &encoding::order(order));
    }

    /// Resigns or, before any shot, calls the game off. Once a fleet is sunk, it accepts the outcome without proof.
    pub fn resign(&mut self) {
        self.leave(StopReason::Resigned);
    }

    /// Ends the game with no result, because the friend has been silent for too long.
    pub fn abandon(&mut self) {
        self.leave(StopReason::Abandoned);
    }

    /// Says a phrase. `volleys` is the number of volleys so far, by which the phrase goes stale.
    pub fn say(&mut self, phrase: Phrase, volleys: usize) {
        self.mine.said = Some((phrase, volleys));
        self.mine.serial += 1;
    }

    pub fn rename(&mut self, name: &str) {
        if self.mine.name != name {
            self.mine.name = name.into();
            self.mine.serial += 1;
        }
    }

    /// Does all that needs no decision: it answers the friend's volleys, and reveals the fleet once the game is over.
    pub fn respond(&mut self, salt: &str) -> OnlineState {
        let state = OnlineState::of(self);
        if self.restored == Restored::Unchecked {
            return state;
        }
        let incoming = state
            .history
            .volleys()
            .iter()
            .filter(|volley| volley.side == Side::Second);
        for volley in incoming.skip(self.mine.log.entries(List::Answers).len()) {
            let answers: Vec<String> = volley.answers().into_iter().map(encoding::answer).collect();
            self.mine.log.push(List::Answers, &answers.join("-"));
        }
        let Some(end) = state.end else {
            return state;
        };
        let volleys = state.history.volleys().len();
        match end {
            End::Settled(_, Some(foul)) if foul != Forfeit::Resigned => {
                self.stop(StopReason::Accuses(foul), volleys)
            }
            _ if state.history.winner().is_none() => self.stop(StopReason::Agreed, volleys),
            _ => {}
        }
        if let Some(fleet) = &self.fleet {
            self.mine.log.set_once(List::Reveal, &reveal(fleet, salt));
        }
        // A stop cuts off what came after it, so the state is derived again, as it will be after a reload.
        OnlineState::of(self)
    }

    /// Returns the next game of the series. There is one only after a fair end that both players have seen, so that
    /// both carry the same score into it.
    pub fn rematch(&self) -> Option<OnlineGame> {
        if !self.friend_has_finished() || self.custody == Custody::Away {
            return None;
        }
        let mut next = OnlineGame {
            mine: self.mine.for_next_round(),
            fleet: None,
            ..self.clone()
        };
        match OnlineState::of(self).end? {
            End::Settled(winner, None | Some(Forfeit::Resigned)) => next.score[winner.index()] += 1,
            End::BothLeft | End::Abandoned(_) => {}
            End::CalledOff(_) if self.friend_wants_rematch() => {}
            _ => return None,
        }
        if next.restored == Restored::Checked {
            next.restored = Restored::No;
        }
        Some(next)
    }

    pub(super) fn friends_log(&self) -> Option<&MoveLog> {
        self.theirs.log_of(self.mine.round)
    }

    /// Returns whether another copy of this game may have made moves that this one knows nothing of.
    pub(super) fn may_lack_own_moves(&self) -> bool {
        self.overtaken || self.restored != Restored::No
    }

    /// A volley that is still waiting for its answer counts, because the friend may already have answered it.
    fn leave(&mut self, reason: StopReason) {
        let state = OnlineState::of(self);
        if matches!(state.end, None | Some(End::Unproven(_, None))) && !self.is_behind() {
            self.stop(
                reason,
                state.history.volleys().len() + usize::from(!state.pending.is_empty()),
            );
        }
    }

    /// Closes the log, so that nothing which the friend does after seeing the fleet can count.
    fn stop(&mut self, reason: StopReason, volleys: usize) {
        self.mine.log.set_stop(Stop { reason, volleys });
    }

    fn set_friend(&mut self, key: &str) {
        self.friend = key.into();
        self.mine.peer = key.into();
        self.mine.coin = invitation::coin(&self.signer);
    }

    /// Takes one of the player's own messages, so that an old copy catches up and does not contradict it.
    fn receive_own(&mut self, message: &Message) {
        if self.custody == Custody::Here && message.handovers() > self.mine.handovers() {
            self.custody = Custody::Away;
        }
        let commitment = message
            .log_of(self.mine.round)
            .and_then(|log| log.first(List::Commitment));
        let has_other_fleet =
            commitment.is_some() && commitment != self.mine.log.first(List::Commitment);
        match self.mine.merged(message) {
            Some(merged) if message.round <= self.mine.round && !has_other_fleet => {
                self.friend = merged.peer.clone();
                self.mine = merged;
            }
            _ => self.overtaken = true,
        }
    }
}

/// Returns the entry that shows a fleet at the end of the game.
fn reveal(fleet: &Fleet, salt: &str) -> String {
    format!(
        "{}-{}",
        encoding::fleet(fleet).replace('.', "-"),
        salt.replace('-', "")
    )
}
