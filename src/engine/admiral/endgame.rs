//! Looks ahead over the last few layouts for the shot that leaves the fewest misses to come.

use super::worlds::{World, Worlds, each_bit};
use crate::model::Cell;

/// How many of the likeliest cells are tried for this shot, and for later ones.
const WIDTH: usize = 6;
const LATER_WIDTH: usize = 3;

pub fn best_shot(worlds: &Worlds) -> Option<Cell> {
    let (_, shot) = Search::new(worlds).solve(0, 0, depth(worlds), WIDTH);
    worlds.cells.get(shot.trailing_zeros() as usize).copied()
}

/// The mean misses to come, by a shallow search.
pub fn misses(worlds: &Worlds) -> f64 {
    Search::new(worlds).solve(0, 0, 1, LATER_WIDTH).0 / weight(worlds, |_| true)
}

/// The mean misses to come if this cell is fired at first, by the search of [`best_shot`]. None if no ship is there.
pub fn misses_with(worlds: &Worlds, cell: Cell) -> Option<f64> {
    let shot = 1 << worlds.cells.iter().position(|&other| other == cell)?;
    let later = Search::new(worlds).after(0, 0, shot, depth(worlds) - 1);
    Some((weight(worlds, |world| world.cells & shot == 0) + later) / weight(worlds, |_| true))
}

fn weight(worlds: &Worlds, counts: impl Fn(&World) -> bool) -> f64 {
    worlds
        .all
        .iter()
        .filter(|world| counts(world))
        .map(|world| world.weight)
        .sum()
}

/// Past the depth of the search, which is greater for fewer layouts, every shot goes to the likeliest cell.
fn depth(worlds: &Worlds) -> usize {
    match worlds.all.len() {
        ..=12 => 3,
        13..=40 => 2,
        _ => 1,
    }
}

struct Search<'a> {
    worlds: &'a Worlds,
    /// The worlds still possible at each step of the line being searched, one run after another.
    stack: Vec<&'a World>,
}

impl<'a> Search<'a> {
    fn new(worlds: &'a Worlds) -> Search<'a> {
        Search {
            worlds,
            stack: worlds.all.iter().collect(),
        }
    }

    /// The weighted misses to come for the worlds from `first` to the top of the stack, and the shot to fire.
    fn solve(&mut self, first: usize, fired: u64, depth: usize, width: usize) -> (f64, u64) {
        let (mut total, mut anywhere, mut everywhere) = (0.0, 0, !fired);
        for world in &self.stack[first..] {
            total += world.weight;
            anywhere |= world.cells & !fired;
            everywhere &= world.cells;
        }
        // A sure hit costs nothing and may tell something.
        let sure = everywhere & everywhere.wrapping_neg();
        if anywhere == everywhere {
            return (0.0, sure);
        } else if sure != 0 {
            return (self.after(first, fired, sure, depth), sure);
        }
        let mut hit = [0.0; 64];
        for world in &self.stack[first..] {
            each_bit(world.cells & !fired, |cell| hit[cell] += world.weight);
        }
        let mut best = (f64::MAX, 0);
        for _ in 0..if depth == 0 { 1 } else { width } {
            let (mut likeliest, mut top) = (0, -1.0);
            each_bit(anywhere, |cell| {
                if hit[cell] > top {
                    (likeliest, top) = (1 << cell, hit[cell]);
                }
            });
            let now = total - top;
            if anywhere == 0 || now >= best.0 {
                break;
            }
            anywhere -= likeliest;
            let misses = now + self.after(first, fired, likeliest, depth.saturating_sub(1));
            if misses < best.0 - total * 1e-9 {
                best = (misses, likeliest);
            }
        }
        best
    }

    /// The misses to come after this shot, summed over its answers.
    fn after(&mut self, first: usize, fired: u64, shot: u64, depth: usize) -> f64 {
        let (end, mut answers, mut misses) = (self.stack.len(), 0, 0.0);
        for world in &self.stack[first..] {
            answers |= 1 << self.worlds.answer(world, fired, shot);
        }
        each_bit(answers, |answer| {
            for index in first..end {
                let world = self.stack[index];
                if usize::from(self.worlds.answer(world, fired, shot)) == answer {
                    self.stack.push(world);
                }
            }
            if self.stack.len() > end + 1 {
                misses += self.solve(end, fired | shot, depth, LATER_WIDTH).0;
            }
            self.stack.truncate(end);
        });
        misses
    }
}
