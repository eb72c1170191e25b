//! Builds the chain of steps that leads from a supposition to a conflict, and makes it short.
//!
//! The consequences are found breadth first, so that the nearest conflict is met first. Every step and every cell that
//! the conflict does not need is then taken out.

use super::grid::Grid;
use super::{Conflict, ConflictKind, Grade, PuzzleError, Step, WhatIf, conflicts, techniques};
use crate::model::{Cell, CellSet};

/// The number of steps that one call of the solver may try inside its suppositions.
const MOST_WORK: u32 = 2_000_000;

/// Chains are made for no more than this many of the conflicts that appear at once.
const MOST_CONFLICTS_TRIED: usize = 4;

/// The grades of the techniques that a chain may use.
pub const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

/// The work that is left for what-ifs.
pub struct Budget(u32);

impl Budget {
    pub fn new() -> Budget {
        Budget(MOST_WORK)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), PuzzleError> {
        self.0 = self
            .0
            .checked_sub(steps as u32)
            .ok_or(PuzzleError::TooHard)?;
        Ok(())
    }
}

/// A hard step counts as three easy ones, and a medium step as two.
pub fn effort_of(grade: Grade) -> u32 {
    grade as u32 + 1
}

/// Returns how much there is to follow in a proof.
pub fn effort(proof: &WhatIf) -> u32 {
    let steps: u32 = proof
        .chain
        .iter()
        .map(|step| effort_of(step.technique.grade()))
        .sum();
    // To see that a ship has no room, or a line no way, a person has to try everything.
    let conflict = match proof.conflict.kind {
        ConflictKind::NoRoom | ConflictKind::NoWay => 4,
        kind => effort_of(kind.grade()),
    };
    steps + conflict
}

/// Returns a proof that a position has no solution, if one with techniques up to `grade` takes less effort than
/// `effort_to_beat`.
///
/// It takes, round by round, all the steps that the last round has made possible. Each round adds a step to the chain,
/// which bounds the number of rounds.
pub fn refute(
    start: &Grid,
    grade: Grade,
    effort_to_beat: u32,
    budget: &mut Budget,
) -> Result<Option<WhatIf>, PuzzleError> {
    let mut grid = start.clone();
    let mut steps = Vec::new();
    for _ in 1..effort_to_beat {
        let conflicts = conflicts::all(&grid, grade);
        if !conflicts.is_empty() {
            let mut proofs = Vec::new();
            for conflict in conflicts.into_iter().take(MOST_CONFLICTS_TRIED) {
                let appears =
                    |grid: &Grid| conflicts::check(conflict.kind, conflict.subject, grid).is_some();
                let chain = without_spare_steps(start, &steps, &appears, budget)?;
                proofs.extend(replay_to(conflict, start, &chain));
            }
            proofs.retain(|proof| effort(proof) < effort_to_beat);
            return Ok(proofs.into_iter().min_by_key(effort));
        }
        let mut possible = Vec::new();
        for &technique in techniques::up_to(grade) {
            let subjects = techniques::subjects(technique, &grid);
            possible.extend(
                subjects.filter_map(|subject| techniques::deduce(technique, subject, &grid)),
            );
        }
        budget.spend(possible.len() + 1)?;
        if possible.is_empty() {
            break;
        }
        steps.extend(replay(&possible, &mut grid));
    }
    Ok(None)
}

/// Takes steps again in another position, each for those of its cells that it still proves. Returns those that proved any.
pub fn replay(steps: &[Step], grid: &mut Grid) -> Vec<Step> {
    let mut taken = Vec::new();
    for step in steps {
        if step.proves.cells().intersects(grid.open)
            && let Some(mut again) = techniques::deduce(step.technique, step.subject, grid)
            && again.proves.cells().intersects(step.proves.cells())
        {
            again.proves = again.proves.within(step.proves.cells());
            grid.settle(again.proves);
            taken.push(again);
        }
    }
    taken
}

/// Takes these steps, and returns them as a proof if the conflict then appears.
fn replay_to(conflict: Conflict, start: &Grid, steps: &[Step]) -> Option<WhatIf> {
    let mut grid = start.clone();
    let chain = replay(steps, &mut grid);
    let conflict = conflicts::check(conflict.kind, conflict.subject, &grid)?;
    Some(WhatIf { chain, conflict })
}

/// Goes through the steps from the last to the first, and leaves out each one without which the goal is still reached.
pub fn without_spare_steps(
    start: &Grid,
    steps: &[Step],
    is_goal: &dyn Fn(&Grid) -> bool,
    budget: &mut Budget,
) -> Result<Vec<Step>, PuzzleError> {
    let mut before = vec![start.clone()];
    for step in steps {
        before.push(before[before.len() - 1].with(step.proves));
    }
    let mut chain = Vec::new();
    for (step, mut grid) in steps.iter().zip(before).rev() {
        budget.spend(chain.len() + 1)?;
        let shorter = replay(&chain, &mut grid);
        if is_goal(&grid) {
            chain = shorter;
        } else {
            chain.insert(0, step.clone());
        }
    }
    Ok(chain)
}

/// Leaves out each cell of the chain that the conflict does not need, so that few have to be shown.
pub fn without_spare_cells(start: &Grid, mut proof: WhatIf) -> WhatIf {
    let cells: Vec<Cell> = proof
        .chain
        .iter()
        .flat_map(|step| step.proves.cells().iter())
        .collect();
    for &cell in cells.iter().rev() {
        let mut chain = proof.chain.clone();
        for step in &mut chain {
            step.proves = step
                .proves
                .within(step.proves.cells() - CellSet::from(cell));
        }
        if let Some(narrower) = replay_to(proof.conflict, start, &chain) {
            proof = narrower;
        }
    }
    proof
}
