//! Endgame layouts: the last few layouts of a position, packed into 64-bit masks for the endgame search.

use crate::engine::all_placements::touching_pairs;
use crate::engine::arithmetic::power;
use crate::engine::belief::Prior;
use crate::engine::layouts::{self, Listing};
use crate::engine::position::Position;
use crate::model::limits::CELL_TABLE_SIZE;
use crate::model::{Cell, Naming};

/// The most ships afloat that a packed layout can hold.
const MAX_AFLOAT: usize = 4;
/// The number of candidates that the listing may try, for each layout that is allowed.
const BUDGET_PER_LAYOUT: usize = 60;

/// One layout. Its masks hold only the cells not yet fired at, with bits numbered as in [`EndgameLayouts::cells`].
#[derive(Clone, Copy)]
pub struct EndgameLayout {
    pub weight: f64,
    pub cells: u64,
    /// The mask of each ship afloat.
    ships: [u64; MAX_AFLOAT],
    /// The group of each ship afloat.
    groups: [u8; MAX_AFLOAT],
}

/// Every layout that is still possible.
pub struct EndgameLayouts {
    pub all: Vec<EndgameLayout>,
    /// The cell that each bit stands for.
    pub cells: Vec<Cell>,
    /// Whether the answer to a hit names its ship.
    names_hits: bool,
}

impl EndgameLayouts {
    /// Lists the layouts. Returns `None` if there are more than `most`, or if they have too many ships or cells to
    /// pack.
    pub fn list(position: &Position, prior: &Prior, most: usize) -> Option<EndgameLayouts> {
        let ships = position.ship_count();
        let mut listed = Vec::new();
        let keep = &mut |chosen: &[usize]| {
            listed.extend_from_slice(chosen);
            listed.len() <= most * ships
        };
        if layouts::list(position, most * BUDGET_PER_LAYOUT, keep) == Listing::Stopped {
            return None;
        }
        let names_hits = position.all_placements.rules.named() == Naming::Hit;
        let mut endgame_layouts = EndgameLayouts {
            all: Vec::new(),
            cells: Vec::new(),
            names_hits,
        };
        let mut bits = [0; CELL_TABLE_SIZE];
        let mut placements = Vec::new();
        for chosen in listed.chunks(ships) {
            placements.clear();
            placements.extend(
                chosen
                    .iter()
                    .map(|&candidate| position.candidates[candidate].placement),
            );
            let alone: f64 = chosen
                .iter()
                .map(|&candidate| prior.weights[candidate])
                .product();
            let weight = alone * power(prior.touch_factor, touching_pairs(&placements));
            let mut layout = EndgameLayout {
                weight,
                cells: 0,
                ships: [0; MAX_AFLOAT],
                groups: [0; MAX_AFLOAT],
            };
            let candidates = chosen
                .iter()
                .map(|&candidate| position.candidates[candidate]);
            for (ship, candidate) in candidates
                .filter(|candidate| !position.groups[candidate.group].sunk)
                .enumerate()
            {
                *layout.groups.get_mut(ship)? = candidate.group as u8;
                for cell in (candidate.placement.cells & position.unfired).iter() {
                    if bits[cell.index()] == 0 {
                        bits[cell.index()] = 1u64.checked_shl(endgame_layouts.cells.len() as u32)?;
                        endgame_layouts.cells.push(cell);
                    }
                    layout.ships[ship] |= bits[cell.index()];
                }
                layout.cells |= layout.ships[ship];
            }
            endgame_layouts.all.push(layout);
        }
        Some(endgame_layouts)
    }

    /// Returns a layout's answer to `shot` after the shots in `fired`, as a number below 64. A miss is 0.
    #[inline(always)]
    pub fn answer(&self, layout: &EndgameLayout, fired: u64, shot: u64) -> u8 {
        if layout.cells & shot == 0 {
            return 0;
        }
        let mut ship = 0;
        while ship < MAX_AFLOAT - 1 && layout.ships[ship] & shot == 0 {
            ship += 1;
        }
        let sinks = layout.ships[ship] & !fired == shot;
        if sinks {
            2 + 2 * layout.groups[ship]
        } else {
            1 + 2 * layout.groups[ship] * u8::from(self.names_hits)
        }
    }
}

/// Calls `visit` with the index of each set bit.
#[inline(always)]
pub fn each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize % 64);
        bits &= bits - 1;
    }
}
