//! How a game stands, worked out afresh from both players' accounts. Nothing that the friend says is taken on trust.

use super::OnlineGame;
use super::invitation;
use super::message::{List, MoveLog};
use crate::encoding;
use crate::encoding::sha256;
use crate::model::{Cell, Fleet, Game, History, Order, Shot, Side, Strike};
use crate::players::First;

/// Why a game ended before a fleet was sunk, or against the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Forfeit {
    Resigned,
    /// The host's coin is not the one promised.
    Toss,
    /// Two signed letters disagree.
    Rewritten,
    IllegalShot,
    FalseAnswer,
    /// The fleet that was revealed is not the one sealed, or breaks the rules.
    FalseFleet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The winner, and the loser's forfeit if there was one.
    Settled(Side, Option<Forfeit>),
    /// The same, for as long as the friend has not revealed their fleet.
    Unproven(Side, Option<Forfeit>),
    /// The friend's page says that this player cheated. That cannot be checked here, so there is no result.
    Disputed,
    /// This side left before both had placed.
    CalledOff(Side),
    /// The host is playing somebody else.
    Taken,
}

/// The player is [`Side::First`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineState {
    pub history: History,
    /// Whether both fleets are sealed and the first turn is known.
    pub begun: bool,
    /// The player's volley that has no answer yet.
    pub pending: Vec<Cell>,
    /// Its weapon.
    pub pending_strike: Option<Strike>,
    pub end: Option<End>,
    /// The friend's fleet, once it is revealed and is the one that was sealed.
    pub revealed: Option<Fleet>,
    /// With both fleets, once every answer has been found true.
    pub game: Option<Game>,
    /// The player's first shot that was answered falsely.
    pub lie: Option<Shot>,
}

impl OnlineState {
    pub fn of(duel: &OnlineGame) -> OnlineState {
        let none = MoveLog::default();
        let (mine, theirs) = (
            duel.account(),
            duel.theirs.account(duel.mine.round).unwrap_or(&none),
        );
        let (rules, first) = (duel.invitation.rules.clone(), first_side(duel));
        let sealed = [mine, theirs]
            .iter()
            .all(|account| account.first(List::Commitment).is_some());
        let mut course = OnlineState {
            history: History::new(rules, first.unwrap_or(Side::First)),
            begun: sealed && first.is_some() && duel.fleet.is_some(),
            pending: Vec::new(),
            pending_strike: None,
            end: None,
            revealed: None,
            game: None,
            lie: None,
        };
        let foul = course.check(duel, mine, theirs).err();
        course.end = if duel.is_taken() {
            Some(End::Taken)
        } else {
            course.judge(foul, mine, theirs, duel.is_behind())
        };
        if course.end.is_some() {
            course.pending.clear();
        }
        course
    }

    fn check(
        &mut self,
        duel: &OnlineGame,
        mine: &MoveLog,
        theirs: &MoveLog,
    ) -> Result<(), Forfeit> {
        let replayed = duel
            .fleet
            .as_ref()
            .filter(|_| self.begun)
            .map(|fleet| self.replay(fleet, mine, theirs));
        if !duel.is_host()
            && duel.is_joined()
            && invitation::promise(&duel.theirs.coin) != duel.invitation.promise
        {
            return Err(Forfeit::Toss);
        }
        match replayed {
            Some(replayed) => replayed.and_then(|()| self.verify(duel, theirs)),
            None => Ok(()),
        }
    }

    /// Goes as far as the accounts do. It never goes past the point where the player stopped.
    fn replay(&mut self, fleet: &Fleet, mine: &MoveLog, theirs: &MoveLog) -> Result<(), Forfeit> {
        let rules = self.history.rules().clone();
        let limit = stop(mine).map_or(usize::MAX, |(_, volleys)| volleys);
        let (mut fired, mut answers) = (
            mine.entries(List::Volleys).into_iter(),
            theirs.entries(List::Answers).into_iter(),
        );
        let mut incoming = theirs.entries(List::Volleys).into_iter();
        while self.history.winner().is_none() && self.history.volleys().len() < limit {
            if self.history.turn() == Side::Second {
                let Some(volley) = incoming.next() else { break };
                let order = encoding::read_order(&rules, volley).ok_or(Forfeit::IllegalShot)?;
                self.history
                    .fire_at(fleet, &order)
                    .map_err(|_| Forfeit::IllegalShot)?;
                continue;
            }
            let Some(order) = fired
                .next()
                .and_then(|volley| encoding::read_order(&rules, volley))
            else {
                break;
            };
            let Some(answers) = answers.next() else {
                self.pending = self.history.check(&order).unwrap_or_default();
                self.pending_strike = if let Order::Strike(strike) = order {
                    Some(strike)
                } else {
                    None
                };
                break;
            };
            let answers: Option<Vec<_>> = answers.split('-').map(encoding::read_answer).collect();
            answers
                .and_then(|answers| self.history.enter(&order, &answers))
                .ok_or(Forfeit::FalseAnswer)?;
        }
        Ok(())
    }

