//! What the page's coach needs of the engine. It is not part of the lasting API.

pub use super::dossier::{Dossier, Tendency};
pub use super::recall::Recall;
pub use super::review::{Advice, Hint, Judgement, Piece, SHOT, TOLERANCE, Total, hint, judge, level_scores};
use super::{EngineError, odds};
use crate::model::{Cell, Intel};

/// Chances are whole millionths, so they compare and travel exactly.
pub const CERTAIN: u32 = 1_000_000;

/// Rounds a chance, but never to 0.
pub(super) fn millionths(share: f64) -> u32 {
    ((share * f64::from(CERTAIN) + 0.5) as u32).clamp(u32::from(share > 0.0), CERTAIN)
}

/// Each cell's chance of holding a ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chances {
    pub exact: bool,
    /// The cells not yet fired at, likeliest first. A chance is 0 only where no ship can be.
    pub ranked: Vec<(Cell, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Strong,
    Fair,
    Weak,
    /// It could not have hit.
    Hopeless,
}

/// How one shot compares with what was open to the shooter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub chance: u32,
    /// A likelier cell that was passed over, and its chance.
    pub better: Option<(Cell, u32)>,
}

impl Chances {
    pub fn of(intel: &Intel) -> Result<Chances, EngineError> {
        let odds = odds(intel)?;
        let mut ranked: Vec<(Cell, u32)> = Vec::new();
        for cell in intel.unfired().iter() {
            ranked.push((cell, millionths(odds.cells[usize::from(cell.row)][usize::from(cell.col)])));
        }
        ranked.sort_by_cached_key(|&(_, chance)| u64::from(CERTAIN - chance));
        Ok(Chances { exact: odds.exact, ranked })
    }

    pub fn at(&self, cell: Cell) -> u32 {
        self.ranked.iter().find(|(other, _)| *other == cell).map_or(0, |&(_, chance)| chance)
    }

    /// Up to `count` of the likeliest cells that can hold a ship.
    pub fn best(&self, count: usize) -> Vec<Cell> {
        self.ranked.iter().take(count).filter(|(_, chance)| *chance > 0).map(|&(cell, _)| cell).collect()
    }

    /// A verdict for each cell of a volley. Its worst shot is set against the best cell passed over, and so on.
    pub fn judge(&self, volley: &[Cell]) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict { chance: 0, better: None }; volley.len()];
        let mut passed_over = self.ranked.iter().filter(|(cell, _)| !volley.contains(cell));
        for &(cell, chance) in self.ranked.iter().rev() {
            if let Some(position) = volley.iter().position(|&fired| fired == cell) {
                let better = passed_over.next().copied().filter(|&(_, other)| other > chance);
                verdicts[position] = Verdict { chance, better };
            }
        }
        verdicts
    }
}

impl Verdict {
    /// The chance of a hit that the shot gave away.
    pub fn cost(self) -> u32 {
        self.better.map_or(0, |(_, best)| best - self.chance)
    }

    /// The shot's chance as a share of the best one, in millionths.
    pub fn accuracy(self) -> u32 {
        self.better.map_or(CERTAIN, |(_, best)| (u64::from(self.chance) * u64::from(CERTAIN) / u64::from(best)) as u32)
    }

    pub fn grade(self) -> Grade {
        match self.accuracy() / (CERTAIN / 100) {
            _ if self.chance == 0 => Grade::Hopeless,
            85.. => Grade::Strong,
            55.. => Grade::Fair,
            _ => Grade::Weak,
        }
    }
}

/// The mean accuracy of these shots, in millionths.
pub fn accuracy(verdicts: &[Verdict]) -> u32 {
    verdicts.iter().map(|verdict| verdict.accuracy()).sum::<u32>() / verdicts.len().max(1) as u32
}
