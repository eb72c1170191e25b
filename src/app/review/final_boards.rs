//! Draws the boards as they stood at the end of a reviewed game.

use super::Review;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{BoardBuilder, BoardName, CellState, Screen, ShipStyle};
use crate::model::Side;

/// Draws the board that each of these sides fired at.
pub fn draw(review: &Review, sides: &[Side], words: &Words, screen: &mut Screen) {
    let bindings = &mut screen.bindings;
    let boards = [
        (BoardName::Hunted, Id::HuntedTitle),
        (BoardName::Rival, Id::RivalTitle),
    ];
    for (&side, (board_name, title)) in sides.iter().zip(boards) {
        let Some(fleet) = review.target_fleet(side) else {
            continue;
        };
        let intel = review.replay.game.intel(side);
        let mut board = BoardBuilder::new(words, intel.rules(), CellState::Water);
        board.shots(&intel);
        board.fleet(Some(fleet), &intel, ShipStyle::Missed);
        screen.boards.push(board.finish(board_name));
        let player = review.player_name(side, words);
        let shots = words.say(msg::SHOTS, [&review.shots_of(side).count()]);
        bindings.text(title, &format!("{player} · {shots}"));
    }
    let has_both_boards = screen.boards.len() > 1;
    bindings.show(Id::ReviewFinal);
    bindings.show_if(Id::Rival, has_both_boards);
    bindings.flag(Id::ReviewFinal, "data-both", has_both_boards);
}
