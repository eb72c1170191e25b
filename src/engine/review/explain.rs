//! Finds the simplest true reason for or against a shot. Its cost decides whether it was a fault, and this only says
//! why.

use super::review_odds::ReviewOdds;
use super::{Advice, Explanation, Reason, salvo};
use crate::engine::coach::CERTAIN;
use crate::engine::scores::CellScores;
use crate::model::{Cell, CellSet};

/// The least difference between two exact chances that is worth mentioning.
const COUNTED_MARGIN: u32 = CERTAIN / 100;
/// The least difference between two sampled chances that sampling noise cannot explain.
const SAMPLED_MARGIN: u32 = CERTAIN / 16;
/// A chance that falls short by less than one part in this many does not explain a fault.
const RELATIVE_MARGIN: u32 = 8;
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// Explains shots in one position.
pub struct Explainer<'a> {
    odds: &'a ReviewOdds<'a>,
    /// The hits that no wreck can account for.
    live_hits: CellSet,
    /// The cells where a ship afloat plainly cannot be.
    closed: CellSet,
    /// The length of the smallest ship afloat.
    smallest: u8,
    /// The number of ways in which the ships afloat can lie on each cell without covering a hit.
    ways: CellScores,
    /// The number of such ways for the smallest ship alone.
    smallest_ways: CellScores,
}

/// Two or more hits in a row.
struct Line {
    hits: CellSet,
    /// The cell beyond its far end, which may be off the board.
    beyond: Option<Cell>,
}

