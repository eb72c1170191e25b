//! The names of a puzzle's kinds, pieces and marks in the player's language, and the form of its time.

use super::Kind;
use crate::app::language::{Msg, Words, msg};
use crate::engine::puzzle::{Grade, Mark, Piece};

/// Writes a time as `4:07`, or from an hour on as `1:04:07`.
pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1_000;
    if seconds < 3_600 {
        return format!("{}:{:02}", seconds / 60, seconds % 60);
    }
    format!(
        "{}:{:02}:{:02}",
        seconds / 3_600,
        seconds / 60 % 60,
        seconds % 60
    )
}

pub fn kind_name(kind: Kind, words: &Words) -> String {
    let side = kind.size.side();
    format!("{side}×{side} · {}", words.get(grade_name(kind.grade)))
}

pub fn grade_name(grade: Grade) -> Msg<0> {
    match grade {
        Grade::Easy => msg::GRADE_EASY,
        Grade::Medium => msg::GRADE_MEDIUM,
        Grade::Hard => msg::GRADE_HARD,
        Grade::Expert => msg::GRADE_EXPERT,
    }
}

pub fn piece_name(piece: Piece) -> Msg<0> {
    match piece {
        Piece::Water => msg::CELL_WATER,
        Piece::Single => msg::PIECE_SINGLE,
        Piece::Middle => msg::PIECE_MIDDLE,
        Piece::Top => msg::PIECE_TOP,
        Piece::Bottom => msg::PIECE_BOTTOM,
        Piece::Left => msg::PIECE_LEFT,
        Piece::Right => msg::PIECE_RIGHT,
    }
}

pub fn state_name(mark: Mark) -> Msg<0> {
    match mark {
        Mark::Unknown => msg::CELL_OPEN,
        Mark::Water => msg::CELL_WATER,
        Mark::Ship => msg::CELL_SHIP,
    }
}
