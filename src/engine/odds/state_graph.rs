//! The layered graph of the transfer matrix's states. Each path from the first state to the last is a layout.

use super::layout_count::LayoutCount;
use crate::engine::position::Position;
use crate::model::CellSet;
use crate::random::Random;

/// The candidate of a transition that starts no ship.
pub const NO_CANDIDATE: u32 = u32::MAX;
/// The size of the hash table. It is a power of two, well above the number of states in a layer.
const SLOTS: usize = 1 << 17;

/// All that matters about a partial layout for the rest of the board. Partial layouts with equal states are merged.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ScanState {
    /// The cells ahead that the ships placed so far have claimed.
    pub blocked: CellSet,
    /// The number of ships of each group still to place, as packed bit fields.
    pub unplaced: u32,
    /// The area that those ships need.
    pub area_needed: u16,
}

/// An edge of the graph: it passes one cell, and starts a ship there or does not.
#[derive(Clone, Copy)]
struct Transition {
    from: u32,
    to: u32,
    candidate: u32,
    /// The number of transitions that this one stands for, after others have been pruned.
    weight: f32,
}

/// The graph, with one layer of states for each cell passed. States are numbered consecutively through all the layers.
pub struct StateGraph {
    /// The states of the latest layer.
    states: Vec<ScanState>,
    /// The number of the first state of the latest layer.
    first: usize,
    /// An open-addressing hash table of state numbers. Those of earlier layers count as empty slots.
    slots: Vec<u32>,
    transitions: Vec<Transition>,
    /// The index of the first transition into the latest layer.
    first_transition: usize,
    /// The number of paths that lead to each state.
    ways: Vec<f64>,
}

impl StateGraph {
    pub fn new(start: ScanState) -> StateGraph {
        StateGraph {
            states: vec![start],
            first: 0,
            slots: vec![0; SLOTS],
            transitions: Vec::new(),
            first_transition: 0,
            ways: vec![1.0],
        }
    }

    /// Returns the states of the latest layer.
    pub fn states(&self) -> &[ScanState] {
        &self.states
    }

    /// Returns the number of paths that lead to each state of the latest layer.
    pub fn ways(&self) -> &[f64] {
        &self.ways[self.first..]
    }

    pub fn transition_count(&self) -> usize {
        self.transitions.len()
    }

    /// Starts an empty layer, and returns the states of the layer before it, each with its number.
    pub fn advance(&mut self) -> impl Iterator<Item = (usize, ScanState)> + use<> {
        self.first_transition = self.transitions.len();
        let first = std::mem::replace(&mut self.first, self.ways.len());
        (first..).zip(std::mem::take(&mut self.states))
    }

    /// Adds a transition into the latest layer. A full layer takes no more, since by then an exact count has been given
    /// up.
    #[inline(always)]
    pub fn add_transition(&mut self, from: usize, state: ScanState, candidate: u32) {
        if self.states.len() < SLOTS / 2 {
            let to = self.intern(state);
            self.ways[to] += self.ways[from];
            self.transitions.push(Transition {
                from: from as u32,
                to: to as u32,
                candidate,
                weight: 1.0,
            });
        }
    }

    /// Keeps each state of the latest layer with its chance, by systematic sampling. The states that are kept are
    /// reweighted, so that the counts stay unbiased.
    pub fn prune(&mut self, chances: &[f64], random: &mut Random) {
        let mut kept = 0;
        let mut credit = random.fraction();
        let mut numbers = vec![0; chances.len()];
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
        let mut kept = self.first_transition;
        for position in self.first_transition..self.transitions.len() {
            let transition = self.transitions[position];
            let index = transition.to as usize - self.first;
            let to = numbers[index];
            let weight = (1.0 / chances[index]) as f32;
            if to != 0 {
                self.ways[to as usize] += self.ways[transition.from as usize] * f64::from(weight);
                self.transitions[kept] = Transition {
                    to,
                    weight,
                    ..transition
                };
                kept += 1;
            }
        }
        self.transitions.truncate(kept);
    }

    /// Counts the layouts by a backward pass. A transition is on as many paths as lead to it, times those that lead on
    /// from it to the end.
    pub fn count_layouts(&self, position: &Position, exact: bool) -> LayoutCount {
        let mut counted = LayoutCount::new(position, exact);
        if self.states.first().is_some_and(|end| end.unplaced == 0) {
            let mut onward = vec![0.0; self.ways.len()];
            onward[self.first] = 1.0;
            for transition in self.transitions.iter().rev() {
                let after = onward[transition.to as usize] * f64::from(transition.weight);
                onward[transition.from as usize] += after;
                if let Some(sum) = counted.by_candidate.get_mut(transition.candidate as usize) {
                    *sum += self.ways[transition.from as usize] * after;
                }
            }
            counted.total = onward[0];
        }
        counted
    }

    /// Returns the number of a state in the latest layer, adding the state if it is new.
    #[inline(always)]
    fn intern(&mut self, state: ScanState) -> usize {
        let [a, b, c, d] = state.blocked.0;
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mut slot =
            (mix(mix(mix(mix(mix(0, state.unplaced.into()), a), b), c), d) >> 40) as usize;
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
