//! Finds a small board that shows a technique, among the generator's own puzzles.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Grade, Marks, Puzzle, Size, Step, Technique, explain, make};

/// The example is the clearest of this many.
const CANDIDATES: usize = 8;

/// This is enough for the rarest technique.
const MOST_SEEDS: u32 = 400;

/// A position in which the solver's next step uses a certain technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    /// The puzzle, which is 6×6.
    pub puzzle: Puzzle,
    /// The cells that are settled before the step.
    pub marks: Marks,
    /// The step.
    pub step: Step,
}

/// Returns a position that shows a technique. There is one for each but [`Technique::Case`].
pub fn example(technique: Technique) -> Option<Example> {
    let candidates = (0..MOST_SEEDS)
        .filter_map(|seed| first_use(technique, seed))
        .take(CANDIDATES);
    candidates.min_by_key(|example| {
        let step = &example.step;
        let distance_from_typical = match step.cases.first() {
            Some(what_if) => what_if.chain.len().abs_diff(2),
            None => step.number.abs_diff(2) as usize,
        };
        (
            distance_from_typical,
            step.basis.is_empty(),
            Reverse(step.proves.cells().len()),
        )
    })
}

fn first_use(technique: Technique, seed: u32) -> Option<Example> {
    // Hard puzzles use the medium techniques too, and are quicker to make than medium ones.
    let grade = match technique.grade() {
        Grade::Medium => Grade::Hard,
        grade => grade,
    };
    let puzzle = make(Size::Six, grade, seed);
    let mut marks = puzzle.given_marks();
    for step in explain(&puzzle).ok()?.steps {
        if step.technique == technique
            && !(technique == Technique::LineFull && step.basis.is_empty())
        {
            return Some(Example {
                puzzle,
                marks,
                step,
            });
        }
        marks = marks.with(step.proves);
    }
    None
}
