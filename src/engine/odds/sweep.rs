//! Counts the layouts of any fleet by sweeping the board in reading order.
//!
//! At each cell a ship starts or none does. Part-layouts that block the same cells ahead and have the same ships left
//! end in the same ways, so they merge into one state. The layouts are the paths through the states.
//! Where those are too many, a fair sample of them is followed instead.

use super::echoes;
use super::paths::{NO_SPOT, Paths, State};
use super::room::Room;
use super::tally::Tally;
use super::thinning::{Prospect, chances_to_survive};
use crate::engine::arithmetic::power;
use crate::engine::belief::heed_echoes;
use crate::engine::layouts;
use crate::engine::position::Position;
use crate::model::limits::{INDEXES, MOST_SHIPS};
use crate::model::{Cell, CellSet};
use crate::random::Random;

const MOST_STATES_AT_ONCE: usize = 30_000;
const MOST_STEPS: usize = 900_000;
/// An estimate is the mean of this many passes that found a layout, or of fewer if most find none.
const SUCCESSES: f64 = 6.0;
const MOST_PASSES: f64 = 12.0;
/// Each follows this many states, shared equally among the cells.
const STATES_FOLLOWED: usize = 300_000;

/// The exact count, unless there are too many states.
pub fn count(position: &Position) -> Option<Tally> {
    count_within(position, MOST_STATES_AT_ONCE, MOST_STEPS)
}

pub fn count_within(position: &Position, states_at_once: usize, steps: usize) -> Option<Tally> {
    echoes::count(position, &|position, counts| {
        count_without_echoes(position, states_at_once, steps / counts)
    })
}

fn count_without_echoes(position: &Position, states_at_once: usize, steps: usize) -> Option<Tally> {
    let sweep = Sweep::new(position);
    let mut paths = Paths::new(sweep.start);
    for stop in sweep.stops.iter().rev() {
        sweep.cross(stop, &mut paths);
        if paths.states().len() > states_at_once || paths.steps() > steps {
            return None;
        }
    }
    Some(paths.tally(position, true))
}

/// An estimate from the more promising states, unless all of those were dead ends.
pub fn estimate(position: &Position) -> Option<Tally> {
    // The passes know nothing of echoes, and would find layouts where those leave none.
    if !position.echoes.is_empty() && layouts::ruled_out(position, super::PROOF_BUDGET) {
        return None;
    }
    let (sweep, mut random) = (Sweep::new(position), Random::new(0));
    let (mut mean, mut passes, mut successes) = (Tally::new(position, false), 0.0, 0.0);
    while successes < SUCCESSES && passes < MOST_PASSES {
        let pass = sweep.follow_some(&mut random).tally(position, false);
        passes += 1.0;
        if pass.total > 0.0 {
            // Each pass has an equal say in the chances: by their totals, one lucky pass would drown the others.
            mean.by_spot
                .iter_mut()
                .zip(&pass.by_spot)
                .for_each(|(sum, ways)| *sum += ways / pass.total);
            mean.total += pass.total;
            successes += 1.0;
        }
    }
    mean.total *= heed_echoes(position, &mut mean.by_spot);
    mean.total /= passes;
    mean.by_spot
        .iter_mut()
        .for_each(|sum| *sum *= mean.total / successes);
    (successes > 0.0).then_some(mean)
}

/// A cell where a ship may start or a hit must be covered, and what lies beyond it.
#[derive(Default)]
struct Stop {
    index: usize,
    /// The spots that start here.
    spots: Vec<usize>,
    /// The cells of the spots that start later, and the open hits to come.
    cells_ahead: CellSet,
    /// The fields of the squads that have such spots.
    squads_ahead: u32,
    /// How many each squad has.
    spots_ahead: [u16; MOST_SHIPS],
}

/// A squad's part of [`State::waiting`].
struct Field {
    lowest_bit: u32,
    bits: u32,
    /// The room that each of its ships needs.
    needs: u16,
}

struct Sweep<'a> {
    position: &'a Position<'a>,
    room: Room,
    fields: Vec<Field>,
    start: State,
    /// The last comes first.
    stops: Vec<Stop>,
}

