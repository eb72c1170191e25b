//! A result as a small picture in text.

use crate::app::language::{Words, msg};
use crate::app::record::FinishedGame;

/// Not ten, so that nobody takes it for the board.
const MARKS_A_LINE: i32 = 12;

/// A mark for each shot, and their key. They are sorted by kind: in the order fired, a hunt that went along the rows
/// would draw the fleet.
pub fn of(result: &FinishedGame, words: &Words) -> Option<String> {
    let (fair_score, shots) = (result.fair_score?, result.shots as i32);
    let good = (shots - fair_score.loose - fair_score.wasted).max(0);
    let mut picture = String::new();
    for shot in 0..shots {
        picture += match shot - good {
            ..0 => "●",
            fault if fault < fair_score.loose => "○",
            _ => "×",
        };
        if (shot + 1) % MARKS_A_LINE == 0 || shot + 1 == shots {
            picture += "\n";
        }
    }
    Some(
        picture
            + &words.say(
                msg::PICTURE_KEY,
                [&good, &fair_score.loose, &fair_score.wasted],
            ),
    )
}
