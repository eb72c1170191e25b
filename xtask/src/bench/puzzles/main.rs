//! `cargo xtask bench puzzles` makes puzzles of every size and grade, and prints the table of docs/puzzle-solver.md.

use std::time::Instant;

use battleship::engine::puzzle::{Grade, Size, explain, make};
use clap::Parser;

#[derive(Parser)]
struct Options {
    /// Puzzles of each size and grade
    count: u32,
}

fn main() {
    let options = Options::parse();
    println!("| Size | Grade | Given cells | Steps of its grade | Median, ms | Slowest, ms |");
    println!("|---|---|---|---|---|---|");
    for size in [Size::Six, Size::Eight, Size::Ten, Size::Twelve] {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            print_row(size, grade, options.count);
        }
    }
}

fn print_row(size: Size, grade: Grade, count: u32) {
    let mut times = Vec::new();
    let mut given = Vec::new();
    let mut steps = Vec::new();
    for seed in 0..count {
        let start = Instant::now();
        let puzzle = make(size, grade, seed);
        times.push(start.elapsed());
        let explanation = explain(&puzzle).expect("the puzzle has a solution");
        assert_eq!(explanation.grade, Some(grade), "{puzzle}");
        given.push(puzzle.given().len());
        steps.push(
            explanation
                .steps
                .iter()
                .filter(|step| step.technique.grade() == grade)
                .count(),
        );
    }
    let middle = median(&mut times);
    let slowest = times.into_iter().max().unwrap_or_default();
    let [middle, slowest] = [middle, slowest].map(|time| time.as_secs_f64() * 1e3);
    println!(
        "| {side}×{side} | {} | {} | {} | {middle:.2} | {slowest:.1} |",
        grade.as_ref(),
        median(&mut given),
        median(&mut steps),
        side = size.side(),
    );
}

/// Sorts the values, and returns the middle one.
fn median<T: Copy + Ord>(values: &mut [T]) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}
