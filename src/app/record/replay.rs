use crate::app::game::{Opponent, Origin, Session};
use crate::model::Game;

/// A finished game, to be gone through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub opponent: Opponent,
    pub origin: Origin,
    pub names: [String; 2],
    pub assisted: bool,
    /// Of the player's own game. Somebody else's, from a link, has none.
    pub id: Option<String>,
}

impl Replay {
    /// Whether there is a game to go through. A distant friend's may have ended by resignation.
    pub fn is_whole(game: &Game, opponent: Opponent) -> bool {
        game.winner().is_some() || (opponent == Opponent::Online && !game.volleys().is_empty())
    }

    pub fn of(session: &Session) -> Option<Replay> {
        Some(Replay {
            game: session
                .state
                .game()
                .filter(|game| Replay::is_whole(game, session.setup.opponent))?
                .clone(),
            opponent: session.setup.opponent,
            origin: session.origin,
            names: session.seats.names(),
            assisted: session.assisted,
            id: Some(session.id.clone()),
        })
    }
}
