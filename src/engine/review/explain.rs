//! Finds the plainest thing that is true of a shot. The costs say whether it was a fault; this only says why.

use super::known::Known;
use super::{Explanation, Reason, salvo};
use crate::engine::coach::CERTAIN;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};

/// One chance is called higher than another only by a margin that shows, and that sampling cannot explain.
const COUNTED_MARGIN: u32 = CERTAIN / 100;
const SAMPLED_MARGIN: u32 = CERTAIN / 16;
/// A chance that falls short by less than one part in so many does not explain a fault.
const TELLING_SHARE: u32 = 8;
const STEPS: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

pub struct Explainer<'a> {
    known: &'a Known<'a>,
    live: CellSet,
    /// The cells where a ship afloat plainly cannot be.
    closed: CellSet,
    smallest: u8,
    /// How many ways the ships afloat have to lie on each cell and on no hit, and how many the smallest has.
    ways: Scores,
    smallest_ways: Scores,
}

/// Two or more hits in a row.
struct Line {
    hits: CellSet,
    /// The cell beyond its far end, which may be off the board.
    beyond: Option<Cell>,
}

impl<'a> Explainer<'a> {
    pub fn new(known: &'a Known) -> Explainer<'a> {
        let (intel, position) = (&known.outlook.intel, &known.outlook.position);
        let afloat = || position.squads.iter().filter(|squad| !squad.sunk);
        let smallest = afloat().map(|squad| squad.length).min().unwrap_or(0);
        let (mut ways, mut smallest_ways) = (Scores::ZERO, Scores::ZERO);
        for squad in afloat() {
            for spot in &position.spots[squad.hidden.clone()] {
                ways.add(spot.berth, squad.count.into());
                smallest_ways.add(spot.berth, f64::from(squad.length == smallest));
            }
        }
        let closed = intel.misses() | intel.wreck_cells() | intel.clear() | intel.rules().islands();
        Explainer {
            known,
            live: intel.live_hits(),
            closed,
            smallest,
            ways,
            smallest_ways,
        }
    }

    /// Why a cell that can hit is a good shot.
    pub fn merit(&self, cell: Cell) -> Explanation {
        let (known, unfired) = (self.known, self.known.outlook.position.unfired);
        let is_top = |ways: &Scores| ways[cell] > 0.0 && ways[cell] == ways.highest(unfired);
        let is_shut =
            |end: Cell| self.closed.contains(end) || !known.outlook.intel.rules().contains(end);
        let line = self.line_from(cell);
        match &line {
            Some(line) if line.beyond.is_none_or(is_shut) => Reason::OneEnd.showing(line.hits, 0),
            _ if known.exact && known.is_sure(cell) => Reason::Certain.alone(),
            Some(Line {
                hits,
                beyond: Some(end),
            }) if known.possible.contains(*end) => Reason::ExtendsLine.showing(*hits, 0),
            _ if !self.hits_beside(cell).is_empty() => {
                Reason::BesideHit.showing(self.hits_beside(cell), 0)
            }
            _ if is_top(&self.ways) => Reason::OpenWater.showing(self.water(cell, None), 0),
            _ if known.exact
                && known
                    .possible
                    .iter()
                    .all(|other| known.chance(other) <= known.chance(cell)) =>
            {
                Reason::Likeliest.alone()
            }
            _ if self.smallest > 1 && is_top(&self.smallest_ways) => {
                Reason::SmallestShip.showing(self.water(cell, Some(self.smallest)), self.smallest)
            }
            _ => Reason::Sound.alone(),
        }
    }

    /// Why a cell cannot hit.
    pub fn hopeless(&self, cell: Cell) -> Explanation {
        let (intel, here) = (&self.known.outlook.intel, CellSet::from(cell));
        if intel.silent().contains(cell) {
            return Reason::RuledOut.alone();
        } else if intel.clear().contains(cell) {
            let touched = (here.grown() & intel.wreck_cells()) | (here.diagonals() & intel.hits());
            return Reason::BesideShip.showing(touched, 0);
        }
        let [right, left, down, up] =
            STEPS.map(|step| run(cell, step, intel.rules().board() - self.closed).0);
        let (across, down) = (left | here | right, up | here | down);
        match across.len().max(down.len()) < usize::from(self.smallest) {
            true => Reason::NoFit.showing(across | down, self.smallest),
            false => Reason::RuledOut.alone(),
        }
    }

    /// Why a cell of this volley that can hit is worse than another.
    pub fn fault(&self, cell: Cell, better: Cell, volley: CellSet) -> Explanation {
        let known = self.known;
        let beside = CellSet::from(cell).sides();
        let lead = self
            .line_from(better)
            .map_or(self.hits_beside(better), |line| line.hits);
        let probes = beside.intersects(self.live);
        // While an echo waits, it is that and not the room which sets cells apart.
        let searches = !probes && lead.is_empty() && known.outlook.position.echoes.is_empty();
        let misses = beside & known.outlook.intel.misses();
        let margin = if known.exact {
            COUNTED_MARGIN
        } else {
            SAMPLED_MARGIN
        };
        let margin = margin.max(known.chance(better) / TELLING_SHARE);
        // In a salvo the ends of a line may be taken already, and the better cell then lies elsewhere.
        let ends = std::iter::once(better).chain((volley & known.possible).iter());
        let flanked = ends
            .filter_map(|end| self.line_from(end))
            .find(|line| beside.intersects(line.hits));
        let overlapping = if volley.len() > 1 {
            salvo::overlapping(known, cell, volley)
        } else {
            CellSet::EMPTY
        };
        if !probes && !lead.is_empty() && !lead.sides().intersects(volley) {
            Reason::HitLeft.showing(lead, 0)
        } else if let Some(line) = flanked.filter(|_| self.line_from(cell).is_none()) {
            Reason::OffLine.showing(line.hits, 0)
        } else if !overlapping.is_empty() {
            Reason::Overlap.showing(overlapping, 0)
        } else if searches
            && !misses.is_empty()
            && self.smallest_ways[cell] < self.smallest_ways[better]
            && self.smallest > 1
        {
            Reason::NearMiss.showing(misses, self.smallest)
        } else if searches && self.ways[cell] > 0.0 && self.ways[cell] < self.ways[better] {
            Reason::Cramped.showing(self.water(cell, None), 0)
        } else if known.chance(cell) + margin <= known.chance(better) {
            Reason::LessLikely.alone()
        } else {
            Reason::Slower.alone()
        }
    }

    fn hits_beside(&self, cell: Cell) -> CellSet {
        CellSet::from(cell).sides() & self.live
    }

    /// The longest line that a shot at the cell would extend.
    fn line_from(&self, cell: Cell) -> Option<Line> {
        let lines = STEPS
            .map(|step| run(cell, step, self.live))
            .into_iter()
            .filter(|(hits, _)| hits.len() > 1);
        lines
            .max_by_key(|(hits, _)| hits.len())
            .map(|(hits, beyond)| Line { hits, beyond })
    }

    /// The cells of the ways to lie on this one, for ships of one length or of all.
    fn water(&self, cell: Cell, length: Option<u8>) -> CellSet {
        let position = &self.known.outlook.position;
        let squads = position
            .squads
            .iter()
            .filter(|squad| !squad.sunk && length.is_none_or(|only| only == squad.length));
        let ways = squads
            .flat_map(|squad| &position.spots[squad.hidden.clone()])
            .map(|spot| spot.berth.cells);
        ways.filter(|cells| cells.contains(cell))
            .fold(CellSet::EMPTY, |all, cells| all | cells)
    }
}

/// The cells that follow this one in a direction for as long as they are `within`, and the first that is not.
fn run(from: Cell, (rows, cols): (i8, i8), within: CellSet) -> (CellSet, Option<Cell>) {
    let (mut cells, mut next) = (CellSet::EMPTY, from.offset(rows, cols));
    while let Some(cell) = next.filter(|&cell| within.contains(cell)) {
        cells.insert(cell);
        next = cell.offset(rows, cols);
    }
    (cells, next)
}
