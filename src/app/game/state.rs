//! Where a game's moves are kept, and the questions that the table asks of local and online games alike.

use super::{
    FleetDraft, MessageMatch, MessageStage, OnlineMatch, Origin, Phase, Placing, Seat, Seats, Setup,
};
use crate::model::{Cell, Fleet, Game, History, Side};
use crate::protocol::{End, Forfeit};

/// The moves of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    /// This device has both fleets, and answers every shot.
    Local(LocalMatch),
    /// The other fleet is on a friend's device, which answers the player's shots.
    Online(Box<OnlineMatch>),
    /// A friend's fleet and shots come in links, and this device answers every shot.
    ByMessage(Box<MessageMatch>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LocalMatch {
    Placing(Placing),
    Firing(Game),
}

impl Match {
    /// Returns who plays each side.
    pub(super) fn seats(&self, setup: &Setup, origin: Origin) -> Seats {
        let mut seats = setup.seats().for_origin(origin);
        match self {
            Match::Online(online) => {
                seats[Side::Second] = Seat::Online {
                    name: online.game.friends_name().into(),
                }
            }
            Match::ByMessage(game) if matches!(game.stage, MessageStage::Hunting(_)) => {
                seats[Side::Second] = Seat::Nobody
            }
            _ => {}
        }
        seats
    }

    /// Returns the game in which a shot is answered at once, if there is one.
    pub fn game_to_fire_in(&mut self) -> Option<&mut Game> {
        match self {
            Match::Local(LocalMatch::Firing(game)) => Some(game),
            Match::ByMessage(by_message) => match &mut by_message.stage {
                MessageStage::Hunting(game) | MessageStage::Racing { game, .. } => Some(game),
                _ => None,
            },
            _ => None,
        }
    }

    /// Returns the fleet that is being arranged, if there is one.
    pub fn draft(&self) -> Option<&FleetDraft> {
        match self {
            Match::Local(LocalMatch::Placing(placing)) => Some(&placing.draft),
            Match::Local(LocalMatch::Firing(_)) => None,
            Match::Online(online) => online.draft.as_ref(),
            Match::ByMessage(game) => game.stage.draft(),
        }
    }

    pub fn draft_mut(&mut self) -> Option<&mut FleetDraft> {
        match self {
            Match::Local(LocalMatch::Placing(placing)) => Some(&mut placing.draft),
            Match::Local(LocalMatch::Firing(_)) => None,
            Match::Online(online) => online.draft.as_mut(),
            Match::ByMessage(game) => game.stage.draft_mut(),
        }
    }

    /// Returns the shots and their answers, once the player has placed.
    pub fn history(&self) -> Option<&History> {
        match self {
            Match::Local(local) => local.game().map(Game::history),
            Match::Online(online) if online.draft.is_some() => None,
            Match::Online(online) => Some(&online.state.history),
            Match::ByMessage(game) => game.stage.history(),
        }
    }

    /// Returns the game with both its fleets. An online game has that only once every answer has been found true.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Match::Local(local) => local.game(),
            Match::Online(online) => online.state.game.as_ref(),
            Match::ByMessage(game) => game.stage.race(),
        }
    }

    /// Returns a side's fleet, if this device knows it and it is no longer being placed.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        match (self, side) {
            (Match::Local(local), _) => local.game()?.fleet(side),
            (Match::Online(online), Side::First) => online.game.fleet.as_ref(),
            (Match::Online(online), Side::Second) => online.state.revealed.as_ref(),
            (Match::ByMessage(game), _) => game.stage.fleet(side),
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Match::Local(LocalMatch::Placing(_)) => Phase::Placing,
            Match::Local(LocalMatch::Firing(game)) if game.winner().is_some() => Phase::Over,
            Match::Local(LocalMatch::Firing(_)) => Phase::Playing,
            Match::Online(online) => online.phase(),
            Match::ByMessage(game) => game.stage.phase(),
        }
    }

    /// Returns the winner, once there is no doubt about who that is.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Match::Local(_) | Match::ByMessage(_) => self.game()?.winner(),
            Match::Online(online) => match online.state.end? {
                End::Settled(winner, _) => Some(winner),
                _ => None,
            },
        }
    }

    /// Returns how the loser forfeited the game, if they did. Only an online game can be forfeited.
    pub fn forfeit(&self) -> Option<Forfeit> {
        match self {
            Match::Local(_) | Match::ByMessage(_) => None,
            Match::Online(online) => match online.state.end? {
                End::Settled(_, forfeit) => forfeit,
                _ => None,
            },
        }
    }

    /// Returns the cells that the player has fired at and that have no answer yet.
    pub fn pending_shots(&self) -> &[Cell] {
        match self {
            Match::Local(_) | Match::ByMessage(_) => &[],
            Match::Online(online) => &online.state.pending,
        }
    }

    /// Returns whether the side whose turn it is has nothing to wait for.
    pub fn is_ready_for_shot(&self) -> bool {
        match self {
            Match::Local(_) | Match::ByMessage(_) => true,
            Match::Online(online) => online.state.pending.is_empty() && !online.game.is_behind(),
        }
    }
}

impl LocalMatch {
    fn game(&self) -> Option<&Game> {
        match self {
            LocalMatch::Placing(_) => None,
            LocalMatch::Firing(game) => Some(game),
        }
    }
}
