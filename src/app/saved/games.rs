//! The games in the store, each under its id, and which of them is the player's own.

use serde::{Deserialize, Serialize};

use super::document::token;
use super::{Document, Store, Unreadable};
use crate::app::game::{MESSAGE_ID_PREFIX, ONLINE_ID_PREFIX, Origin, Session};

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

/// Where the id of the player's own game is kept.
pub(super) enum OwnGameSlot {
    /// In storage, so that every tab shows the same game.
    Shared,
    /// In this page alone.
    Private(Option<String>),
}

/// Returns the name of a game in the store.
pub fn game_name(id: &str) -> String {
    format!("{GAME}{id}")
}

pub(super) fn is_online(name: &str) -> bool {
    name.strip_prefix(GAME)
        .is_some_and(|id| id.starts_with(ONLINE_ID_PREFIX))
}

impl Store {
    pub fn game(&mut self, id: &str) -> Option<Session> {
        self.load::<Session>(&game_name(id))
            .filter(|game| game.id == id)
    }

    /// Returns every stored game, oldest first.
    pub fn games(&mut self) -> Vec<Session> {
        self.load_games(self.names(GAME))
    }

    pub fn online_games(&mut self) -> Vec<Session> {
        self.load_games(self.names(&game_name(ONLINE_ID_PREFIX)))
    }

    pub fn games_by_message(&mut self) -> Vec<Session> {
        self.load_games(self.names(&game_name(MESSAGE_ID_PREFIX)))
    }

    /// Returns a number that differs whenever an online game may have changed.
    pub fn online_revision(&self) -> u32 {
        self.online_revision
    }

    /// Returns the games that the player would miss, newest first. It also brings the list of other games up to date.
    pub fn unfinished_games(&mut self) -> Vec<Session> {
        let games: Vec<Session> = self
            .games()
            .into_iter()
            .rev()
            .filter(Session::is_in_progress)
            .collect();
        let own = self.own_game_id();
        let others = games.iter().filter(|game| Some(&game.id) != own.as_ref());
        self.other_games = others.map(|game| (game.id.clone(), game.origin)).collect();
        games
    }

    /// Brings up to date the list of other games, which the two functions below read.
    pub fn list_other_games(&mut self) {
        let others = self
            .games_besides_own()
            .into_iter()
            .filter(Session::is_in_progress);
        self.other_games = others.map(|game| (game.id, game.origin)).collect();
    }

    /// Returns whether a game with a distant friend is on, online or by message.
    pub fn has_unfinished_online_game(&self) -> bool {
        self.other_games
            .iter()
            .any(|(_, origin)| matches!(origin, Origin::Online | Origin::ByMessage))
    }

    /// Returns whether another unfinished game has the same origin, as two attempts at a mission may after an import.
    pub fn has_game_like(&self, game: &Session) -> bool {
        self.other_games
            .iter()
            .any(|(id, origin)| *id != game.id && *origin == game.origin)
    }

    /// Writes a game. If it is at the table, the table takes the change in as it would another tab's.
    pub fn save_game(&mut self, game: &Session) {
        self.save(&game_name(&game.id), game);
    }

    /// Removes a game. Its result, if it has one, stays.
    pub fn delete_game(&mut self, id: &str) {
        self.delete(&game_name(id));
    }

    /// Gives this page an own game of its own, which leaves that of other tabs and frames alone.
    pub fn keep_own_game_private(&mut self) {
        self.own_game_slot = OwnGameSlot::Private(None);
    }

    pub fn own_game_id(&mut self) -> Option<String> {
        match &self.own_game_slot {
            OwnGameSlot::Private(id) => id.clone(),
            OwnGameSlot::Shared => self.shared_own_game_id(),
        }
    }

    pub fn own_game(&mut self) -> Option<Session> {
        let id = self.own_game_id()?;
        let game = self.game(&id);
        // A later release has taken this game over, and will want to find it again.
        if self.is_protected(&game_name(&id)) {
            self.protect(CURRENT);
        }
        game
    }

    /// Saves a game as the player's own. It clears nothing away, since a finished game may still be at the table.
    pub fn save_own_game(&mut self, game: &Session) {
        self.save_game(game);
        self.make_own(game);
    }

    /// Saves a game that is coming to the table, and clears away those that hold nothing of the player's.
    pub fn open_game(&mut self, game: &Session) {
        if self.text(&game_name(&game.id)).is_none() {
            self.save_game(game);
        }
        if game.origin.is_own() {
            self.make_own(game);
        }
        let shared_own = self.shared_own_game_id();
        for other in self.games_besides_own() {
            let is_in_use = other.id == game.id || Some(&other.id) == shared_own.as_ref();
            // A friend online may still be waiting for the end of the game, or may want another.
            if !is_in_use && other.online().is_none() && !other.is_in_progress() {
                self.clear_away(&other);
            }
        }
        self.list_other_games();
    }

    /// Returns the stored copy of this game, or else the stored game of the same puzzle, challenge or online series.
    pub fn find_same_game(&mut self, game: &Session) -> Option<Session> {
        if let Some(copy) = self.game(&game.id) {
            return Some(copy);
        }
        if game.origin.is_own() || game.by_message().is_some() {
            return None;
        }
        let series = |session: &Session| session.online().map(|online| online.game.key.clone());
        self.games().into_iter().rfind(|other| {
            other.origin == game.origin
                && other.hidden_fleet() == game.hidden_fleet()
                && series(other) == series(game)
        })
    }

    /// Removes a game that is not in progress. Its result takes the salt, which release 1 kept with the game alone.
    pub fn clear_away(&mut self, game: &Session) {
        if let Some(mut result) = self.result(&game.id)
            && result.replay.is_some()
        {
            result.salt = game.seal().map(|seal| seal.salt);
            self.add_result(result);
        }
        self.delete_game(&game.id);
    }

    pub(super) fn make_own(&mut self, game: &Session) {
        if let OwnGameSlot::Private(id) = &mut self.own_game_slot {
            *id = Some(game.id.clone());
        } else if self.shared_own_game_id().as_ref() != Some(&game.id) {
            self.save(
                CURRENT,
                &Current {
                    version: Current::VERSION,
                    id: game.id.clone(),
                },
            );
        }
    }

    fn shared_own_game_id(&mut self) -> Option<String> {
        self.load::<Current>(CURRENT).map(|current| current.id)
    }

    /// Most visits have no such game, and so start without reading one for this.
    fn games_besides_own(&mut self) -> Vec<Session> {
        let own = self.own_game_id().map(|id| game_name(&id));
        let mut names = self.names(GAME);
        names.retain(|name| Some(name) != own.as_ref());
        self.load_games(names)
    }

    fn load_games(&mut self, names: Vec<String>) -> Vec<Session> {
        names
            .iter()
            .filter_map(|name| self.game(&name[GAME.len()..]))
            .collect()
    }
}