impl<'a> Sweep<'a> {
    fn new(position: &'a Position) -> Sweep<'a> {
        let room = Room::new(&position.atlas.rules);
        let (mut fields, mut start, mut lowest_bit) = (Vec::new(), State::default(), 1);
        for squad in &position.squads {
            let (next, needs) = (
                lowest_bit << (u8::BITS - squad.count.leading_zeros()),
                room.for_ship(squad.length),
            );
            fields.push(Field {
                lowest_bit,
                bits: next - lowest_bit,
                needs,
            });
            start.waiting += lowest_bit * u32::from(squad.count);
            start.needed += needs * u16::from(squad.count);
            lowest_bit = next;
        }
        let mut starting = vec![Vec::new(); INDEXES];
        for (number, spot) in position.spots.iter().enumerate() {
            starting[spot.berth.place.start().index()].push(number);
        }
        let (mut stops, mut later) = (Vec::new(), Stop::default());
        for (index, spots) in starting.iter().enumerate().rev() {
            let hit = position.open & Cell::from_index(index).into();
            if !spots.is_empty() || !hit.is_empty() {
                stops.push(Stop {
                    index,
                    spots: spots.clone(),
                    ..later
                });
            }
            later.cells_ahead |= hit;
            for spot in spots.iter().map(|&spot| &position.spots[spot]) {
                later.cells_ahead |= spot.berth.cells;
                later.squads_ahead |= fields[spot.squad].bits;
                later.spots_ahead[spot.squad] += 1;
            }
        }
        Sweep {
            position,
            room,
            fields,
            start,
            stops,
        }
    }

    fn follow_some(&self, random: &mut Random) -> Paths {
        let width = STATES_FOLLOWED / self.stops.len().max(1);
        let mut paths = Paths::new(self.start);
        for stop in self.stops.iter().rev() {
            self.cross(stop, &mut paths);
            if paths.states().len() > width {
                let states = paths.states().iter().zip(paths.ways());
                let prospects: Vec<_> = states
                    .map(|(state, &ways)| self.prospect(stop, state, ways))
                    .collect();
                paths.thin(&chances_to_survive(&prospects, width), random);
            }
        }
        paths
    }

    /// Takes every state past a cell. Steps that leave the other ships no room are not taken.
    fn cross(&self, stop: &Stop, paths: &mut Paths) {
        let cell = Cell::from_index(stop.index);
        let must_cover = self.position.open.contains(cell);
        for (from, state) in paths.advance() {
            let mut step = |mut state: State, spot: u32| {
                if state.waiting & !stop.squads_ahead == 0
                    && state.needed <= self.room.within(stop.cells_ahead - state.blocked)
                {
                    state.blocked &= stop.cells_ahead;
                    paths.step(from, state, spot);
                }
            };
            // No spot's ring holds a hit, so a blocked hit is a covered one.
            let blocked = state.blocked.contains(cell);
            if blocked || !must_cover {
                step(state, NO_SPOT);
            }
            for &number in if blocked { &[][..] } else { &stop.spots } {
                let spot = &self.position.spots[number];
                let field = &self.fields[spot.squad];
                if state.waiting & field.bits != 0 && !spot.berth.cells.intersects(state.blocked) {
                    let (waiting, needed) =
                        (state.waiting - field.lowest_bit, state.needed - field.needs);
                    step(
                        State {
                            blocked: state.blocked | spot.berth.claimed,
                            waiting,
                            needed,
                        },
                        number as u32,
                    );
                }
            }
        }
    }

    /// Guesses how many layouts pass through a state, as if each waiting ship found its spots free by chance.
    fn prospect(&self, stop: &Stop, state: &State, ways: f64) -> Prospect {
        let room = self.room.within(stop.cells_ahead - state.blocked);
        let (mut layouts, mut ships) = (ways, 0);
        for (field, spots) in self.fields.iter().zip(stop.spots_ahead) {
            for order in 1..(state.waiting & field.bits) / field.lowest_bit + 1 {
                layouts *= f64::from(spots) / f64::from(order);
                ships += 1;
            }
        }
        let spare = room - state.needed;
        let free = f64::from(spare + ships) / f64::from(room + 1);
        Prospect {
            spare: spare.into(),
            layouts: layouts * power(free, ships.into()),
        }
    }
}
