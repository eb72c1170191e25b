//! Awards a mission's stars. It judges what the player chose with what they knew, never what they happened to hit.

use super::Lesson;
use super::played_shot::played_shots;
use crate::model::{Game, Side};

/// What a mission asks for besides a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    /// What the second star is for.
    pub lesson: Lesson,
    /// The most careless shots that still earn the third star.
    pub careless_shots: usize,
}

/// Which of a mission's three goals a game has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievements {
    pub won: bool,
    /// Whether the player followed the mission's lesson.
    pub learned: bool,
    /// Whether the player fired no more careless shots than the mission allows.
    pub careful: bool,
}

impl Achievements {
    pub fn of(game: &Game, goals: Goals) -> Achievements {
        let shots = played_shots(game);
        let careless_shots = shots.iter().filter(|shot| shot.is_careless()).count();
        Achievements {
            won: game.winner() == Some(Side::First),
            learned: goals.lesson.was_followed(game, &shots),
            careful: careless_shots <= goals.careless_shots,
        }
    }

    /// Returns whether each star is earned. A lost game earns none, and one with Hint or Odds only the first.
    pub fn earned(self, assisted: bool) -> [bool; 3] {
        let won_unaided = self.won && !assisted;
        [
            self.won,
            won_unaided && self.learned,
            won_unaided && self.careful,
        ]
    }

    pub fn stars(self, assisted: bool) -> u8 {
        self.earned(assisted).into_iter().map(u8::from).sum()
    }
}