impl<'a> Explainer<'a> {
    pub fn new(odds: &'a ReviewOdds) -> Explainer<'a> {
        let intel = &odds.analysis.intel;
        let position = &odds.analysis.position;
        let smallest = position
            .groups_afloat()
            .map(|group| group.length)
            .min()
            .unwrap_or(0);
        let mut ways = CellScores::ZERO;
        let mut smallest_ways = CellScores::ZERO;
        for group in position.groups_afloat() {
            for candidate in &position.candidates[group.hidden.clone()] {
                ways.add(candidate.placement, group.count.into());
                smallest_ways.add(candidate.placement, f64::from(group.length == smallest));
            }
        }
        let closed = intel.misses() | intel.wreck_cells() | intel.clear() | intel.rules().islands();
        Explainer {
            odds,
            live_hits: intel.live_hits(),
            closed,
            smallest,
            ways,
            smallest_ways,
        }
    }

    /// Recommends a cell that can hit.
    pub fn advice(&self, cell: Cell) -> Advice {
        Advice {
            cell,
            chance: self.odds.chance(cell),
            why: self.merit(cell),
        }
    }

    /// Explains why a cell that can hit is a good shot.
    pub fn merit(&self, cell: Cell) -> Explanation {
        let odds = self.odds;
        let unfired = self.odds.analysis.position.unfired;
        let is_top = |ways: &CellScores| ways[cell] > 0.0 && ways[cell] == ways.highest(unfired);
        let is_closed =
            |end: Cell| self.closed.contains(end) || !odds.analysis.intel.rules().contains(end);
        let line = self.line_from(cell);
        if let Some(line) = &line
            && line.beyond.is_none_or(is_closed)
        {
            return Reason::OneEnd.with_cells(line.hits);
        }
        if odds.exact && odds.is_sure(cell) {
            return Reason::Certain.without_cells();
        }
        if let Some(line) = &line
            && line.beyond.is_some_and(|end| odds.possible.contains(end))
        {
            return Reason::ExtendsLine.with_cells(line.hits);
        }
        let hits_beside = self.hits_beside(cell);
        if !hits_beside.is_empty() {
            return Reason::BesideHit.with_cells(hits_beside);
        }
        if is_top(&self.ways) {
            return Reason::OpenWater.with_cells(self.cells_of_ways(cell, None));
        }
        let is_no_likelier = |other| odds.chance(other) <= odds.chance(cell);
        if odds.exact && odds.possible.iter().all(is_no_likelier) {
            return Reason::Likeliest.without_cells();
        }
        if self.smallest > 1 && is_top(&self.smallest_ways) {
            let cells = self.cells_of_ways(cell, Some(self.smallest));
            return Reason::SmallestShip.with_cells_and_length(cells, self.smallest);
        }
        Reason::Sound.without_cells()
    }

    /// Explains why a cell cannot hit.
    pub fn hopeless(&self, cell: Cell) -> Explanation {
        let intel = &self.odds.analysis.intel;
        let here = CellSet::from(cell);
        if intel.silent().contains(cell) {
            return Reason::RuledOut.without_cells();
        }
        if intel.clear().contains(cell) {
            let touched = (here.grown() & intel.wreck_cells()) | (here.diagonals() & intel.hits());
            return Reason::BesideShip.with_cells(touched);
        }
        let [right, left, down, up] =
            DIRECTIONS.map(|step| run(cell, step, intel.rules().board() - self.closed).0);
        let row_gap = left | here | right;
        let column_gap = up | here | down;
        if row_gap.len().max(column_gap.len()) < usize::from(self.smallest) {
            return Reason::NoFit.with_cells_and_length(row_gap | column_gap, self.smallest);
        }
        Reason::RuledOut.without_cells()
    }

    /// Explains why a cell of this volley, which can hit, is worse than the `better` one.
    pub fn fault(&self, cell: Cell, better: Cell, volley: CellSet) -> Explanation {
        let odds = self.odds;
        let beside = CellSet::from(cell).sides();
        let lead = match self.line_from(better) {
            Some(line) => line.hits,
            None => self.hits_beside(better),
        };
        let follows_hit = beside.intersects(self.live_hits);
        // While an echo is unexplained, cells differ by the echo and not by how much room they have.
        let searches = !follows_hit && lead.is_empty() && odds.analysis.position.echoes.is_empty();
        let misses = beside & odds.analysis.intel.misses();
        let margin = if odds.exact {
            COUNTED_MARGIN
        } else {
            SAMPLED_MARGIN
        };
        let margin = margin.max(odds.chance(better) / RELATIVE_MARGIN);
        // In a salvo the ends of a line may be taken already, and the better cell then lies elsewhere.
        let ends = std::iter::once(better).chain((volley & odds.possible).iter());
        let flanked = ends
            .filter_map(|end| self.line_from(end))
            .find(|line| beside.intersects(line.hits));
        let overlapping = if volley.len() > 1 {
            salvo::overlapping(odds, cell, volley)
        } else {
            CellSet::EMPTY
        };
        if !follows_hit && !lead.is_empty() && !lead.sides().intersects(volley) {
            Reason::HitLeft.with_cells(lead)
        } else if let Some(line) = flanked
            && self.line_from(cell).is_none()
        {
            Reason::OffLine.with_cells(line.hits)
        } else if !overlapping.is_empty() {
            Reason::Overlap.with_cells(overlapping)
        } else if searches
            && !misses.is_empty()
            && self.smallest_ways[cell] < self.smallest_ways[better]
            && self.smallest > 1
        {
            Reason::NearMiss.with_cells_and_length(misses, self.smallest)
        } else if searches && self.ways[cell] > 0.0 && self.ways[cell] < self.ways[better] {
            Reason::Cramped.with_cells(self.cells_of_ways(cell, None))
        } else if odds.chance(cell) + margin <= odds.chance(better) {
            Reason::LessLikely.without_cells()
        } else {
            Reason::Slower.without_cells()
        }
    }

    fn hits_beside(&self, cell: Cell) -> CellSet {
        CellSet::from(cell).sides() & self.live_hits
    }

    /// Returns the longest line that a shot at the cell would extend.
    fn line_from(&self, cell: Cell) -> Option<Line> {
        let lines = DIRECTIONS
            .map(|step| run(cell, step, self.live_hits))
            .into_iter()
            .filter(|(hits, _)| hits.len() > 1);
        lines
            .max_by_key(|(hits, _)| hits.len())
            .map(|(hits, beyond)| Line { hits, beyond })
    }

    /// Returns the cells of all the ways to lie on this cell, for ships of one length or of any.
    fn cells_of_ways(&self, cell: Cell, length: Option<u8>) -> CellSet {
        let position = &self.odds.analysis.position;
        let groups = position
            .groups
            .iter()
            .filter(|group| !group.sunk && length.is_none_or(|only| only == group.length));
        let ways = groups
            .flat_map(|group| &position.candidates[group.hidden.clone()])
            .map(|candidate| candidate.placement.cells);
        ways.filter(|cells| cells.contains(cell))
            .fold(CellSet::EMPTY, |all, cells| all | cells)
    }
}

/// Walks from a cell in one direction while the cells are `within`. Returns those cells, and the first that is not.
fn run(from: Cell, (rows, cols): (i8, i8), within: CellSet) -> (CellSet, Option<Cell>) {
    let mut cells = CellSet::EMPTY;
    let mut next = from.offset(rows, cols);
    while let Some(cell) = next
        && within.contains(cell)
    {
        cells.insert(cell);
        next = cell.offset(rows, cols);
    }
    (cells, next)
}