    /// Plays the game again with the fleet that the friend has revealed.
    fn verify(&mut self, duel: &OnlineGame, theirs: &MoveLog) -> Result<(), Forfeit> {
        let (Some(reveal), Some(own)) = (theirs.first(List::Reveal), duel.fleet.clone()) else {
            return Ok(());
        };
        let rules = self.history.rules().clone();
        let is_sealed =
            theirs.first(List::Commitment) == Some(&seal(&duel.friend, duel.mine.round, reveal));
        let fleet = reveal
            .rsplit_once('-')
            .and_then(|(ships, _)| encoding::read_fleet(&rules, &ships.replace('-', ".")));
        let fleet = fleet.filter(|_| is_sealed).ok_or(Forfeit::FalseFleet)?;
        let mut game = Game::new(rules, [own, fleet.clone()], self.history.first())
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

    fn judge(
        &self,
        foul: Option<Forfeit>,
        mine: &MoveLog,
        theirs: &MoveLog,
        is_behind: bool,
    ) -> Option<End> {
        let [declared, theirs_declared] =
            [mine, theirs].map(|account| stop(account).and_then(|(why, _)| why));
        let resigned = declared == Some(Forfeit::Resigned);
        // To show one's fleet early is to give up.
        let friend_left = theirs
            .first(List::Stop)
            .or(theirs.first(List::Reveal))
            .is_some();
        let claim = |winner, how| {
            if self.game.is_some() {
                End::Settled(winner, how)
            } else {
                End::Unproven(winner, how)
            }
        };
        Some(match (declared.or(foul), self.history.winner()) {
            _ if resigned && self.begun => End::Settled(Side::Second, Some(Forfeit::Resigned)),
            _ if resigned => End::CalledOff(Side::First),
            (Some(foul), _) => End::Settled(Side::First, Some(foul)),
            (None, Some(winner)) => claim(winner, None),
            // The friend's last words answer moves that this copy lacks, and only those can tell how it ended.
            _ if is_behind && stop(mine).is_none() => return None,
            _ if theirs_declared.is_some_and(|why| why != Forfeit::Resigned) => End::Disputed,
            _ if friend_left && self.begun => claim(Side::First, Some(Forfeit::Resigned)),
            _ if friend_left => End::CalledOff(Side::Second),
            _ => return None,
        })
    }
}

/// The forfeit for which a player stopped, unless they only followed the other, and after how many volleys.
fn stop(account: &MoveLog) -> Option<(Option<Forfeit>, usize)> {
    let (why, volleys) = account.first(List::Stop)?.rsplit_once('-')?;
    Some((why.parse::<Forfeit>().ok(), volleys.parse().ok()?))
}

/// It names its owner and its game, so that it cannot be copied from the other player or from an earlier game.
pub fn seal(key: &str, round: u32, reveal: &str) -> String {
    sha256(&format!("{key} {round} {reveal}"))
}

/// Known once each has heard from the other.
fn first_side(duel: &OnlineGame) -> Option<Side> {
    let (own, other) = (&duel.mine.coin, &duel.theirs.coin);
    let toss = if duel.is_host() {
        format!("{own} {other}")
    } else {
        format!("{other} {own}")
    };
    let host_opens = match duel.invitation.first {
        First::You => true,
        First::Opponent => false,
        First::Coin => sha256(&toss).as_str() < "8",
    };
    let host_is_first = host_opens == duel.mine.round.is_multiple_of(2);
    duel.is_joined()
        .then_some(if host_is_first == duel.is_host() {
            Side::First
        } else {
            Side::Second
        })
}
