//! Every technique but the what-if. Each looks at one subject, and returns the step that it allows.
//!
//! None needs the easier ones to have been used up, because a what-if's chain leaves out the steps that it can.

use strum::VariantArray;

use super::grid::Grid;
use super::rules::{neighbours, run_through};
use super::subjects::Subjects;
use super::ways::Ways;
use super::{Given, Grade, Line, Marks, Piece, Step, Subject, Technique};
use crate::model::{Cell, CellSet, Direction};

/// Returns the techniques up to a grade, in the order in which a person looks for them.
pub fn up_to(grade: Grade) -> &'static [Technique] {
    let first_too_hard = match grade {
        Grade::Easy => Technique::FinishedShip,
        Grade::Medium => Technique::OnlyPlace,
        Grade::Hard | Grade::Expert => Technique::WhatIf,
    };
    &Technique::VARIANTS[..first_too_hard as usize]
}

/// Returns the subjects at which a technique may give a step.
pub fn subjects(technique: Technique, grid: &Grid) -> Subjects {
    let ship = grid.marks.ship;
    match technique {
        Technique::LineFull => Subjects::Lines(grid.open_lines & grid.full_lines),
        Technique::LineNeedsAll => Subjects::Lines(grid.open_lines & grid.tight_lines),
        Technique::WaysToFill => Subjects::Lines(grid.open_lines),
        Technique::GivenPiece => Subjects::Cells(grid.ends & grid.open.grown()),
        Technique::MiddlePiece => Subjects::Cells(grid.middles & grid.open.sides()),
        Technique::Corners => Subjects::Cells(ship & grid.open.diagonals()),
        Technique::FinishedShip | Technique::MustGrow => Subjects::Cells(ship & grid.open.sides()),
        Technique::TooLong => Subjects::Cells(grid.open & ship.sides()),
        Technique::NoShipFits => Subjects::Cells(grid.open & grid.places().uncovered),
        Technique::OnlyPlace | Technique::SharedCells => Subjects::missing_lengths(grid),
        Technique::WhatIf | Technique::Case => Subjects::Cells(CellSet::EMPTY),
    }
}

/// What a technique has found. Its marks may include cells that are settled already.
struct Finding {
    basis: CellSet,
    number: u32,
    marks: Marks,
    ways: Vec<CellSet>,
}

impl Finding {
    fn new(basis: CellSet, number: u8, marks: Marks) -> Option<Finding> {
        Some(Finding {
            basis,
            number: number.into(),
            marks,
            ways: Vec::new(),
        })
    }

    fn from_ways(ways: Ways) -> Option<Finding> {
        if ways.each.is_empty() {
            return None;
        }
        Some(Finding {
            basis: ways.each.iter().fold(CellSet::EMPTY, |all, &way| all | way),
            number: ways.each.len() as u32,
            marks: ways.agreed,
            ways: ways.each,
        })
    }
}

/// Returns the step that a technique gives at a subject, if it settles any cell.
pub fn deduce(technique: Technique, subject: Subject, grid: &Grid) -> Option<Step> {
    use Subject::{Cell, Length, Line};
    let finding = match (technique, subject) {
        (Technique::LineFull, Line(line)) => line_full(grid, line),
        (Technique::GivenPiece, Cell(cell)) => given_piece(grid, cell),
        (Technique::Corners, Cell(cell)) => corners(grid, cell),
        (Technique::LineNeedsAll, Line(line)) => line_needs_all(grid, line),
        (Technique::MiddlePiece, Cell(cell)) => middle_piece(grid, cell),
        (Technique::FinishedShip, Cell(cell)) => finished_ship(grid, cell),
        (Technique::TooLong, Cell(cell)) => too_long(grid, cell),
        (Technique::MustGrow, Cell(cell)) => must_grow(grid, cell),
        (Technique::NoShipFits, Cell(cell)) => no_ship_fits(grid, cell),
        (Technique::OnlyPlace, Length(length)) => only_place(grid, length),
        (Technique::SharedCells, Length(length)) => shared_cells(grid, length),
        (Technique::WaysToFill, Line(line)) => Finding::from_ways(Ways::to_fill(grid, line)?),
        _ => None,
    }?;
    let proves = finding.marks.within(grid.open);
    if proves.cells().is_empty() {
        return None;
    }
    Some(Step {
        technique,
        subject,
        basis: finding.basis,
        number: finding.number,
        proves,
        ways: finding.ways,
        cases: Vec::new(),
    })
}

