//! A puzzle as a document in the store, and how one from a file joins those that are there.

use serde::{Deserialize, Serialize};

use super::game::MOST_MOVES;
use super::{PuzzleGame, Source, lesson};
use crate::app::game::parse_date;
use crate::app::saved::document::{LATEST_TIME, OrBlame, require};
use crate::app::saved::{Document, Merged, Store, Unreadable};
use crate::engine::puzzle::{Mark, Marks, Puzzle, read_cell_codes, write_cell_code};
use crate::model::CellSet;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedPuzzle {
    version: u32,
    source: String,
    puzzle: String,
    /// The cells that each move changed, and a full stop after each move.
    moves: String,
    undone: u32,
    milliseconds: u64,
    hinted: bool,
    played_at: u64,
    solved: Option<String>,
}

const MARK_LETTERS: [(Mark, char); 3] =
    [(Mark::Unknown, 'u'), (Mark::Water, 'w'), (Mark::Ship, 's')];

impl Document for PuzzleGame {
    const VERSION: u32 = 1;
    type Saved = SavedPuzzle;

    fn to_saved(&self) -> SavedPuzzle {
        SavedPuzzle {
            version: Self::VERSION,
            source: self.source.to_string(),
            puzzle: self.puzzle.to_string(),
            moves: write_moves(&self.positions),
            undone: (self.positions.len() - 1 - self.current) as u32,
            milliseconds: self.milliseconds,
            hinted: self.hinted,
            played_at: self.played_at,
            solved: self.solved.map(|date| date.to_string()),
        }
    }

    fn from_saved(saved: SavedPuzzle) -> Result<PuzzleGame, Unreadable> {
        let source: Source = saved.source.parse().ok().or_blame("source")?;
        let puzzle: Puzzle = saved.puzzle.parse().ok().or_blame("puzzle")?;
        require(can_be_from(&source, &puzzle), "puzzle")?;
        let positions = read_moves(&saved.moves, &puzzle).or_blame("moves")?;
        let current = (positions.len() - 1)
            .checked_sub(saved.undone as usize)
            .or_blame("undone")?;
        require(saved.milliseconds <= LATEST_TIME, "milliseconds")?;
        require(saved.played_at <= LATEST_TIME, "playedAt")?;
        let mut solved = None;
        if let Some(date) = saved.solved {
            require(puzzle.is_solved_by(positions[current].ship), "solved")?;
            solved = Some(parse_date(&date).or_blame("solved")?);
        }
        Ok(PuzzleGame {
            source,
            puzzle,
            positions,
            current,
            milliseconds: saved.milliseconds,
            hinted: saved.hinted,
            played_at: saved.played_at,
            solved,
        })
    }
}

/// Checks all that can be checked without the generator.
fn can_be_from(source: &Source, puzzle: &Puzzle) -> bool {
    match source {
        Source::Lesson => *puzzle == lesson::puzzle(),
        Source::Entered(entered) => puzzle == entered,
        Source::Daily(_) | Source::Seeded(..) => source.kind().is_some_and(|kind| {
            let side = usize::from(kind.size.side());
            [puzzle.rows().len(), puzzle.cols().len()] == [side; 2]
                && puzzle.ships() == kind.size.fleet()
        }),
    }
}

fn write_moves(positions: &[Marks]) -> String {
    let mut text = String::new();
    for pair in positions.windows(2) {
        for cell in pair[0].differences(pair[1]).iter() {
            let (_, letter) = MARK_LETTERS[pair[1].get(cell) as usize];
            write_cell_code(&mut text, cell, letter);
        }
        text.push('.');
    }
    text
}

fn read_moves(text: &str, puzzle: &Puzzle) -> Option<Vec<Marks>> {
    let mut marks = puzzle.given_marks();
    let changeable = puzzle.board() - marks.cells();
    let mut positions = vec![marks];
    for changes in text.split_terminator('.') {
        if positions.len() > MOST_MOVES {
            return None;
        }
        for (cell, letter) in read_cell_codes(changes)? {
            let &(mark, _) = MARK_LETTERS.iter().find(|&&(_, known)| known == letter)?;
            if !changeable.contains(cell) {
                return None;
            }
            marks.set(CellSet::from(cell), mark);
        }
        positions.push(marks);
    }
    Some(positions)
}

impl PuzzleGame {
    pub fn load(source: &Source, store: &mut Store) -> Option<PuzzleGame> {
        store.load(&source.document_name())
    }

    /// Takes in a puzzle from a file. A result here always stays, and marks here give way only to a result, or to a copy
    /// that went on from them.
    pub fn merge_into(&self, store: &mut Store) -> Merged {
        let mut game = self.clone();
        if let Some(here) = PuzzleGame::load(&self.source, store) {
            let is_behind = self.solved.is_none() && here.positions.starts_with(&self.positions);
            if here.solved.is_some() || is_behind {
                return Merged::Known;
            }
            if self.solved.is_none() {
                if !self.positions.starts_with(&here.positions) {
                    return Merged::Refused;
                }
                game.hinted |= here.hinted;
                game.milliseconds = game.milliseconds.max(here.milliseconds);
            }
        }
        store.save(&game.source.document_name(), &game);
        Merged::Taken
    }
}
