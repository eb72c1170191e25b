//! The sweep's states and the steps between them. Each path from the first state to the last is a layout.

use super::tally::Tally;
use crate::engine::position::Position;
use crate::model::CellSet;
use crate::random::Random;

/// The spot of a step that starts no ship.
pub const NO_SPOT: u32 = u32::MAX;
/// A power of two, well above the states of a layer.
const SLOTS: usize = 1 << 17;

/// What is left to do, however it came about.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct State {
    pub blocked: CellSet,
    /// How many ships of each squad are still to place, as packed fields.
    pub waiting: u32,
    /// The room that they need.
    pub needed: u16,
}

#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
    spot: u32,
    /// How many steps this one stands for, once others have been thinned out.
    weight: f32,
}

/// States come in layers, one for each cell crossed, and are numbered on from layer to layer.
pub struct Paths {
    /// The latest layer.
    states: Vec<State>,
    /// The number of its first state.
    first: usize,
    /// An open-addressed index of its state numbers. Those of earlier layers count as empty.
    slots: Vec<u32>,
    steps: Vec<Step>,
    /// The first of the steps into the latest layer.
    first_step: usize,
    /// How many paths lead to each state.
    ways: Vec<f64>,
}

impl Paths {
    pub fn new(start: State) -> Paths {
        Paths {
            states: vec![start],
            first: 0,
            slots: vec![0; SLOTS],
            steps: Vec::new(),
            first_step: 0,
            ways: vec![1.0],
        }
    }

    /// The latest layer.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// How many paths lead to each state of the latest layer.
    pub fn ways(&self) -> &[f64] {
        &self.ways[self.first..]
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Starts an empty layer, and returns the one before it with each state's number.
    pub fn advance(&mut self) -> impl Iterator<Item = (usize, State)> + use<> {
        self.first_step = self.steps.len();
        (std::mem::replace(&mut self.first, self.ways.len())..)
            .zip(std::mem::take(&mut self.states))
    }

    /// Adds a step into the latest layer. A full layer takes no more: by then an exact count has been given up.
    #[inline(always)]
    pub fn step(&mut self, from: usize, state: State, spot: u32) {
        if self.states.len() < SLOTS / 2 {
            let to = self.number(state);
            self.ways[to] += self.ways[from];
            self.steps.push(Step {
                from: from as u32,
                to: to as u32,
                spot,
                weight: 1.0,
            });
        }
    }

    /// Keeps each state of the latest layer with its chance. Those kept stand in for the rest, so counts stay fair.
    pub fn thin(&mut self, chances: &[f64], random: &mut Random) {
        let (mut kept, mut credit, mut numbers) = (0, random.fraction(), vec![0; chances.len()]);
        for (index, &chance) in chances.iter().enumerate() {
            credit += chance;
            if credit >= 1.0 {
                credit -= 1.0;
                self.states[kept] = self.states[index];
                self.ways[self.first + kept] = 0.0;
                numbers[index] = (self.first + kept) as u32;
                kept += 1;
            }
        }
        self.states.truncate(kept);
        self.ways.truncate(self.first + kept);
        self.slots.fill(0);
        let mut kept = self.first_step;
        for position in self.first_step..self.steps.len() {
            let step = self.steps[position];
            let index = step.to as usize - self.first;
            let (to, weight) = (numbers[index], (1.0 / chances[index]) as f32);
            if to != 0 {
                self.ways[to as usize] += self.ways[step.from as usize] * f64::from(weight);
                self.steps[kept] = Step { to, weight, ..step };
                kept += 1;
            }
        }
        self.steps.truncate(kept);
    }

    /// A step is on as many paths as lead to it, times those that lead on from it to the end.
    pub fn tally(&self, position: &Position, exact: bool) -> Tally {
        let mut tally = Tally::new(position, exact);
        if self.states.first().is_some_and(|end| end.waiting == 0) {
            let mut onward = vec![0.0; self.ways.len()];
            onward[self.first] = 1.0;
            for step in self.steps.iter().rev() {
                let after = onward[step.to as usize] * f64::from(step.weight);
                onward[step.from as usize] += after;
                if let Some(sum) = tally.by_spot.get_mut(step.spot as usize) {
                    *sum += self.ways[step.from as usize] * after;
                }
            }
            tally.total = onward[0];
        }
        tally
    }

    #[inline(always)]
    fn number(&mut self, state: State) -> usize {
        let [a, b, c, d] = state.blocked.0;
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mut slot =
            (mix(mix(mix(mix(mix(0, state.waiting.into()), a), b), c), d) >> 40) as usize;
        loop {
            slot %= SLOTS;
            match (self.slots[slot] as usize).checked_sub(self.first) {
                Some(index) if self.states[index] == state => return self.first + index,
                Some(_) => slot += 1,
                None => {
                    self.slots[slot] = self.ways.len() as u32;
                    self.states.push(state);
                    self.ways.push(0.0);
                }
            }
        }
    }
}
