//! A finished game with all its moves, as a review or a shared link needs it.

use crate::app::game::{Opponent, Origin, Session};
use crate::model::{Game, Side};
use crate::protocol::Forfeit;

/// The moves and players of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub opponent: Opponent,
    pub origin: Origin,
    pub names: [String; 2],
    /// Whether Hint or Odds was used.
    pub assisted: bool,
    /// Whether the player had seen the hidden fleet before.
    pub second_try: bool,
    /// The side that forfeited an online game, and how.
    pub forfeit: Option<(Side, Forfeit)>,
    /// The game's id if it is the player's own. Somebody else's game, from a link, has none.
    pub id: Option<String>,
}

impl Replay {
    /// Returns whether a game can be reviewed. An online game needs no winner, since a player may have resigned.
    pub fn is_reviewable(game: &Game, opponent: Opponent) -> bool {
        game.winner().is_some() || (opponent == Opponent::Online && !game.volleys().is_empty())
    }

    /// Returns the session's game, if it can be reviewed.
    pub fn of(session: &Session) -> Option<Replay> {
        let game = session.state.game()?;
        if !Replay::is_reviewable(game, session.setup.opponent) {
            return None;
        }
        let loser = session.state.winner().map(Side::other);
        Some(Replay {
            game: game.clone(),
            opponent: session.setup.opponent,
            origin: session.origin,
            names: session.seats.names(),
            assisted: session.assisted,
            second_try: session.second_try,
            forfeit: loser.zip(session.state.forfeit()),
            id: Some(session.id.clone()),
        })
    }
}
