//! Counts the layouts of any fleet by sweeping the board in reading order.
//!
//! At each cell a ship starts or none does. Part-layouts that block the same cells ahead and have the same ships left
//! end in the same ways, so they merge into one state. The layouts are the paths through the states.

use super::tally::Tally;
use crate::engine::position::Position;
use crate::model::limits::INDEXES;
use crate::model::{Cell, CellSet};

const MOST_STATES_AT_ONCE: usize = 30_000;
const MOST_STEPS: usize = 900_000;
/// A power of two, well above the states held at once.
const SLOTS: usize = 1 << 17;
const NO_SPOT: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
struct State {
    blocked: CellSet,
    /// How many ships of each squad are still to place, as packed fields.
    waiting: u32,
}

struct Step {
    from: u32,
    to: u32,
    spot: u32,
}

/// The states before one cell. They are numbered on from those of earlier cells.
struct Layer {
    first: usize,
    states: Vec<State>,
    /// An open-addressed index of state numbers. Those of earlier layers count as empty.
    slots: Vec<u32>,
}

impl Layer {
    #[inline(always)]
    fn number(&mut self, state: State) -> u32 {
        let [a, b, c, d] = state.blocked.0;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (mix(mix(mix(mix(mix(0, state.waiting.into()), a), b), c), d) >> 40) as usize;
        loop {
            slot %= SLOTS;
            match (self.slots[slot] as usize).checked_sub(self.first) {
                Some(index) if self.states[index] == state => return self.slots[slot],
                Some(_) => slot += 1,
                None => {
                    self.slots[slot] = (self.first + self.states.len()) as u32;
                    self.states.push(state);
                }
            }
        }
    }
}

pub fn count(position: &Position) -> Option<Tally> {
    // Each squad's field of `State::waiting`: its lowest bit and all its bits.
    let (mut fields, mut unit, mut fleet) = (Vec::new(), 1, 0);
    for squad in &position.squads {
        let next = unit << (u8::BITS - squad.count.leading_zeros());
        fields.push((unit, next - unit));
        fleet += unit * u32::from(squad.count);
        unit = next;
    }
    let mut starting = vec![Vec::new(); INDEXES];
    for (number, spot) in position.spots.iter().enumerate() {
        starting[spot.berth.place.start().index()].push(number);
    }
    // Going backwards: the cells, and the squads, that spots starting after each cell can still use.
    let (mut stops, mut cells_ahead, mut squads_ahead) = (Vec::new(), CellSet::EMPTY, 0);
    let mut hits_ahead = CellSet::EMPTY;
    for (index, spots) in starting.iter().enumerate().rev() {
        let cell = Cell::from_index(index);
        if !spots.is_empty() || position.open.contains(cell) {
            stops.push((cell, cells_ahead | hits_ahead, squads_ahead));
            hits_ahead |= position.open & cell.into();
        }
        for spot in spots.iter().map(|&spot| &position.spots[spot]) {
            cells_ahead |= spot.berth.cells;
            squads_ahead |= fields[spot.squad].1;
        }
    }

    let start = State { blocked: CellSet::EMPTY, waiting: fleet };
    let mut layer = Layer { first: 0, states: vec![start], slots: vec![0; SLOTS] };
    let (mut steps, mut before) = (Vec::new(), Vec::new());
    for &(cell, cells_ahead, squads_ahead) in stops.iter().rev() {
        std::mem::swap(&mut before, &mut layer.states);
        let first = layer.first;
        layer.first += before.len();
        layer.states.clear();
        for (index, state) in before.iter().enumerate() {
            let mut step = |blocked: CellSet, waiting: u32, spot: u32| {
                if waiting & !squads_ahead == 0 {
                    let to = layer.number(State { blocked: blocked & cells_ahead, waiting });
                    steps.push(Step { from: (first + index) as u32, to, spot });
                }
            };
            // No spot's ring holds a hit, so a blocked hit is a covered one.
            let blocked = state.blocked.contains(cell);
            if blocked || !position.open.contains(cell) {
                step(state.blocked, state.waiting, NO_SPOT);
            }
            for &number in if blocked { &[][..] } else { &starting[cell.index()] } {
                let spot = &position.spots[number];
                let (unit, field) = fields[spot.squad];
                if state.waiting & field != 0 && !spot.berth.cells.intersects(state.blocked) {
                    step(state.blocked | spot.berth.claimed, state.waiting - unit, number as u32);
                }
            }
            if layer.states.len() > MOST_STATES_AT_ONCE || steps.len() > MOST_STEPS {
                return None;
            }
        }
    }
    let mut tally = Tally::new(position, true);
    if layer.states.first().is_some_and(|end| end.waiting == 0) {
        count_paths(&steps, layer.first, &mut tally);
    }
    Some(tally)
}

/// A step is on as many paths as lead to it, times those that lead on from it to the `end`.
fn count_paths(steps: &[Step], end: usize, tally: &mut Tally) {
    let (mut to_here, mut onward) = (vec![0.0; end + 1], vec![0.0; end + 1]);
    (to_here[0], onward[end]) = (1.0, 1.0);
    for step in steps {
        to_here[step.to as usize] += to_here[step.from as usize];
    }
    for step in steps.iter().rev() {
        onward[step.from as usize] += onward[step.to as usize];
        if let Some(sum) = tally.by_spot.get_mut(step.spot as usize) {
            *sum += to_here[step.from as usize] * onward[step.to as usize];
        }
    }
    tally.total = to_here[end];
}
