//! Merges a game from a file, or from an earlier release, with the games in the store.

use super::Store;
use crate::app::game::{MessageMatch, Phase, Session};
use crate::protocol::Restored;

/// What became of such a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Taken,
    /// Nothing in it is new.
    Known,
    /// The same game has gone another way here, and stays as it is.
    Refused,
}

impl Store {
    /// Takes a game in, without losing anything that was done here and without bringing back a game that has since been
    /// finished. With `was_own` it becomes the player's own game, unless that one is in progress.
    pub fn merge_game(&mut self, game: &Session, was_own: bool) -> Merged {
        let is_finished_here = self.result(&game.id).is_some() || self.is_solved_daily(game.origin);
        // A hunt by message is over before its game is.
        let is_over =
            game.phase() == Phase::Over && game.by_message().is_none_or(MessageMatch::is_finished);
        if is_finished_here && !is_over {
            return Merged::Known;
        }
        let mut game = game.clone();
        game.update_online(&|online| online.restored = Restored::Unchecked);
        let stored = self.find_same_game(&game);
        if let Some(stored) = &stored {
            if let Some(verdict) = reason_to_keep(stored, &mut game) {
                return verdict;
            }
            game.take_notes_from(stored);
        }
        // The new copy is saved first, so that another tab always has one of the two at its table.
        self.save_game(&game);
        if let Some(stored) = stored
            && stored.id != game.id
        {
            self.delete_game(&stored.id);
        }
        if was_own
            && game.origin.is_own()
            && !self.own_game().is_some_and(|own| own.is_in_progress())
        {
            self.make_own(&game);
        }
        Merged::Taken
    }
}

/// Returns why the stored copy stays, or `None` if the incoming one, with all that the stored one knows, replaces it.
fn reason_to_keep(stored: &Session, incoming: &mut Session) -> Option<Merged> {
    if !stored.is_overtaken() {
        incoming.merge_online(stored);
    } else if !incoming.is_overtaken() {
        return None;
    }
    let is_finished_locally = stored.state.winner().is_some() && stored.online().is_none();
    if is_finished_locally || stored.continues(incoming) {
        return Some(Merged::Known);
    }
    // A puzzle that was finished elsewhere is another try, and not the end of the one in progress here.
    let ends_other_try =
        incoming.id != stored.id && incoming.phase() == Phase::Over && stored.online().is_none();
    if ends_other_try && stored.is_in_progress() {
        return Some(Merged::Known);
    }
    if incoming.continues(stored) {
        None
    } else {
        Some(Merged::Refused)
    }
}
