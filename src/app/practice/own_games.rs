//! Finds the positions in the player's own games where they went against a lesson.

use super::PracticeProgress;
use crate::app::coaching::JudgedShots;
use crate::app::game::Seat;
use crate::app::record::{FinishedGame, Record};
use crate::engine::coach::{Mistake, PracticePosition};
use crate::model::{Cell, Side, Stock, Strike};

/// Positions are taken from this many of the latest games.
const GAMES_USED: usize = 10;

/// Returns the id of a game and the index of a shot that is still to be practised. The `first` game is looked at
/// first, and then the others from the latest back. Games with nothing left are marked as used up.
pub fn find_next(
    record: &Record,
    first: Option<&str>,
    habit: Mistake,
    progress: &mut PracticeProgress,
) -> Option<(String, u16)> {
    let latest = record
        .0
        .iter()
        .rev()
        .filter(|game| is_usable(game))
        .take(GAMES_USED);
    for game in first
        .and_then(|id| record.find(id))
        .into_iter()
        .chain(latest)
    {
        let from = progress.bookmark(&game.id, habit);
        if u32::from(from) >= game.shots {
            continue;
        }
        if let Some(shots) = shots_of(game) {
            for index in from..shots.count() as u16 {
                if position(&shots, index.into(), habit).is_some() {
                    return Some((game.id.clone(), index));
                }
            }
        }
        progress.move_bookmark(&game.id, habit, u16::MAX);
    }
    None
}

/// Between two people on one device neither is "you", so their games are left out.
fn is_usable(game: &FinishedGame) -> bool {
    game.replay.is_some() && game.seats()[Side::First] == Seat::You
}

pub fn shots_of(game: &FinishedGame) -> Option<JudgedShots> {
    if !is_usable(game) {
        return None;
    }
    Some(JudgedShots::new(&game.game()?, Side::First))
}

/// Returns the position before this shot and the cell that was chosen, if that may have been this mistake.
pub fn position(
    shots: &JudgedShots,
    index: usize,
    habit: Mistake,
) -> Option<(PracticePosition, Cell)> {
    if index >= shots.count() {
        return None;
    }
    let intel = shots.intel_before(index);
    let aimed = shots.rest_of_volley(index);
    if habit == Mistake::Weapons {
        // A torpedo is aimed by more than a cell.
        let strike @ (Strike::Bomb(centre) | Strike::Sonar(centre)) = shots.volley(index).strike?
        else {
            return None;
        };
        let intel = intel.with_stock(Stock::NONE.with(strike.weapon(), 1));
        return Some((PracticePosition { intel, aimed }, centre));
    }
    if !shots.breaks_lesson(index, habit) {
        return None;
    }
    // With a hit waiting, the question would not be where a ship fits.
    let is_hit_waiting = !Mistake::Unfinished.cells(&intel, aimed).keeping.is_empty();
    if habit == Mistake::Impossible && is_hit_waiting {
        return None;
    }
    let intel = intel.with_stock(Stock::NONE);
    Some((PracticePosition { intel, aimed }, shots.target(index)))
}
