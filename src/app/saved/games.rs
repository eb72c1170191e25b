//! The games in the store, each under its id, and which of them is the player's own.

use serde::{Deserialize, Serialize};

use super::document::token;
use super::{Document, Store, Unreadable};
use crate::app::game::{Phase, Session};

const GAME: &str = "data.game.";
const CURRENT: &str = "data.current";

/// Names the game that the page's bare address opens.
#[derive(Clone, Serialize, Deserialize)]
struct Current {
    version: u32,
    id: String,
}

impl Document for Current {
    const VERSION: u32 = 1;
    type Saved = Current;

    fn to_saved(&self) -> Current {
        self.clone()
    }

    fn from_saved(saved: Current) -> Result<Current, Unreadable> {
        Ok(Current { id: token(saved.id, "id")?, ..saved })
    }
}

/// What became of a game from a file or an earlier release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Taken,
    /// Nothing in it is new.
    Known,
    /// A different game in progress is kept in its place.
    Refused,
}

/// The name of a game in the store.
pub fn game_name(id: &str) -> String {
    format!("{GAME}{id}")
}

impl Store {
    /// The game with this id.
    pub fn game(&mut self, id: &str) -> Option<Session> {
        self.load::<Session>(&game_name(id)).filter(|game| game.id == id)
    }

    /// Every stored game.
    pub fn games(&mut self) -> impl Iterator<Item = Session> {
        self.names(GAME).into_iter().filter_map(|name| self.game(&name[GAME.len()..]))
    }

    /// Writes a game that is not at the table.
    pub fn save_game(&mut self, game: &Session) {
        self.save(&game_name(&game.id), game);
    }

    /// Removes a game. Its result, if it has one, stays.
    pub fn delete_game(&mut self, id: &str) {
        self.delete(&game_name(id));
    }

    /// The id of the player's own game.
    pub fn own_game_id(&mut self) -> Option<String> {
        self.load::<Current>(CURRENT).map(|current| current.id)
    }

    /// The player's own game.
    pub fn own_game(&mut self) -> Option<Session> {
        let id = self.own_game_id()?;
        let game = self.game(&id);
        if self.is_protected(&game_name(&id)) {
            self.hold(CURRENT);
        }
        game
    }

    /// Saves a game in the place of any other of its kind.
    pub fn put_in_place(&mut self, game: &Session) {
        if let Some(former) = self.game_like(game).filter(|former| former.id != game.id) {
            self.delete_game(&former.id);
        }
        self.save_game(game);
        if game.origin.is_own() {
            self.save(CURRENT, &Current { version: Current::VERSION, id: game.id.clone() });
        }
    }

    /// The stored game of the same kind.
    pub fn game_like(&mut self, game: &Session) -> Option<Session> {
        let kind = std::mem::discriminant(&game.origin);
        if game.origin.is_own() {
            self.own_game()
        } else {
            self.games().find(|other| std::mem::discriminant(&other.origin) == kind)
        }
    }

    /// Never replaces a game in progress here, nor brings back one that has since been finished.
    pub fn merge_game(&mut self, game: &Session) -> Merged {
        let volleys = |session: &Session| session.game().map(|game| game.volleys().len());
        let finished = game.phase() != Phase::Over && self.result(&game.id).is_some();
        match self.game_like(game) {
            _ if finished => return Merged::Known,
            Some(here) if here.id == game.id && volleys(&here) >= volleys(game) => return Merged::Known,
            Some(here) if here.id != game.id && here.in_progress() => {
                return if game.in_progress() { Merged::Refused } else { Merged::Known };
            }
            _ => self.put_in_place(game),
        }
        Merged::Taken
    }
}
