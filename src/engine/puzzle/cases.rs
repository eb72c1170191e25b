//! A what-if with cases, for the hardest puzzles: once its chain has run out, it tries each place that is left for one
//! ship, and finds a conflict in every one.
//!
//! The search is iterative deepening over such splits, with branch and bound on the number of cases.

use super::chains::{self, Budget, GRADES, effort};
use super::grid::Grid;
use super::solver::first_step;
use super::subjects::Subjects;
use super::what_if::Supposition;
use super::{Grade, Marks, PuzzleError, Step, Subject, Technique, WhatIf};
use crate::model::Place;

/// No what-if has more cases than this.
const MOST_CASES: usize = 16;

/// No case lies within more splits than this.
const MOST_SPLITS: u32 = 2;

/// How to refute a position.
enum Plan {
    /// The techniques reach a conflict by themselves.
    Direct,
    /// Each place for the subject's ship is refuted in its own way.
    Split(Subject, Vec<(Place, Plan)>),
}

impl Plan {
    fn case_count(&self) -> usize {
        match self {
            Plan::Direct => 1,
            Plan::Split(_, cases) => cases.iter().map(|(_, plan)| plan.case_count()).sum(),
        }
    }
}

/// Returns the what-if with the fewest splits, and among those the fewest cases.
pub fn fewest(grid: &Grid, budget: &mut Budget) -> Result<Option<Step>, PuzzleError> {
    for splits in 1..=MOST_SPLITS {
        let mut best = None;
        let mut most_cases = MOST_CASES;
        for supposed in Supposition::on(grid.open) {
            if let Some(plan) = plan(grid.with(supposed.marks), splits, most_cases, budget)? {
                most_cases = plan.case_count() - 1;
                best = Some((supposed, plan));
            }
        }
        if let Some((supposed, plan)) = best
            && let Some(cases) = write_out(&grid.with(supposed.marks), &plan, budget)?
        {
            return Ok(Some(supposed.refuted_by(cases)));
        }
    }
    Ok(None)
}

/// Takes every step that there is, and returns them. Returns `None` if they reach a conflict.
fn follow(grid: &mut Grid, budget: &mut Budget) -> Result<Option<Vec<Step>>, PuzzleError> {
    let mut steps = Vec::new();
    loop {
        budget.spend(1)?;
        match first_step(grid, Grade::Hard) {
            Ok(Some(step)) => {
                grid.settle(step.proves);
                steps.push(step);
            }
            Ok(None) => return Ok(Some(steps)),
            Err(_) => return Ok(None),
        }
    }
}

/// Returns the places among which a missing ship of some length, or the ship through some cell, must lie.
fn places_for(subject: Subject, grid: &Grid) -> Option<Vec<Place>> {
    match subject {
        Subject::Length(length) if grid.places().missing[usize::from(length)] > 0 => {
            grid.places().of_length(grid, length, MOST_CASES)
        }
        Subject::Cell(cell) if grid.marks.ship.contains(cell) => Some(grid.places().through(cell)),
        _ => None,
    }
}

fn whole_ship(place: Place) -> Marks {
    let ship = place.cells();
    Marks {
        water: ship.grown() - ship,
        ship,
    }
}

fn plan(
    mut grid: Grid,
    splits: u32,
    mut most_cases: usize,
    budget: &mut Budget,
) -> Result<Option<Plan>, PuzzleError> {
    if most_cases == 0 {
        return Ok(None);
    }
    if follow(&mut grid, budget)?.is_none() {
        return Ok(Some(Plan::Direct));
    }
    if splits == 0 {
        return Ok(None);
    }
    let unfinished = Subjects::Cells(grid.marks.ship & grid.open.sides());
    let mut best = None;
    for subject in Subjects::missing_lengths(&grid).chain(unfinished) {
        if let Some(split) = plan_split(&grid, subject, splits, most_cases, budget)? {
            most_cases = split.case_count() - 1;
            best = Some(split);
        }
    }
    Ok(best)
}

fn plan_split(
    grid: &Grid,
    subject: Subject,
    splits: u32,
    most_cases: usize,
    budget: &mut Budget,
) -> Result<Option<Plan>, PuzzleError> {
    let places = places_for(subject, grid).unwrap_or_default();
    if !(1..=most_cases).contains(&places.len()) {
        return Ok(None);
    }
    let mut spare_cases = most_cases - places.len();
    let mut cases = Vec::new();
    for place in places {
        let Some(plan) = plan(
            grid.with(whole_ship(place)),
            splits - 1,
            spare_cases + 1,
            budget,
        )?
        else {
            return Ok(None);
        };
        spare_cases -= plan.case_count() - 1;
        cases.push((place, plan));
    }
    Ok(Some(Plan::Split(subject, cases)))
}

/// Returns a whole chain for each case of a plan. The chains repeat the steps that they share.
fn write_out(
    start: &Grid,
    plan: &Plan,
    budget: &mut Budget,
) -> Result<Option<Vec<WhatIf>>, PuzzleError> {
    let Plan::Split(subject, cases) = plan else {
        return Ok(shortest_refutation(start, budget)?.map(|proof| vec![proof]));
    };
    let places: Vec<Place> = cases.iter().map(|&(place, _)| place).collect();
    let has_those_places = |grid: &Grid| places_for(*subject, grid).as_ref() == Some(&places);
    let steps = follow(&mut start.clone(), budget)?.unwrap_or_default();
    let needed = chains::without_spare_steps(start, &steps, &has_those_places, budget)?;
    let mut grid = start.clone();
    let shared = chains::replay(&needed, &mut grid);
    if !has_those_places(&grid) {
        return Ok(None);
    }

    let mut proofs = Vec::new();
    for (place, plan) in cases {
        let choice = Step {
            technique: Technique::Case,
            subject: *subject,
            basis: place.cells(),
            number: cases.len() as u32,
            proves: whole_ship(*place).within(grid.open),
            ways: Vec::new(),
            cases: Vec::new(),
        };
        let Some(endings) = write_out(&grid.with(choice.proves), plan, budget)? else {
            return Ok(None);
        };
        for mut proof in endings {
            proof.chain = [shared.clone(), vec![choice.clone()], proof.chain].concat();
            proofs.push(proof);
        }
    }
    Ok(Some(proofs))
}

fn shortest_refutation(start: &Grid, budget: &mut Budget) -> Result<Option<WhatIf>, PuzzleError> {
    let mut best = None;
    for grade in GRADES {
        let effort_to_beat = best.as_ref().map_or(u32::MAX, effort);
        best = chains::refute(start, grade, effort_to_beat, budget)?.or(best);
    }
    Ok(best.map(|proof| chains::without_spare_cells(start, proof)))
}
