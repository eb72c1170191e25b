//! Draws a daily hunt's result as a small picture made of text, for sharing.

use crate::app::language::{Words, msg};
use crate::app::record::FinishedGame;

/// This is not ten, so that nobody takes the picture for the board.
const SYMBOLS_PER_LINE: i32 = 12;

/// Returns a symbol for each shot and then their key, once the game has been scored.
///
/// The symbols are sorted by kind. In the order of firing, a search that went along the rows would give the fleet away.
pub fn draw(result: &FinishedGame, words: &Words) -> Option<String> {
    let score = result.skill_score?;
    let shots = result.shots as i32;
    let good = (shots - score.weak_shots - score.impossible_shots).max(0);
    let mut picture = String::new();
    for number in 1..=shots {
        if number <= good {
            picture.push('●');
        } else if number <= good + score.weak_shots {
            picture.push('○');
        } else {
            picture.push('×');
        }
        if number % SYMBOLS_PER_LINE == 0 || number == shots {
            picture.push('\n');
        }
    }
    picture += &words.say(
        msg::PICTURE_KEY,
        [&good, &score.weak_shots, &score.impossible_shots],
    );
    Some(picture)
}
