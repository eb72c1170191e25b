//! The maps of islands that custom rules offer.

use crate::model::{Cell, CellSet};
use crate::random::Random;

/// A random map has an island for so many cells of the board.
const CELLS_PER_ISLAND: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum IslandMap {
    Open,
    Atoll,
    Strait,
    Archipelago,
    Random,
    /// Those of the rules that the dialog opened with.
    Kept,
}

impl IslandMap {
    /// For a board of any size.
    pub fn islands(self, rows: u8, cols: u8, kept: CellSet, seed: u32) -> CellSet {
        // Row then column, on a board of 10 by 10.
        let drawn: &[u8] = match self {
            IslandMap::Open => &[],
            IslandMap::Atoll => &[33, 34, 36, 43, 46, 56, 63, 65, 66],
            IslandMap::Strait => &[4, 5, 14, 15, 24, 75, 84, 85, 94, 95],
            IslandMap::Archipelago => &[12, 17, 18, 27, 44, 45, 61, 71, 72, 77, 86],
            IslandMap::Random => return scattered(rows, cols, seed),
            IslandMap::Kept => return kept & CellSet::rectangle(rows, cols),
        };
        let scaled = |line: u8, lines: u8| (line * 10 + 5) / lines;
        let is_land =
            |cell: &Cell| drawn.contains(&(scaled(cell.row, rows) * 10 + scaled(cell.col, cols)));
        CellSet::rectangle(rows, cols)
            .iter()
            .filter(is_land)
            .collect()
    }
}

/// Islands of one to three cells that do not touch, so that no water is shut in.
fn scattered(rows: u8, cols: u8, seed: u32) -> CellSet {
    let (board, mut random) = (CellSet::rectangle(rows, cols), Random::new(seed.into()));
    let mut land = CellSet::EMPTY;
    for _ in 0..board.len() / CELLS_PER_ISLAND {
        let room = board - land.grown().grown();
        let mut island: CellSet = room.pick(&mut random).into_iter().collect();
        for _ in 0..random.below(3) {
            island |= ((island.sides() - island) & room)
                .pick(&mut random)
                .into_iter()
                .collect();
        }
        land |= island;
    }
    land
}
