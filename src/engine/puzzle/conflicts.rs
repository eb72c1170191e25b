//! Finds the rules that a position breaks.

use strum::VariantArray;

use super::grid::Grid;
use super::rules::run_through;
use super::subjects::Subjects;
use super::ways::Ways;
use super::{Conflict, ConflictKind, Given, Grade, Subject};
use crate::model::CellSet;

/// Returns the first conflict that is of exactly this grade.
pub fn first_of_grade(grid: &Grid, grade: Grade) -> Option<Conflict> {
    for &kind in ConflictKind::VARIANTS {
        if kind.grade() != grade {
            continue;
        }
        for subject in subjects(kind, grid) {
            if let Some(conflict) = check(kind, subject, grid) {
                return Some(conflict);
            }
        }
    }
    None
}

/// Returns every conflict up to a grade.
pub fn all(grid: &Grid, grade: Grade) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for &kind in ConflictKind::VARIANTS {
        if kind.grade() <= grade {
            conflicts.extend(subjects(kind, grid).filter_map(|subject| check(kind, subject, grid)));
        }
    }
    conflicts
}

fn subjects(kind: ConflictKind, grid: &Grid) -> Subjects {
    let ship = grid.marks.ship;
    match kind {
        ConflictKind::TooMany | ConflictKind::TooFew => Subjects::Lines(grid.broken_lines),
        ConflictKind::Touching => Subjects::Cells(ship & ship.diagonals()),
        ConflictKind::SpoiltPiece => Subjects::Cells(grid.unchecked_pieces),
        ConflictKind::ExtraShip => match grid.places().extra {
            Some(extra) => Subjects::Lengths(1 << extra.length()),
            None => Subjects::Lengths(0),
        },
        ConflictKind::NoShip => Subjects::Cells(ship & grid.places().uncovered),
        ConflictKind::NoRoom => Subjects::missing_lengths(grid),
        ConflictKind::NoWay => Subjects::Lines(grid.open_lines),
    }
}

/// Returns the conflict of this kind at a subject, if there is one.
pub fn check(kind: ConflictKind, subject: Subject, grid: &Grid) -> Option<Conflict> {
    let ship = grid.marks.ship;
    let cells = match (kind, subject) {
        (ConflictKind::TooMany, Subject::Line(line)) if grid.line(line).needed < 0 => {
            line.cells(grid.line(line).ship)
        }
        (ConflictKind::TooFew, Subject::Line(line))
            if grid.line(line).needed > grid.line(line).open_count =>
        {
            grid.puzzle.cells(line)
        }
        (ConflictKind::Touching, Subject::Cell(cell)) if ship.contains(cell) => {
            let other = (CellSet::from(cell).diagonals() & ship).first()?;
            [cell, other].into_iter().collect()
        }
        (ConflictKind::SpoiltPiece, Subject::Cell(cell)) => {
            let piece = grid.puzzle.piece(cell)?;
            if (Given { cell, piece }).is_possible(ship, grid.may_be_ship()) {
                return None;
            }
            cell.into()
        }
        (ConflictKind::ExtraShip, Subject::Length(length)) => {
            let extra = grid.places().extra?;
            if extra.length() != length {
                return None;
            }
            extra.cells()
        }
        (ConflictKind::NoShip, Subject::Cell(cell))
            if (ship & grid.places().uncovered).contains(cell) =>
        {
            run_through(ship, cell).cells()
        }
        (ConflictKind::NoRoom, Subject::Length(length)) if lacks_room(grid, length) => {
            CellSet::EMPTY
        }
        (ConflictKind::NoWay, Subject::Line(line)) if !Ways::can_fill(grid, line) => {
            grid.puzzle.cells(line)
        }
        _ => return None,
    };
    Some(Conflict {
        kind,
        subject,
        cells,
    })
}

fn lacks_room(grid: &Grid, length: u8) -> bool {
    let places = grid.places();
    let missing = usize::from(places.missing[usize::from(length)]);
    if missing == 0 {
        return false;
    }
    let has_too_few_places = places.of_length(grid, length, missing - 1).is_some();
    if has_too_few_places || missing == 1 {
        return has_too_few_places;
    }
    Ways::to_lay(grid, length).is_some_and(|ways| ways.each.is_empty())
}
