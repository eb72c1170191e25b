//! Depth-limited expectimax search over the last few layouts, for the shot that leaves the fewest misses to come.

use super::endgame_layouts::{EndgameLayout, EndgameLayouts, each_bit};
use crate::model::Cell;

/// The number of likeliest cells that are tried for the first shot.
const WIDTH: usize = 6;
/// The number of likeliest cells that are tried for each later shot.
const LATER_WIDTH: usize = 3;

/// Returns the shot with the fewest expected misses, or `None` if no cell is left to hit.
pub fn best_shot(layouts: &EndgameLayouts) -> Option<Cell> {
    let (_, shot) = EndgameSearch::new(layouts).solve(0, 0, depth(layouts), WIDTH);
    layouts.cells.get(shot.trailing_zeros() as usize).copied()
}

/// Returns the expected number of misses to come, by a shallow search.
pub fn expected_misses(layouts: &EndgameLayouts) -> f64 {
    let (misses, _) = EndgameSearch::new(layouts).solve(0, 0, 1, LATER_WIDTH);
    misses / total_weight(layouts, |_| true)
}

/// Returns the expected misses to come if `cell` is fired at first, by the same search as [`best_shot`]. Returns `None`
/// if no layout has a ship there.
pub fn expected_misses_with(layouts: &EndgameLayouts, cell: Cell) -> Option<f64> {
    let shot = 1 << layouts.cells.iter().position(|&other| other == cell)?;
    let later = EndgameSearch::new(layouts).misses_after(0, 0, shot, depth(layouts) - 1);
    let misses_now = total_weight(layouts, |layout| layout.cells & shot == 0);
    Some((misses_now + later) / total_weight(layouts, |_| true))
}

/// Returns the total weight of the layouts that `counts` accepts.
fn total_weight(layouts: &EndgameLayouts, counts: impl Fn(&EndgameLayout) -> bool) -> f64 {
    layouts
        .all
        .iter()
        .filter(|layout| counts(layout))
        .map(|layout| layout.weight)
        .sum()
}

/// Returns the depth of the search, which is greater for fewer layouts. Beyond it, every shot goes to the likeliest
/// cell.
fn depth(layouts: &EndgameLayouts) -> usize {
    match layouts.all.len() {
        ..=12 => 3,
        13..=40 => 2,
        _ => 1,
    }
}

struct EndgameSearch<'a> {
    layouts: &'a EndgameLayouts,
    /// The layouts still possible at each depth of the current line of play, one depth after another.
    stack: Vec<&'a EndgameLayout>,
}

impl<'a> EndgameSearch<'a> {
    fn new(layouts: &'a EndgameLayouts) -> EndgameSearch<'a> {
        EndgameSearch {
            layouts,
            stack: layouts.all.iter().collect(),
        }
    }

    /// Searches the layouts from `first` to the top of the stack. Returns their weighted misses to come, and the bit of
    /// the shot to fire.
    fn solve(&mut self, first: usize, fired: u64, depth: usize, width: usize) -> (f64, u64) {
        let mut total = 0.0;
        let mut anywhere = 0;
        let mut everywhere = !fired;
        for layout in &self.stack[first..] {
            total += layout.weight;
            anywhere |= layout.cells & !fired;
            everywhere &= layout.cells;
        }
        // A sure hit costs nothing and may tell something.
        let sure_hit = everywhere & everywhere.wrapping_neg();
        if anywhere == everywhere {
            return (0.0, sure_hit);
        }
        if sure_hit != 0 {
            return (self.misses_after(first, fired, sure_hit, depth), sure_hit);
        }
        let mut hit_weight = [0.0; 64];
        for layout in &self.stack[first..] {
            each_bit(layout.cells & !fired, |cell| {
                hit_weight[cell] += layout.weight
            });
        }
        let mut fewest_misses = f64::MAX;
        let mut best = 0;
        let tries = if depth == 0 { 1 } else { width };
        for _ in 0..tries {
            let mut likeliest = 0;
            let mut top = -1.0;
            each_bit(anywhere, |cell| {
                if hit_weight[cell] > top {
                    likeliest = 1 << cell;
                    top = hit_weight[cell];
                }
            });
            let misses_now = total - top;
            if anywhere == 0 || misses_now >= fewest_misses {
                break;
            }
            anywhere -= likeliest;
            let misses =
                misses_now + self.misses_after(first, fired, likeliest, depth.saturating_sub(1));
            if misses < fewest_misses - total * 1e-9 {
                fewest_misses = misses;
                best = likeliest;
            }
        }
        (fewest_misses, best)
    }

    /// Returns the weighted misses to come after this shot, summed over its answers.
    fn misses_after(&mut self, first: usize, fired: u64, shot: u64, depth: usize) -> f64 {
        let end = self.stack.len();
        let mut answers = 0;
        let mut misses = 0.0;
        for layout in &self.stack[first..] {
            answers |= 1 << self.layouts.answer(layout, fired, shot);
        }
        each_bit(answers, |answer| {
            for index in first..end {
                let layout = self.stack[index];
                if usize::from(self.layouts.answer(layout, fired, shot)) == answer {
                    self.stack.push(layout);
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
