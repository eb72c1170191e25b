//! Makes puzzles by running the solver at a grade.
//!
//! It hides a fleet, gives a cell whenever the solver is stuck, and then takes back every given cell that is not needed.
//! A seed must give the same puzzle in every release, so any change to this file or to what the solver can prove at a
//! grade must leave the golden test in tests/engine/puzzles.rs passing.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::solver::advance;
use super::{Given, Grade, Marks, Piece, Puzzle};
use crate::model::{Cell, CellSet, Direction, Place};
use crate::random::Random;

/// The side of a puzzle that the generator can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Size {
    /// 6×6, with six ships.
    Six = 6,
    /// 8×8, with ten ships.
    Eight = 8,
    /// 10×10, with ten ships.
    Ten = 10,
    /// 12×12, with fifteen ships.
    Twelve = 12,
}

impl Size {
    /// Returns the size with this many rows, if there is one.
    pub fn with_side(side: u8) -> Option<Size> {
        let mut sizes = <Size as strum::VariantArray>::VARIANTS.iter().copied();
        sizes.find(|size| size.side() == side)
    }

    /// Returns the number of rows, and of columns.
    pub fn side(self) -> u8 {
        self as u8
    }

    /// Returns the lengths of the ships that are usual at this size.
    pub fn fleet(self) -> &'static [u8] {
        match self {
            Size::Six => &[3, 2, 2, 1, 1, 1],
            Size::Eight | Size::Ten => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Size::Twelve => &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
        }
    }

    fn most_given(self, grade: Grade) -> usize {
        let by_grade = match self {
            Size::Six => [3, 2, 2, 2],
            Size::Eight => [5, 4, 3, 3],
            Size::Ten => [6, 5, 4, 4],
            Size::Twelve => [10, 8, 7, 7],
        };
        by_grade[grade as usize]
    }
}

/// Returns the puzzle of this size, grade and seed. It has one solution, which the solver finds at this grade and at no
/// easier one.
pub fn make(size: Size, grade: Grade, seed: u32) -> Puzzle {
    let stream = u64::from(size.side()) << 40 | (grade as u64) << 32 | u64::from(seed);
    let mut random = Random::new(stream);
    loop {
        if let Some(puzzle) = try_to_make(size, grade, &mut random) {
            return puzzle;
        }
    }
}

fn try_to_make(size: Size, grade: Grade, random: &mut Random) -> Option<Puzzle> {
    let solution = hide_fleet(size, random)?;
    let mut puzzle = without_given_cells(size, solution);
    // What-ifs are slow to search for, so an expert puzzle is made as a hard one, from which a cell is then taken back.
    let first_grade = grade.min(Grade::Hard);
    let mut given = give_until_solved(&mut puzzle, solution, first_grade, random);
    take_back_spare(&mut puzzle, &mut given, first_grade);
    if grade == Grade::Expert {
        return make_expert(puzzle, &given, size);
    }
    let has_few_given = (1..=size.most_given(grade)).contains(&given.len());
    (has_few_given && grade_is_felt(&puzzle, size, grade)).then_some(puzzle)
}

/// Returns whether a puzzle needs its grade more than once, and before it is nearly solved.
fn grade_is_felt(puzzle: &Puzzle, size: Size, grade: Grade) -> bool {
    let easier = match grade {
        Grade::Easy => return true,
        Grade::Medium => Grade::Easy,
        Grade::Hard | Grade::Expert => Grade::Medium,
    };
    let mut grid = Grid::new(puzzle, Marks::default());
    advance(&mut grid, easier).expect("the puzzle has a solution");
    let side = usize::from(size.side());
    if grid.open.len() < side * side / 5 {
        return false;
    }
    let fewest_steps = match (size, grade) {
        (Size::Six, Grade::Medium) => 1,
        (Size::Six, _) | (_, Grade::Medium) => 2,
        _ => 3,
    };
    advance(&mut grid, grade).is_ok_and(|steps| steps >= fewest_steps)
}

