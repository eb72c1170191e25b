//! How a game stands, worked out afresh from both players' moves. Nothing that the friend says is taken on trust.

use super::move_log::{List, MoveLog};
use super::{End, Forfeit, OnlineGame, ending, invitation};
use crate::encoding::{self, sha256};
use crate::model::{Cell, Fleet, Game, History, Order, Shot, Side, Strike};
use crate::players::First;

/// The player is [`Side::First`], and the friend is [`Side::Second`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineState {
    /// The volleys that have been answered.
    pub history: History,
    /// Whether both players have committed to their fleets, and it is known who fires first.
    pub begun: bool,
    /// The cells of the player's volley that has no answer yet.
    pub pending: Vec<Cell>,
    /// The weapon of that volley, if it is one.
    pub pending_strike: Option<Strike>,
    pub end: Option<End>,
    /// The friend's fleet, once they have revealed the one that they committed to.
    pub revealed: Option<Fleet>,
    /// The game with both fleets, once every answer has been found true.
    pub game: Option<Game>,
    /// The player's first shot that was answered falsely.
    pub lie: Option<Shot>,
}

impl OnlineState {
    pub fn of(game: &OnlineGame) -> OnlineState {
        let no_moves = MoveLog::default();
        let theirs = game.friends_log().unwrap_or(&no_moves);
        let first = first_side(game);
        let have_committed = game.mine.log.first(List::Commitment).is_some()
            && theirs.first(List::Commitment).is_some();
        let mut state = OnlineState {
            history: History::new(game.invitation.rules.clone(), first.unwrap_or(Side::First)),
            begun: have_committed && first.is_some() && game.fleet.is_some(),
            pending: Vec::new(),
            pending_strike: None,
            end: None,
            revealed: None,
            game: None,
            lie: None,
        };
        let foul = state.check(game, theirs).err();
        state.end = ending::decide(game, &state, theirs, foul);
        if state.end.is_some() {
            state.pending.clear();
        }
        state
    }

    /// Fills in the state, and fails with the first breach of the protocol that it finds in the friend's moves.
    fn check(&mut self, game: &OnlineGame, theirs: &MoveLog) -> Result<(), Forfeit> {
        let is_guest = !game.is_host() && game.is_joined();
        if is_guest && invitation::promise(&game.theirs.coin) != game.invitation.promise {
            return Err(Forfeit::Toss);
        }
        if let Some(fleet) = &game.fleet
            && self.begun
        {
            self.replay(fleet, &game.mine.log, theirs)?;
            self.verify_answers(game, fleet, theirs)?;
        }
        Ok(())
    }

    /// Plays the volleys in turn, as far as the logs go and never past the point where the player stopped.
    fn replay(&mut self, fleet: &Fleet, mine: &MoveLog, theirs: &MoveLog) -> Result<(), Forfeit> {
        let rules = self.history.rules().clone();
        let limit = mine.stop().map_or(usize::MAX, |stop| stop.volleys);
        let mut own_volleys = mine.entries(List::Volleys).into_iter();
        let mut friends_answers = theirs.entries(List::Answers).into_iter();
        let mut friends_volleys = theirs.entries(List::Volleys).into_iter();
        while self.history.winner().is_none() && self.history.volleys().len() < limit {
            if self.history.turn() == Side::Second {
                let Some(volley) = friends_volleys.next() else {
                    break;
                };
                let order = encoding::read_order(&rules, volley).ok_or(Forfeit::IllegalShot)?;
                self.history
                    .fire_at(fleet, &order)
                    .map_err(|_| Forfeit::IllegalShot)?;
                continue;
            }
            let Some(order) = own_volleys
                .next()
                .and_then(|volley| encoding::read_order(&rules, volley))
            else {
                break;
            };
            let Some(answers) = friends_answers.next() else {
                self.pending = self.history.check(&order).unwrap_or_default();
                if let Order::Strike(strike) = order {
                    self.pending_strike = Some(strike);
                }
                break;
            };
            let answers: Option<Vec<_>> = answers.split('-').map(encoding::read_answer).collect();
            let answers = answers.ok_or(Forfeit::FalseAnswer)?;
            self.history
                .enter(&order, &answers)
                .ok_or(Forfeit::FalseAnswer)?;
        }
        Ok(())
    }

    /// Plays the game again with the fleet that the friend has revealed, if they have.
    fn verify_answers(
        &mut self,
        online: &OnlineGame,
        own: &Fleet,
        theirs: &MoveLog,
    ) -> Result<(), Forfeit> {
        let Some(reveal) = theirs.first(List::Reveal) else {
            return Ok(());
        };
        if theirs.first(List::Commitment)
            != Some(&commitment(&online.friend, online.mine.round, reveal))
        {
            return Err(Forfeit::FalseFleet);
        }
        let rules = self.history.rules().clone();
        let (ships, _salt) = reveal.rsplit_once('-').ok_or(Forfeit::FalseFleet)?;
        let fleet =
            encoding::read_fleet(&rules, &ships.replace('-', ".")).ok_or(Forfeit::FalseFleet)?;
        let mut game = Game::new(rules, [own.clone(), fleet.clone()], self.history.first())
            .map_err(|_| Forfeit::FalseFleet)?;
        self.revealed = Some(fleet);
        for volley in self.history.volleys() {
            let truth = game
                .carry_out(&volley.order())
                .map_err(|_| Forfeit::FalseAnswer)?;
            if truth != *volley {
                self.lie = volley
                    .shots
                    .iter()
                    .copied()
                    .find(|shot| !truth.shots.contains(shot));
                return Err(Forfeit::FalseAnswer);
            }
        }
        self.game = Some(game);
        Ok(())
    }
}

/// Returns the hash that commits a player to a reveal. It names the player and the round, so that it cannot be copied
/// from the other player or from an earlier game.
pub(super) fn commitment(key: &str, round: u32, reveal: &str) -> String {
    sha256(&format!("{key} {round} {reveal}"))
}

/// Returns the side that fires first, once each player has heard from the other.
fn first_side(game: &OnlineGame) -> Option<Side> {
    if !game.is_joined() {
        return None;
    }
    let (host, guest) = if game.is_host() {
        (&game.mine, &game.theirs)
    } else {
        (&game.theirs, &game.mine)
    };
    let host_begins_series = match game.invitation.first {
        First::You => true,
        First::Opponent => false,
        First::Coin => sha256(&format!("{} {}", host.coin, guest.coin)).as_str() < "8",
    };
    let host_begins = host_begins_series == game.mine.round.is_multiple_of(2);
    Some(if host_begins == game.is_host() {
        Side::First
    } else {
        Side::Second
    })
}
