//! A game against a friend on another device, as the table holds it.

use super::{FleetDraft, Match, Opponent, Origin, Phase, Randomness, Seat, Session, Setup};
use crate::model::{FitError, Fleet, Side};
use crate::protocol::{Custody, End, OnlineGame, OnlineState};

/// The id of every online game starts with this.
pub const ONLINE_ID_PREFIX: &str = "f-";

/// Change it only through [`Session::update_online`], which keeps its fields in step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineMatch {
    /// Both players' messages.
    pub game: OnlineGame,
    /// What follows from those messages.
    pub state: OnlineState,
    /// The player's fleet, until they have placed it or the game has ended.
    pub draft: Option<FleetDraft>,
}

impl OnlineMatch {
    /// Lets the game do all that needs no decision, and derives its state.
    pub fn new(
        mut game: OnlineGame,
        mut draft: Option<FleetDraft>,
        salt: Option<&str>,
    ) -> OnlineMatch {
        let state = game.respond(salt.unwrap_or_default());
        if game.fleet.is_some() || state.end.is_some() {
            draft = None;
        }
        OnlineMatch { game, state, draft }
    }

    pub fn phase(&self) -> Phase {
        if self.draft.is_some() {
            Phase::Placing
        } else if self.state.end.is_some() {
            Phase::Over
        } else if self.state.begun {
            Phase::Playing
        } else {
            Phase::Waiting
        }
    }

    /// Returns whether either player still waits for the other.
    pub fn is_in_progress(&self) -> bool {
        matches!(self.state.end, None | Some(End::Unproven(..))) || self.game.friend_wants_rematch()
    }
}

impl Session {
    /// Deals the player a fleet for an online game.
    pub fn new_online(game: OnlineGame, randomness: &mut Randomness) -> Result<Session, FitError> {
        let rules = game.invitation.rules.clone();
        let shuffle_seed = randomness.seed();
        let draft = FleetDraft::of(&Fleet::shuffled(&rules, shuffle_seed.into())?);
        let salt = randomness.hex_digits(32);
        // Two tabs that begin the same game give it the same id, and so share it.
        let id = format!(
            "{ONLINE_ID_PREFIX}{}-{:04}",
            &game.key[..16],
            game.mine.round
        );
        let setup = Setup {
            opponent: Opponent::Online,
            ..Setup::solo(rules)
        };
        let state = Match::Online(Box::new(OnlineMatch::new(game, Some(draft), Some(&salt))));
        let mut session = Session::plain(id, setup, Origin::Online, state);
        session.shuffle_seed = shuffle_seed;
        session.salt = Some(salt);
        Ok(session)
    }

    pub fn online(&self) -> Option<&OnlineMatch> {
        match &self.state {
            Match::Online(online) => Some(online),
            _ => None,
        }
    }

    /// Changes an online game, and brings the rest of the session into step. Any other game is left as it is.
    pub fn update_online(&mut self, change: &dyn Fn(&mut OnlineGame)) {
        let Match::Online(online) = &mut self.state else {
            return;
        };
        let mut game = online.game.clone();
        change(&mut game);
        self.seats[Side::Second] = Seat::Online {
            name: game.friends_name().into(),
        };
        **online = OnlineMatch::new(game, online.draft.take(), self.salt.as_deref());
        self.trim_aim();
    }

    /// Returns whether this is a copy of an online game that has gone on elsewhere, with another fleet.
    pub fn is_overtaken(&self) -> bool {
        self.online().is_some_and(|online| online.game.overtaken)
    }

    /// Returns whether this is a copy of an online game that has stood down for another browser's.
    pub fn has_moved_away(&self) -> bool {
        self.online()
            .is_some_and(|online| online.game.custody == Custody::Away)
    }

    /// Adds what another copy of the same online game knows.
    pub fn merge_online(&mut self, other: &Session) {
        if let Some(OnlineMatch { game: known, .. }) = other.online() {
            self.update_online(&|game| {
                game.receive(&known.key, &known.mine);
                game.receive(&known.friend, &known.theirs);
            });
        }
    }
}
