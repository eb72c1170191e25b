//! The games in the store, each under its id, and which of them is the player's own.

use serde::{Deserialize, Serialize};

use super::document::token;
use super::{Document, Store, Unreadable};
use crate::app::game::{ONLINE_ID_PREFIX, Phase, Session};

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
        Ok(Current {
            id: token(saved.id, "id")?,
            ..saved
        })
    }
}

/// What became of a game from a file or an earlier release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Taken,
    /// Nothing in it is new.
    Known,
    /// The same game has gone another way here, and stays as it is.
    Refused,
}

/// The name of a game in the store.
pub fn game_name(id: &str) -> String {
    format!("{GAME}{id}")
}

pub(super) fn is_online(name: &str) -> bool {
    name.strip_prefix(GAME)
        .is_some_and(|id| id.starts_with(ONLINE_ID_PREFIX))
}

impl Store {
    /// The game with this id.
    pub fn game(&mut self, id: &str) -> Option<Session> {
        self.load::<Session>(&game_name(id))
            .filter(|game| game.id == id)
    }

    /// Every stored game, oldest first.
    pub fn games(&mut self) -> Vec<Session> {
        self.games_named(GAME)
    }

    /// The games with distant friends.
    pub fn online_games(&mut self) -> Vec<Session> {
        self.games_named(&game_name(ONLINE_ID_PREFIX))
    }

    /// It differs whenever one of those may have changed.
    pub fn online_revision(&self) -> u32 {
        self.online_changes
    }

    fn games_named(&mut self, start: &str) -> Vec<Session> {
        self.names(start)
            .into_iter()
            .filter_map(|name| self.game(&name[GAME.len()..]))
            .collect()
    }

    /// The games that the player would miss, newest first.
    pub fn unfinished_games(&mut self) -> Vec<Session> {
        let games: Vec<Session> = self
            .games()
            .into_iter()
            .rev()
            .filter(|game| self.is_unfinished(game))
            .collect();
        let own = self.own_game_id();
        let others = games.iter().filter(|game| Some(&game.id) != own.as_ref());
        self.other_games = others.map(|game| (game.id.clone(), game.origin)).collect();
        games
    }

    /// Brings [`Store::has_game_besides`] up to date.
    pub fn list_other_games(&mut self) {
        let others = self
            .games_besides_own()
            .into_iter()
            .filter(|game| self.is_unfinished(game));
        self.other_games = others.map(|game| (game.id, game.origin)).collect();
    }

    /// Most visits have none, and so start without reading a game for this.
    fn games_besides_own(&mut self) -> Vec<Session> {
        let own = self.own_game_id().map(|id| game_name(&id));
        let names = self
            .names(GAME)
            .into_iter()
            .filter(|name| Some(name) != own.as_ref());
        names
            .filter_map(|name| self.game(&name[GAME.len()..]))
            .collect()
    }

    /// Whether an unfinished game, as last listed, is neither this one nor the player's own.
    pub fn has_game_besides(&self, id: &str) -> bool {
        self.other_games.iter().any(|(other, _)| other != id)
    }

    /// Whether another of those is played for the same thing, as a mission may be after an import.
    pub fn has_game_like(&self, game: &Session) -> bool {
        self.other_games
            .iter()
            .any(|(id, origin)| *id != game.id && *origin == game.origin)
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

    /// Saves a game that is coming to the table, and clears away those that nobody would miss.
    pub fn open_game(&mut self, game: &Session) {
        if self.text(&game_name(&game.id)).is_none() {
            self.save_game(game);
        }
        if game.origin.is_own() {
            self.make_own(game);
        }
        for other in self.games_besides_own() {
            // A distant friend may still be waiting for the end of the game, or want another.
            if other.id != game.id && other.online().is_none() && !self.is_unfinished(&other) {
                self.clear_away(&other);
            }
        }
        self.list_other_games();
    }

    /// The stored game that hunts the same puzzle or challenge, is of the same series, or is the same game.
    pub fn find_same_game(&mut self, game: &Session) -> Option<Session> {
        self.game(&game.id).or_else(|| {
            let rivals = if game.origin.is_own() {
                Vec::new()
            } else {
                self.games()
            };
            let series = |game: &Session| game.online().map(|online| online.game.key.clone());
            let is_twin = |other: &Session| {
                other.origin == game.origin
                    && other.hidden_fleet() == game.hidden_fleet()
                    && series(other) == series(game)
            };
            rivals.into_iter().rfind(is_twin)
        })
    }

    /// Never loses a move made here, nor brings back a game that has since been finished.
    /// One of the player's own takes the table if `was_own`, unless a game is under way there.
    pub fn merge_game(&mut self, game: &Session, was_own: bool) -> Merged {
        if game.phase() != Phase::Over
            && (self.result(&game.id).is_some() || self.is_solved(game.origin))
        {
            return Merged::Known;
        }
        let (twin, game) = (self.find_same_game(game), &mut game.clone());
        twin.iter()
            .filter(|here| !here.is_overtaken())
            .for_each(|here| game.merge_online(here));
        match &twin {
            Some(here) if here.is_overtaken() && !game.is_overtaken() => {}
            Some(here)
                if here.continues(game)
                    || (here.phase() == Phase::Over && here.online().is_none()) =>
            {
                return Merged::Known;
            }
            Some(here) if !game.continues(here) => return Merged::Refused,
            _ => {}
        }
        // In this order, so that another tab always has one of the two at its table.
        self.save_game(game);
        twin.iter()
            .filter(|here| here.id != game.id)
            .for_each(|here| self.delete_game(&here.id));
        if was_own
            && game.origin.is_own()
            && !self.own_game().is_some_and(|own| own.is_in_progress())
        {
            self.make_own(game);
        }
        Merged::Taken
    }

    fn make_own(&mut self, game: &Session) {
        if self.own_game_id().as_ref() != Some(&game.id) {
            self.save(
                CURRENT,
                &Current {
                    version: Current::VERSION,
                    id: game.id.clone(),
                },
            );
        }
    }

    fn is_unfinished(&mut self, game: &Session) -> bool {
        game.is_in_progress() && !self.is_solved(game.origin)
    }

    /// Removes a game that is not under way. Its result takes the salt, which release 1 kept with the game alone.
    pub fn clear_away(&mut self, game: &Session) {
        if let Some(mut result) = self
            .result(&game.id)
            .filter(|result| result.replay.is_some())
        {
            result.salt = game.seal().map(|seal| seal.salt);
            self.add_result(result);
        }
        self.delete_game(&game.id);
    }
}
