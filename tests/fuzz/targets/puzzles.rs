//! Any puzzle's link or form is refused, or reads as something that is written and read again unchanged. On a small
//! puzzle, the solver also agrees with the counter.

#![no_main]

use battleship::app::puzzle::{Draft, Source};
use battleship::engine::puzzle::{Puzzle, PuzzleError, count_solutions, explain};

/// Larger puzzles would take the fuzzer's time from the readers.
const MOST_CELLS_SOLVED: usize = 49;

fn check(puzzle: &Puzzle) {
    puzzle.finished_ships(puzzle.given_marks());
    if puzzle.board().len() > MOST_CELLS_SOLVED {
        return;
    }
    match explain(puzzle) {
        Ok(explanation) if explanation.grade.is_some() => {
            assert_eq!(count_solutions(puzzle, 2), Ok(1))
        }
        Err(PuzzleError::Contradiction) => assert_eq!(count_solutions(puzzle, 2), Ok(0)),
        _ => {}
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(source) = text.parse::<Source>() {
        assert_eq!(source.to_string().parse().as_ref(), Ok(&source));
        if let Source::Entered(puzzle) = &source {
            check(puzzle);
        }
    }
    if let Some(draft) = Draft::read(text) {
        assert_eq!(Draft::read(&draft.write()).as_ref(), Some(&draft));
        draft.preview();
        if let Ok(puzzle) = draft.to_puzzle() {
            check(&puzzle);
        }
    }
});
