//! The functions of the logic puzzle. Their doc comments are copied into battleship.d.ts.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::{ApiError, ErrorCode, Result};
use super::from_js;
use super::to_js::{array, cell, cells, object, set_field};
use crate::engine::puzzle::{self, Given, Puzzle, Size, Step, Subject, WhatIf};
use crate::model::Cell;
use crate::model::limits::{LONGEST_SHIP, LONGEST_SIDE, MOST_SHIPS};

/// Returns a square puzzle with one solution, which `explainPuzzle` solves at exactly this grade.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Puzzle")]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleOptions")] options: JsValue,
) -> Result<JsValue> {
    let options = Argument::new("options", options);
    let size = size_from_js(&options.field("size")?)?;
    let grade = options.field("grade")?.variant()?;
    let seed = options.field("seed")?.integer_in(0..=u32::MAX)?;
    Ok(puzzle_to_js(&puzzle::make(size, grade, seed)))
}

/// Returns how many different pictures solve a puzzle, counting no further than `limit`.
#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] limit: JsValue,
) -> Result<u32> {
    let puzzle = puzzle_from_js(puzzle)?;
    let limit = Argument::new("limit", limit).integer_in(1..=u32::MAX)?;
    Ok(puzzle::count_solutions(&puzzle, limit)?)
}

/// Solves a puzzle step by step, as far as the techniques go. Every step holds in every solution.
#[wasm_bindgen(js_name = explainPuzzle, unchecked_return_type = "PuzzleExplanation")]
pub fn explain_puzzle(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
) -> Result<JsValue> {
    let explanation = puzzle::explain(&puzzle_from_js(puzzle)?)?;
    let result = object([("steps", array(explanation.steps.iter().map(step_to_js)))]);
    if let Some(grade) = explanation.grade {
        set_field(&result, "grade", grade.as_ref().into());
    }
    Ok(result)
}

fn size_from_js(argument: &Argument) -> Result<Size> {
    let side = argument.integer().and_then(|side| side.try_into().ok());
    side.and_then(Size::with_side)
        .ok_or_else(|| argument.must_be("6, 8, 10 or 12"))
}

fn puzzle_from_js(value: JsValue) -> Result<Puzzle> {
    let argument = Argument::new("puzzle", value);
    let side = u32::from(LONGEST_SIDE);
    let count = |count: &Argument| Ok(count.integer_in(0..=side)? as u8);
    let length = |length: &Argument| Ok(length.integer_in(1..=LONGEST_SHIP.into())? as u8);
    let puzzle = Puzzle::new(
        argument.field("rows")?.array_of_at_most(side, count)?,
        argument.field("cols")?.array_of_at_most(side, count)?,
        argument
            .field("ships")?
            .array_of_at_most(MOST_SHIPS as u32, length)?,
        argument
            .field("given")?
            .array_of_at_most(side * side, given_from_js)?,
    );
    puzzle.map_err(|error| ApiError::new(ErrorCode::Argument, error).with_path(&argument))
}

fn given_from_js(argument: &Argument) -> Result<Given> {
    let cell = argument.field("cell")?;
    if let Some((row, col)) = from_js::integer_pair(&cell)
        && let (Ok(row), Ok(col)) = (row.try_into(), col.try_into())
    {
        return Ok(Given {
            cell: Cell::new(row, col),
            piece: argument.field("is")?.variant()?,
        });
    }
    Err(cell.must_be("a cell on the board: [row, col], in whole numbers"))
}

fn puzzle_to_js(puzzle: &Puzzle) -> JsValue {
    let numbers = |list: &[u8]| array(list.iter().map(|&number| number.into()));
    let given = |given: &Given| {
        object([
            ("cell", cell(given.cell)),
            ("is", given.piece.as_ref().into()),
        ])
    };
    object([
        ("rows", numbers(puzzle.rows())),
        ("cols", numbers(puzzle.cols())),
        ("ships", numbers(puzzle.ships())),
        ("given", array(puzzle.given().iter().map(given))),
    ])
}

fn step_to_js(step: &Step) -> JsValue {
    let result = object([
        ("technique", step.technique.as_ref().into()),
        ("water", cells(step.proves.water.iter())),
        ("ship", cells(step.proves.ship.iter())),
        ("about", subject_to_js(step.subject)),
        ("cells", cells(step.basis.iter())),
    ]);
    if !step.cases.is_empty() {
        set_field(&result, "cases", array(step.cases.iter().map(case_to_js)));
    }
    result
}

fn case_to_js(case: &WhatIf) -> JsValue {
    object([
        ("steps", array(case.chain.iter().map(step_to_js))),
        ("conflict", case.conflict.kind.as_ref().into()),
        ("about", subject_to_js(case.conflict.subject)),
        ("cells", cells(case.conflict.cells.iter())),
    ])
}

fn subject_to_js(subject: Subject) -> JsValue {
    object([match subject {
        Subject::Line(line) if line.is_row() => ("row", line.index().into()),
        Subject::Line(line) => ("col", line.index().into()),
        Subject::Cell(about) => ("cell", cell(about)),
        Subject::Length(length) => ("length", length.into()),
    }])
}
