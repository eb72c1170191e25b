//! The last few layouts, listed and packed small enough to be searched.

use crate::engine::arithmetic::power;
use crate::engine::atlas::touching_pairs;
use crate::engine::belief::Leanings;
use crate::engine::layouts::{self, Listing};
use crate::engine::position::Position;
use crate::model::limits::INDEXES;
use crate::model::{Cell, Naming};

const MOST_AFLOAT: usize = 4;
/// Spots to try while listing, for each layout allowed.
const EFFORT: usize = 60;

/// One layout. Its cells are bits, numbered as in [`Worlds::cells`], and only those not yet fired at.
#[derive(Clone, Copy)]
pub struct World {
    pub weight: f64,
    pub cells: u64,
    ships: [u64; MOST_AFLOAT],
    squads: [u8; MOST_AFLOAT],
}

pub struct Worlds {
    pub all: Vec<World>,
    pub cells: Vec<Cell>,
    names_hits: bool,
}

impl Worlds {
    /// None if there are more than `most`, or they have too many ships or cells to pack.
    pub fn list(position: &Position, leanings: &Leanings, most: usize) -> Option<Worlds> {
        let ships = position.ships();
        let mut listed = Vec::new();
        let keep = &mut |layout: &[usize]| {
            listed.extend_from_slice(layout);
            listed.len() <= most * ships
        };
        if layouts::list(position, most * EFFORT, keep) == Listing::Cut {
            return None;
        }
        let names_hits = position.atlas.rules.named() == Naming::Hit;
        let mut worlds = Worlds {
            all: Vec::new(),
            cells: Vec::new(),
            names_hits,
        };
        let (mut bits, mut berths) = ([0; INDEXES], Vec::new());
        for layout in listed.chunks(ships) {
            berths.clear();
            berths.extend(layout.iter().map(|&spot| position.spots[spot].berth));
            let alone: f64 = layout.iter().map(|&spot| leanings.weights[spot]).product();
            let weight = alone * power(leanings.touch, touching_pairs(&berths));
            let mut world = World {
                weight,
                cells: 0,
                ships: [0; MOST_AFLOAT],
                squads: [0; MOST_AFLOAT],
            };
            let spots = layout.iter().map(|&spot| position.spots[spot]);
            for (ship, spot) in spots
                .filter(|spot| !position.squads[spot.squad].sunk)
                .enumerate()
            {
                *world.squads.get_mut(ship)? = spot.squad as u8;
                for cell in (spot.berth.cells & position.unfired).iter() {
                    if bits[cell.index()] == 0 {
                        bits[cell.index()] = 1u64.checked_shl(worlds.cells.len() as u32)?;
                        worlds.cells.push(cell);
                    }
                    world.ships[ship] |= bits[cell.index()];
                }
                world.cells |= world.ships[ship];
            }
            worlds.all.push(world);
        }
        Some(worlds)
    }

    /// What a world answers to a shot after those `fired`, as a number below 64: 0 for a miss.
    #[inline(always)]
    pub fn answer(&self, world: &World, fired: u64, shot: u64) -> u8 {
        if world.cells & shot == 0 {
            return 0;
        }
        let mut ship = 0;
        while ship < MOST_AFLOAT - 1 && world.ships[ship] & shot == 0 {
            ship += 1;
        }
        match world.ships[ship] & !fired == shot {
            true => 2 + 2 * world.squads[ship],
            false => 1 + 2 * world.squads[ship] * u8::from(self.names_hits),
        }
    }
}

/// The numbers of the set bits.
#[inline(always)]
pub fn each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize % 64);
        bits &= bits - 1;
    }
}
