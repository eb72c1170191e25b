//! The lines, cells or lengths at which it is worth looking for a step or a conflict.

use super::Subject;
use super::grid::{Grid, LineSet, take_line};
use crate::model::CellSet;

/// A set of subjects of one kind. Lines and cells come in reading order, and lengths from the longest down.
pub enum Subjects {
    Lines(LineSet),
    Cells(CellSet),
    /// It has a bit for each length.
    Lengths(u16),
}

impl Subjects {
    /// Returns the lengths of the ships that are still missing.
    pub fn missing_lengths(grid: &Grid) -> Subjects {
        let mut lengths = 0;
        for (length, &missing) in grid.places().missing.iter().enumerate() {
            lengths |= u16::from(missing > 0) << length;
        }
        Subjects::Lengths(lengths)
    }
}

impl Iterator for Subjects {
    type Item = Subject;

    #[inline(always)]
    fn next(&mut self) -> Option<Subject> {
        match self {
            Subjects::Lines(0) | Subjects::Lengths(0) => None,
            Subjects::Lines(lines) => Some(Subject::Line(take_line(lines))),
            Subjects::Cells(cells) if cells.is_empty() => None,
            Subjects::Cells(cells) => {
                let cell = cells.first()?;
                cells.remove(cell);
                Some(Subject::Cell(cell))
            }
            Subjects::Lengths(lengths) => {
                let length = lengths.ilog2() as u8;
                *lengths &= !(1 << length);
                Some(Subject::Length(length))
            }
        }
    }
}
