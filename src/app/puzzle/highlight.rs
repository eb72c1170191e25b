//! What a hint or the lesson points at on the board.

use super::broken_rule::BrokenRule;
use crate::engine::puzzle::{Hint, Marks, Puzzle, Step, Subject};
use crate::model::CellSet;

#[derive(Default)]
pub struct Highlight {
    /// The count, cell or ships that the reason is about.
    pub subject: Option<Subject>,
    /// The cells that the reason rests on.
    pub basis: CellSet,
    /// The marks that the player should make.
    pub suggested: Marks,
    /// The marks that are only imagined, each with its part in the reason.
    pub imagined: Vec<(Marks, Imagined)>,
    /// The cells at which a rule is broken.
    pub wrong: CellSet,
}

/// Why some marks are imagined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Imagined {
    /// They are one of the ways that a step compares.
    Way,
    /// A what-if begins by supposing them.
    Supposed,
    /// They follow at the link of a what-if's chain that has this number.
    Link(u32),
}

impl Highlight {
    /// Shows a hint that was given for these marks.
    pub fn of_hint(hint: &Hint, choice: Option<usize>, puzzle: &Puzzle, marks: Marks) -> Highlight {
        match hint {
            Hint::Step(step) => Highlight::of_step(step, choice),
            &Hint::Mistakes(wrong) => Highlight {
                subject: BrokenRule::first(puzzle, marks, wrong).map(BrokenRule::subject),
                wrong,
                ..Highlight::default()
            },
            &Hint::Searched(suggested) | &Hint::Choice(suggested) => Highlight {
                suggested,
                ..Highlight::default()
            },
        }
    }

    /// Shows a step, with the way or the case that is chosen. A what-if always shows one of its chains.
    pub fn of_step(step: &Step, choice: Option<usize>) -> Highlight {
        let mut highlight = Highlight::default();
        let Some(case) = step.cases.get(choice.unwrap_or(0)) else {
            highlight.subject = Some(step.subject);
            highlight.basis = step.basis;
            highlight.suggested = step.proves;
            if let Some(&way) = choice.and_then(|index| step.ways.get(index)) {
                highlight.imagined.push((Marks::ship(way), Imagined::Way));
            }
            return highlight;
        };
        highlight.subject = Some(case.conflict.subject);
        highlight.wrong = case.conflict.cells;
        if step.cases.len() == 1 {
            highlight.basis = step.basis - case.conflict.cells;
        }
        let imagined = &mut highlight.imagined;
        imagined.push((step.proves.opposite(), Imagined::Supposed));
        for (link, number) in case.chain.iter().zip(1..) {
            imagined.push((link.proves, Imagined::Link(number)));
        }
        highlight
    }
}

impl Imagined {
    /// Returns the text that such a cell shows.
    pub fn text(self) -> String {
        match self {
            Imagined::Way => String::new(),
            Imagined::Supposed => "?".into(),
            Imagined::Link(number) => number.to_string(),
        }
    }
}