/// Takes one cell back from a hard puzzle, so that it needs what-ifs, but not so many that they are a chore.
fn make_expert(mut puzzle: Puzzle, all_given: &[Given], size: Size) -> Option<Puzzle> {
    if !(2..=size.most_given(Grade::Expert) + 1).contains(&all_given.len()) {
        return None;
    }
    let what_ifs = u32::from(size.side() / 4)..=size.side().into();
    for &given in all_given {
        puzzle.take_back(given.cell);
        if solve(&puzzle, Grade::Expert).is_some_and(|count| what_ifs.contains(&count)) {
            return Some(puzzle);
        }
        puzzle.give(given);
    }
    None
}

/// Lays the ships at random, longest first. Returns `None` if one of them finds no room.
fn hide_fleet(size: Size, random: &mut Random) -> Option<CellSet> {
    const TRIES_FOR_A_SHIP: usize = 50;
    let side = size.side();
    let mut ships = CellSet::EMPTY;
    for &length in size.fleet() {
        let closed = ships.grown();
        let mut places = std::iter::repeat_with(|| {
            let along = random.below(usize::from(side - length + 1)) as u8;
            let aside = random.below(side.into()) as u8;
            let place = if random.coin() {
                Place::new(Cell::new(aside, along), length, Direction::Across)
            } else {
                Place::new(Cell::new(along, aside), length, Direction::Down)
            };
            place.cells()
        })
        .take(TRIES_FOR_A_SHIP);
        ships |= places.find(|cells| !cells.intersects(closed))?;
    }
    Some(ships)
}

fn without_given_cells(size: Size, solution: CellSet) -> Puzzle {
    let mut rows = vec![0; size.side().into()];
    let mut cols = rows.clone();
    for cell in solution.iter() {
        rows[usize::from(cell.row)] += 1;
        cols[usize::from(cell.col)] += 1;
    }
    Puzzle::new(rows, cols, size.fleet().into(), Vec::new())
        .expect("the usual sizes are within the limits")
}

/// Gives an open cell whenever the solver is stuck, and returns those cells in the order given.
fn give_until_solved(
    puzzle: &mut Puzzle,
    solution: CellSet,
    grade: Grade,
    random: &mut Random,
) -> Vec<Given> {
    let mut all_given = Vec::new();
    let mut marks = Marks::default();
    loop {
        let mut grid = Grid::new(puzzle, marks);
        advance(&mut grid, grade).expect("the puzzle has a solution");
        marks = grid.marks;
        // A piece of a ship says much more than water does, so fewer of them are needed.
        let gives_water = random.below(5) == 0;
        let preferred = if gives_water {
            grid.open - solution
        } else {
            grid.open & solution
        };
        let candidates = if preferred.is_empty() {
            grid.open
        } else {
            preferred
        };
        let Some(cell) = candidates.pick(random) else {
            return all_given;
        };
        let given = Given {
            cell,
            piece: Piece::of(solution, cell),
        };
        puzzle.give(given);
        all_given.push(given);
    }
}

/// Takes back, oldest first, each given cell without which the puzzle can still be solved at this grade. One always
/// stays, for the player to start from.
fn take_back_spare(puzzle: &mut Puzzle, all_given: &mut Vec<Given>, grade: Grade) {
    all_given.retain(|&given| {
        if puzzle.given().len() == 1 {
            return true;
        }
        puzzle.take_back(given.cell);
        let is_needed = solve(puzzle, grade).is_none();
        if is_needed {
            puzzle.give(given);
        }
        is_needed
    });
}

/// Returns how many steps of this very grade the puzzle takes, or `None` if it cannot be solved at this grade.
fn solve(puzzle: &Puzzle, grade: Grade) -> Option<u32> {
    let mut grid = Grid::new(puzzle, Marks::default());
    let steps = advance(&mut grid, grade).ok()?;
    grid.open.is_empty().then_some(steps)
}
