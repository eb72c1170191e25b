//! Transfer-matrix counting of the layouts of any fleet, which scans the board in reading order.
//!
//! At each cell a ship starts or none does. Partial layouts that block the same cells ahead and have the same ships
//! left can be completed in the same ways, so they merge into one state. The layouts are the paths through the states.
//! Where there are too many states, a stochastic beam search follows a weighted sample of them.

use super::area_bound::AreaBound;
use super::beam_pruning::{StateRating, survival_chances};
use super::inclusion_exclusion;
use super::layout_count::LayoutCount;
use super::state_graph::{NO_CANDIDATE, ScanState, StateGraph};
use crate::engine::arithmetic::power;
use crate::engine::belief::condition_on_echoes;
use crate::engine::layouts;
use crate::engine::position::Position;
use crate::model::limits::{CELL_TABLE_SIZE, MOST_SHIPS};
use crate::model::{Cell, CellSet};
use crate::random::Random;

const MAX_STATES_AT_ONCE: usize = 30_000;
const MAX_TRANSITIONS: usize = 900_000;
/// An estimate is the mean of this many passes that found a layout, or of fewer if most find none.
const SUCCESSES: f64 = 6.0;
/// The most passes that an estimate makes.
const MAX_PASSES: f64 = 12.0;
/// The number of states that one pass follows, shared equally among the cells.
const STATES_FOLLOWED: usize = 300_000;

/// Counts the layouts exactly, or returns `None` if there are too many states.
pub fn count(position: &Position) -> Option<LayoutCount> {
    count_within(position, MAX_STATES_AT_ONCE, MAX_TRANSITIONS)
}

/// Does what [`count`] does, with other limits.
pub fn count_within(
    position: &Position,
    states_at_once: usize,
    transitions: usize,
) -> Option<LayoutCount> {
    inclusion_exclusion::count(position, &|position, calls| {
        count_without_echoes(position, states_at_once, transitions / calls)
    })
}

fn count_without_echoes(
    position: &Position,
    states_at_once: usize,
    transitions: usize,
) -> Option<LayoutCount> {
    let scan = Scan::new(position);
    let mut graph = StateGraph::new(scan.start);
    for scan_cell in scan.scan_cells.iter().rev() {
        scan.pass_cell(scan_cell, &mut graph);
        if graph.states().len() > states_at_once || graph.transition_count() > transitions {
            return None;
        }
    }
    Some(graph.count_layouts(position, true))
}

/// Estimates the count by beam search. Returns `None` if every state that it followed was a dead end.
pub fn estimate(position: &Position) -> Option<LayoutCount> {
    // The passes know nothing of echoes, and would find layouts where those leave none.
    if !position.echoes.is_empty() && layouts::ruled_out(position, super::PROOF_BUDGET) {
        return None;
    }
    let scan = Scan::new(position);
    let mut random = Random::new(0);
    let mut mean = LayoutCount::new(position, false);
    let mut passes = 0.0;
    let mut successes = 0.0;
    while successes < SUCCESSES && passes < MAX_PASSES {
        let pass = scan.beam_search(&mut random).count_layouts(position, false);
        passes += 1.0;
        if pass.total > 0.0 {
            // Each pass has an equal say in the chances: by their totals, one lucky pass would drown the others.

            for (sum, ways) in mean.by_candidate.iter_mut().zip(&pass.by_candidate) {
                *sum += ways / pass.total;
            }
            mean.total += pass.total;
            successes += 1.0;
        }
    }
    if successes == 0.0 {
        return None;
    }
    mean.total *= condition_on_echoes(position, &mut mean.by_candidate);
    mean.total /= passes;
    for sum in mean.by_candidate.iter_mut() {
        *sum *= mean.total / successes;
    }
    Some(mean)
}

/// A cell where a ship may start or a hit must be covered, with a summary of what lies beyond it.
#[derive(Default)]
struct ScanCell {
    index: usize,
    /// The candidates that start here.
    candidates: Vec<usize>,
    /// The cells of the candidates that start later, and the open hits to come.
    cells_ahead: CellSet,
    /// The bit fields of the groups that have candidates that start later.
    groups_ahead: u32,
    /// The number of such candidates in each group.
    candidates_ahead: [u16; MOST_SHIPS],
}

/// The bit field of one group in [`ScanState::unplaced`].
struct GroupField {
    lowest_bit: u32,
    bits: u32,
    /// The area that each of its ships needs.
    ship_area: u16,
}

/// The scan of one position.
struct Scan<'a> {
    position: &'a Position<'a>,
    area: AreaBound,
    fields: Vec<GroupField>,
    start: ScanState,
    /// The cells to pass, last first.
    scan_cells: Vec<ScanCell>,
}

