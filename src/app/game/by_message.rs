//! A game by message, as the table holds it.
//!
//! Unless the rules have salvos, neither player's hunt affects the other's, so the two need not be played at the same
//! time. The host sends a fleet. The guest hunts it to the end, and replies with that hunt and a fleet of their own. The
//! host then races against the recorded shots.

use super::{First, FleetDraft, Match, Origin, Phase, Session, Setup};
use crate::encoding::{self, fingerprint};
use crate::model::{Fleet, Game, History, Order, Rules, Side, Turn, Volley};

/// The id of every game by message starts with this.
pub const MESSAGE_ID_PREFIX: &str = "m-";

/// The session's setup has the friend's name and who fires first, and its series has the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageMatch {
    /// The id that all the links of this game share.
    pub link_id: String,
    /// Whether the player is the one who sends the first link.
    pub is_host: bool,
    pub stage: MessageStage,
    /// How the game before ended. A rematch's first link carries that, since the guest may not have heard.
    pub last_game: Option<LastGame>,
    /// Whether the host has shared the result.
    pub is_result_sent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageStage {
    /// The host places a fleet.
    Hiding(FleetDraft),
    /// The host waits for a reply. The history is empty.
    Sent { fleet: Fleet, history: History },
    /// The guest hunts the host's fleet, in a solo game.
    Hunting(Game),
    /// The guest has sunk it, and places a fleet.
    Replying { hunt: Game, draft: FleetDraft },
    /// The guest waits for the result.
    Replied(MessageReply),
    /// The host plays against the guest's shots. The guest has this stage only once the game is over.
    Racing { reply: MessageReply, game: Game },
}

/// All that the guest has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageReply {
    /// The finished hunt for the host's fleet.
    pub hunt: Game,
    /// The guest's own fleet.
    pub fleet: Fleet,
}

/// What a guest needs, besides their own reply, to see how a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastGame {
    pub link_id: String,
    /// The [code](MessageReply::code) of the reply that the host played against.
    pub reply_code: String,
    pub host_orders: Vec<Order>,
}

/// Returns whether a game under these rules is the same when its two hunts are played apart.
pub fn is_race(rules: &Rules) -> bool {
    let setup = rules.setup();
    setup.turn != Turn::Salvo && setup.handicap.is_none() && setup.limit.is_none()
}

/// Returns the orders that one side has given.
pub fn orders_of(game: &Game, side: Side) -> Vec<Order> {
    let volleys = game.volleys().iter().filter(|volley| volley.side == side);
    volleys.map(Volley::order).collect()
}

impl MessageReply {
    /// Returns a short hash that tells this reply from others, since several friends may answer one link.
    pub fn code(&self) -> String {
        fingerprint(&(encoding::game(&self.hunt) + &encoding::fleet(&self.fleet)))[..8].into()
    }

    /// Begins the race, with the host on the side `host`.
    pub fn begin_race(&self, host: Side, first: Side) -> Option<Game> {
        let mut fleets = [self.hunt.fleet(Side::Second)?.clone(), self.fleet.clone()];
        if host == Side::Second {
            fleets.reverse();
        }
        Game::new(self.hunt.rules().clone(), fleets, first).ok()
    }

    /// Plays the whole race. Returns `None` unless it ends just as the host's orders run out.
    pub fn finish_race(&self, host: Side, first: Side, host_orders: &[Order]) -> Option<Game> {
        let mut game = self.begin_race(host, first)?;
        let guest_orders = orders_of(&self.hunt, Side::First);
        let mut hosts = host_orders.iter();
        let mut guests = guest_orders.iter();
        while game.winner().is_none() {
            let order = if game.turn() == host {
                hosts.next()
            } else {
                guests.next()
            };
            game.carry_out(order?).ok()?;
        }
        if hosts.next().is_some() {
            None
        } else {
            Some(game)
        }
    }

    /// Returns whether this game is a race against this reply, as far as it has got.
    pub fn is_raced_in(&self, game: &Game, host: Side) -> bool {
        game.fleet(host) == self.hunt.fleet(Side::Second)
            && game.fleet(host.other()) == Some(&self.fleet)
            && orders_of(&self.hunt, Side::First).starts_with(&orders_of(game, host.other()))
    }
}

impl MessageStage {
    pub fn sent(fleet: Fleet, rules: &Rules) -> MessageStage {
        MessageStage::Sent {
            fleet,
            history: History::new(rules.clone(), Side::First),
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            MessageStage::Hiding(_) | MessageStage::Replying { .. } => Phase::Placing,
            MessageStage::Sent { .. } | MessageStage::Replied(_) => Phase::Waiting,
            MessageStage::Hunting(game) | MessageStage::Racing { game, .. } => {
                if game.winner().is_some() {
                    Phase::Over
                } else {
                    Phase::Playing
                }
            }
        }
    }

    pub fn draft(&self) -> Option<&FleetDraft> {
        match self {
            MessageStage::Hiding(draft) | MessageStage::Replying { draft, .. } => Some(draft),
            _ => None,
        }
    }

    pub fn draft_mut(&mut self) -> Option<&mut FleetDraft> {
        match self {
            MessageStage::Hiding(draft) | MessageStage::Replying { draft, .. } => Some(draft),
            _ => None,
        }
    }

