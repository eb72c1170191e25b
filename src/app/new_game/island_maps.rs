//! The maps of islands that custom rules offer.

use crate::model::CellSet;
use crate::random::Random;

/// A random map has one island for this many cells of the board.
const CELLS_PER_ISLAND: usize = 25;

/// A choice in the dialog's menu of islands, named as its option is in index.html.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum IslandMap {
    /// There are no islands.
    Open,
    Atoll,
    Strait,
    Archipelago,
    Random,
    /// The islands stay as they were when the dialog opened.
    Kept,
}

impl IslandMap {
    /// Returns the map's islands on a board of this size. `original` is for `Kept`, and `seed` is for `Random`.
    pub fn islands(self, rows: u8, cols: u8, original: CellSet, seed: u32) -> CellSet {
        let board = CellSet::rectangle(rows, cols);
        // Each number is a cell of a 10 by 10 board: the tens are its row, and the units its column.
        let pattern: &[u8] = match self {
            IslandMap::Open => &[],
            IslandMap::Atoll => &[33, 34, 36, 43, 46, 56, 63, 65, 66],
            IslandMap::Strait => &[4, 5, 14, 15, 24, 75, 84, 85, 94, 95],
            IslandMap::Archipelago => &[12, 17, 18, 27, 44, 45, 61, 71, 72, 77, 86],
            IslandMap::Random => return random_islands(board, seed),
            IslandMap::Kept => return original & board,
        };
        let mut islands = CellSet::EMPTY;
        for cell in board.iter() {
            let pattern_row = (cell.row * 10 + 5) / rows;
            let pattern_col = (cell.col * 10 + 5) / cols;
            if pattern.contains(&(pattern_row * 10 + pattern_col)) {
                islands.insert(cell);
            }
        }
        islands
    }
}

/// Scatters islands of one to three cells. They do not touch each other, so that no water is shut in.
fn random_islands(board: CellSet, seed: u32) -> CellSet {
    let mut random = Random::new(seed.into());
    let mut islands = CellSet::EMPTY;
    for _ in 0..board.len() / CELLS_PER_ISLAND {
        let free = board - islands.grown().grown();
        let mut island = CellSet::EMPTY;
        if let Some(cell) = free.pick(&mut random) {
            island.insert(cell);
        }
        for _ in 0..random.below(3) {
            let neighbours = (island.sides() - island) & free;
            if let Some(cell) = neighbours.pick(&mut random) {
                island.insert(cell);
            }
        }
        islands |= island;
    }
    islands
}