impl<'a> Scan<'a> {
    fn new(position: &'a Position) -> Scan<'a> {
        let area = AreaBound::new(&position.all_placements.rules);
        let mut fields = Vec::new();
        let mut start = ScanState::default();
        let mut lowest_bit = 1;
        for group in &position.groups {
            let next = lowest_bit << (u8::BITS - group.count.leading_zeros());
            let ship_area = area.for_ship(group.length);
            fields.push(GroupField {
                lowest_bit,
                bits: next - lowest_bit,
                ship_area,
            });
            start.unplaced += lowest_bit * u32::from(group.count);
            start.area_needed += ship_area * u16::from(group.count);
            lowest_bit = next;
        }
        let mut starting = vec![Vec::new(); CELL_TABLE_SIZE];
        for (number, candidate) in position.candidates.iter().enumerate() {
            starting[candidate.placement.place.start().index()].push(number);
        }
        let mut scan_cells = Vec::new();
        let mut later = ScanCell::default();
        for (index, candidates) in starting.iter().enumerate().rev() {
            let hit = position.open_hits & Cell::from_index(index).into();
            if !candidates.is_empty() || !hit.is_empty() {
                scan_cells.push(ScanCell {
                    index,
                    candidates: candidates.clone(),
                    ..later
                });
            }
            later.cells_ahead |= hit;
            for candidate in candidates
                .iter()
                .map(|&candidate| &position.candidates[candidate])
            {
                later.cells_ahead |= candidate.placement.cells;
                later.groups_ahead |= fields[candidate.group].bits;
                later.candidates_ahead[candidate.group] += 1;
            }
        }
        Scan {
            position,
            area,
            fields,
            start,
            scan_cells,
        }
    }

    /// Makes one pass, and prunes each layer to the width of the beam.
    fn beam_search(&self, random: &mut Random) -> StateGraph {
        let width = STATES_FOLLOWED / self.scan_cells.len().max(1);
        let mut graph = StateGraph::new(self.start);
        for scan_cell in self.scan_cells.iter().rev() {
            self.pass_cell(scan_cell, &mut graph);
            if graph.states().len() > width {
                let states = graph.states().iter().zip(graph.ways());
                let ratings: Vec<_> = states
                    .map(|(state, &ways)| self.rate(scan_cell, state, ways))
                    .collect();
                graph.prune(&survival_chances(&ratings, width), random);
            }
        }
        graph
    }

    /// Takes every state past one cell. It skips each transition that leaves too little area for the other ships.
    fn pass_cell(&self, scan_cell: &ScanCell, graph: &mut StateGraph) {
        let cell = Cell::from_index(scan_cell.index);
        let must_cover = self.position.open_hits.contains(cell);
        for (from, state) in graph.advance() {
            let mut add_transition = |mut state: ScanState, candidate: u32| {
                if state.unplaced & !scan_cell.groups_ahead == 0
                    && state.area_needed <= self.area.within(scan_cell.cells_ahead - state.blocked)
                {
                    state.blocked &= scan_cell.cells_ahead;
                    graph.add_transition(from, state, candidate);
                }
            };
            // No candidate's ring holds a hit, so a blocked hit is a covered one.
            let blocked = state.blocked.contains(cell);
            if blocked || !must_cover {
                add_transition(state, NO_CANDIDATE);
            }
            if blocked {
                continue;
            }
            for &number in &scan_cell.candidates {
                let candidate = &self.position.candidates[number];
                let field = &self.fields[candidate.group];
                if state.unplaced & field.bits != 0
                    && !candidate.placement.cells.intersects(state.blocked)
                {
                    let unplaced = state.unplaced - field.lowest_bit;
                    let area_needed = state.area_needed - field.ship_area;
                    add_transition(
                        ScanState {
                            blocked: state.blocked | candidate.placement.claimed,
                            unplaced,
                            area_needed,
                        },
                        number as u32,
                    );
                }
            }
        }
    }

    /// Guesses how many layouts pass through a state, as if each unplaced ship found its candidates free by chance.
    fn rate(&self, scan_cell: &ScanCell, state: &ScanState, ways: f64) -> StateRating {
        let area = self.area.within(scan_cell.cells_ahead - state.blocked);
        let mut layouts = ways;
        let mut ships = 0;
        for (field, candidates) in self.fields.iter().zip(scan_cell.candidates_ahead) {
            for order in 1..(state.unplaced & field.bits) / field.lowest_bit + 1 {
                layouts *= f64::from(candidates) / f64::from(order);
                ships += 1;
            }
        }
        let spare = area - state.area_needed;
        let free = f64::from(spare + ships) / f64::from(area + 1);
        StateRating {
            spare: spare.into(),
            layouts: layouts * power(free, ships.into()),
        }
    }
}