    pub fn history(&self) -> Option<&History> {
        match self {
            MessageStage::Hiding(_) | MessageStage::Replying { .. } => None,
            MessageStage::Sent { history, .. } => Some(history),
            MessageStage::Replied(reply) => Some(reply.hunt.history()),
            MessageStage::Hunting(game) | MessageStage::Racing { game, .. } => Some(game.history()),
        }
    }

    /// Returns the guest's hunt, once there is one.
    pub fn hunt(&self) -> Option<&Game> {
        match self {
            MessageStage::Hiding(_) | MessageStage::Sent { .. } => None,
            MessageStage::Hunting(hunt) | MessageStage::Replying { hunt, .. } => Some(hunt),
            MessageStage::Replied(reply) | MessageStage::Racing { reply, .. } => Some(&reply.hunt),
        }
    }

    pub fn reply(&self) -> Option<&MessageReply> {
        match self {
            MessageStage::Replied(reply) | MessageStage::Racing { reply, .. } => Some(reply),
            _ => None,
        }
    }

    /// Returns the game with both fleets in it.
    pub fn race(&self) -> Option<&Game> {
        match self {
            MessageStage::Racing { game, .. } => Some(game),
            _ => None,
        }
    }

    /// Returns a side's fleet. The player is [`Side::First`].
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        match (self, side) {
            (MessageStage::Racing { game, .. }, _) => game.fleet(side),
            (MessageStage::Sent { fleet, .. }, Side::First) => Some(fleet),
            (MessageStage::Replied(reply), Side::First) => Some(&reply.fleet),
            _ => self.hunt()?.fleet(side),
        }
    }

    /// Returns whether this copy holds every move of an earlier copy, on the same player's side.
    pub fn continues(&self, earlier: &MessageStage) -> bool {
        let goes_on = |now: Option<&Game>, then: Option<&Game>| match (now, then) {
            (Some(now), Some(then)) => now.volleys().starts_with(then.volleys()),
            (_, then) => then.is_none(),
        };
        let keeps_fleet = earlier
            .fleet(Side::First)
            .is_none_or(|fleet| self.fleet(Side::First) == Some(fleet));
        let keeps_reply = earlier
            .reply()
            .is_none_or(|reply| self.reply() == Some(reply));
        let keeps_draft = earlier.draft().is_none() || !matches!(self, MessageStage::Hunting(_));
        keeps_fleet
            && keeps_reply
            && keeps_draft
            && goes_on(self.hunt(), earlier.hunt())
            && goes_on(self.race(), earlier.race())
    }

    /// Takes the draft as the player's fleet.
    pub(super) fn confirm_fleet(&mut self, fleet: Fleet, rules: &Rules) {
        *self = match self.hunt() {
            Some(hunt) => MessageStage::Replied(MessageReply {
                hunt: hunt.clone(),
                fleet,
            }),
            None => MessageStage::sent(fleet, rules),
        };
    }
}

impl MessageMatch {
    pub fn new(link_id: &str, is_host: bool, stage: MessageStage) -> MessageMatch {
        MessageMatch {
            link_id: link_id.into(),
            is_host,
            stage,
            last_game: None,
            is_result_sent: false,
        }
    }

    /// Returns the side on which the host plays.
    pub fn host_side(&self) -> Side {
        if self.is_host {
            Side::First
        } else {
            Side::Second
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stage
            .race()
            .is_some_and(|game| game.winner().is_some())
    }

    /// Returns whether the next step is the player's, and the game has no result yet.
    pub fn waits_for_player(&self) -> bool {
        self.stage.phase() != Phase::Waiting && !self.is_finished()
    }

    /// Returns whether it is the player's move in a game that the friend already knows of.
    pub fn is_friend_waiting(&self) -> bool {
        self.waits_for_player() && !matches!(self.stage, MessageStage::Hiding(_))
    }

    /// Returns whether either player still waits for the other. The guest waits until the result has been sent.
    pub fn is_in_progress(&self) -> bool {
        !self.is_finished() || (self.is_host && !self.is_result_sent)
    }

    /// Returns the guest's next recorded volley, if the race has come to their turn.
    pub fn recorded_order(&self) -> Option<Order> {
        let MessageStage::Racing { reply, game } = &self.stage else {
            return None;
        };
        if game.winner().is_some() || game.turn() != Side::Second {
            return None;
        }
        let played = game
            .volleys()
            .iter()
            .filter(|volley| volley.side == Side::Second)
            .count();
        reply.hunt.volleys().get(played).map(Volley::order)
    }
}

impl Session {
    pub fn new_by_message(
        id: String,
        setup: Setup,
        series: [u32; 2],
        game: MessageMatch,
    ) -> Session {
        Session {
            series,
            ..Session::plain(
                id,
                setup,
                Origin::ByMessage,
                Match::ByMessage(Box::new(game)),
            )
        }
    }

    pub fn by_message(&self) -> Option<&MessageMatch> {
        match &self.state {
            Match::ByMessage(game) => Some(game),
            _ => None,
        }
    }

    /// Changes a game by message, and brings the seats into step. Any other game is left as it is.
    pub fn update_by_message(&mut self, change: impl FnOnce(&mut MessageMatch)) {
        if let Match::ByMessage(game) = &mut self.state {
            change(game);
            self.seats = self.state.seats(&self.setup, self.origin);
        }
    }

    /// Returns the side that fires first in a game by message, whose toss is made before its first link is sent.
    pub fn first_in_race(&self) -> Side {
        if self.setup.first == First::Opponent {
            Side::Second
        } else {
            Side::First
        }
    }
}