fn line_full(grid: &Grid, line: Line) -> Option<Finding> {
    let state = grid.line(line);
    if state.needed != 0 {
        return None;
    }
    Finding::new(
        line.cells(state.ship),
        grid.puzzle.count(line),
        Marks::water(line.cells(state.open)),
    )
}

fn line_needs_all(grid: &Grid, line: Line) -> Option<Finding> {
    let state = grid.line(line);
    if state.needed != state.open_count {
        return None;
    }
    Finding::new(
        line.cells(state.ship),
        state.needed as u8,
        Marks::ship(line.cells(state.open)),
    )
}

fn given_piece(grid: &Grid, cell: Cell) -> Option<Finding> {
    let given = Given {
        cell,
        piece: grid.puzzle.piece(cell)?,
    };
    let marks = Marks {
        water: given.water_around(),
        ship: given.next_cell().into_iter().collect(),
    };
    Finding::new(cell.into(), 0, marks)
}

fn middle_piece(grid: &Grid, cell: Cell) -> Option<Finding> {
    let given = Given {
        cell,
        piece: Piece::Middle,
    };
    let can_run = |direction| given.can_run(direction, grid.marks.ship, grid.may_be_ship());
    let direction = match (can_run(Direction::Across), can_run(Direction::Down)) {
        (true, false) => Direction::Across,
        (false, true) => Direction::Down,
        _ => return None,
    };
    let marks = Marks {
        water: neighbours(cell, direction.turned()),
        ship: neighbours(cell, direction),
    };
    Finding::new(cell.into(), direction as u8, marks)
}

/// Returns the run of ship cells through a cell, if that is a ship cell.
fn run_at(grid: &Grid, cell: Cell) -> Option<CellSet> {
    if !grid.marks.ship.contains(cell) {
        return None;
    }
    Some(run_through(grid.marks.ship, cell).cells())
}

/// Returns the open cells into which a run could grow.
fn open_ends(grid: &Grid, run: CellSet) -> CellSet {
    (run.sides() - run.diagonals()) & grid.open
}

fn corners(grid: &Grid, cell: Cell) -> Option<Finding> {
    let run = run_at(grid, cell)?;
    Finding::new(run, 0, Marks::water(run.diagonals()))
}

fn finished_ship(grid: &Grid, cell: Cell) -> Option<Finding> {
    let run = run_at(grid, cell)?;
    let longest = grid.places().longest;
    if run.len() != usize::from(longest) || open_ends(grid, run).is_empty() {
        return None;
    }
    Finding::new(run, longest, Marks::water(run.grown()))
}

fn too_long(grid: &Grid, cell: Cell) -> Option<Finding> {
    let joined = run_through(grid.marks.ship | cell.into(), cell);
    let longest = grid.places().longest;
    if joined.length() <= longest || longest == 0 {
        return None;
    }
    Finding::new(
        joined.cells() - cell.into(),
        longest,
        Marks::water(cell.into()),
    )
}

fn must_grow(grid: &Grid, cell: Cell) -> Option<Finding> {
    let run = run_at(grid, cell)?;
    let length = run.len() as u8;
    let places = grid.places();
    if length >= places.longest || places.missing[usize::from(length)] > 0 {
        return None;
    }
    let ends = open_ends(grid, run);
    if ends.len() != 1 {
        return None;
    }
    Finding::new(run, length, Marks::ship(ends))
}

/// Takes in the whole gap around the cell, as a person would.
fn no_ship_fits(grid: &Grid, cell: Cell) -> Option<Finding> {
    let uncovered = grid.places().uncovered & grid.open;
    if !uncovered.contains(cell) {
        return None;
    }
    Finding::new(
        CellSet::EMPTY,
        0,
        Marks::water(run_through(uncovered, cell).cells()),
    )
}

fn only_place(grid: &Grid, length: u8) -> Option<Finding> {
    let ways = Ways::to_lay(grid, length)?;
    let [cells] = ways.each[..] else {
        return None;
    };
    Finding::new(
        cells,
        grid.places().missing[usize::from(length)],
        ways.agreed,
    )
}

fn shared_cells(grid: &Grid, length: u8) -> Option<Finding> {
    Finding::from_ways(Ways::to_lay(grid, length)?)
}
