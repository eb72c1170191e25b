//! The bad habits that the coach has a lesson for, and the cells that plainly keep or break each lesson.
//!
//! This takes each ship on its own, as a player can, and so it is small and quick enough for the page.

use serde::{Deserialize, Serialize};

use super::all_placements::AllPlacements;
use super::position::Position;
use super::review::{Judgement, Reason};
use super::{PerShipCells, density};
use crate::model::{Cell, CellSet, Intel};

/// A cell has plenty of room if ships can lie on it in this share of the ways that they can on the best cell.
const ROOMY: f64 = 0.85;
/// A cell is tight if that share is less than this.
const TIGHT: f64 = 0.75;

/// A group of faults that one lesson would prevent. A result stores their costs in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::AsRefStr, strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The player fired where no ship could be.
    Impossible,
    /// The player left a ship that was hit.
    Unfinished,
    /// The player fired beside a line of hits.
    OffLine,
    /// The player searched too near to other shots.
    Crowding,
    /// The player searched where ships have little room.
    Cramped,
    /// The player followed up a hit on a side with little room.
    LongOdds,
    /// The player extended a line of hits, and fired another shot of the same salvo beside it.
    SpareShots,
    /// The player kept a weapon too long, or used one badly.
    Weapons,
}

/// What a lesson says about the cells of one position. A cell may be in neither set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonCells {
    /// The cells that plainly keep the lesson.
    pub keeping: CellSet,
    /// The cells that plainly go against it.
    pub breaking: CellSet,
}

impl Mistake {
    /// Every mistake, in the order in which their costs are stored.
    pub const ALL: [Mistake; 8] = [
        Mistake::Impossible,
        Mistake::Unfinished,
        Mistake::OffLine,
        Mistake::Crowding,
        Mistake::Cramped,
        Mistake::LongOdds,
        Mistake::SpareShots,
        Mistake::Weapons,
    ];

    /// Returns the mistake behind a shot at `cell`, where `aimed` are the other cells of its salvo.
    ///
    /// A fault counts only if it plainly breaks the lesson, so that no lesson tells a player to do what they did.
    pub fn of(judgement: &Judgement, intel: &Intel, cell: Cell, aimed: CellSet) -> Option<Mistake> {
        let reason = judgement.why.reason;
        if !reason.is_fault() {
            return None;
        }
        if reason.is_about_weapon() {
            return Some(Mistake::Weapons);
        }
        // Whatever else is wrong with a shot that leaves a hit, staying with the hit would have prevented it.
        let beside_hits = intel.live_hits().sides();
        let mut suspects = Vec::new();
        if judgement
            .better
            .is_some_and(|better| beside_hits.contains(better.cell))
        {
            suspects.push(Mistake::Unfinished);
        }
        match reason {
            Reason::Overlap if !beside_hits.contains(cell) => return Some(Mistake::Crowding),
            Reason::NoFit | Reason::BesideShip | Reason::RuledOut => {
                suspects.extend([Mistake::OffLine, Mistake::Impossible]);
            }
            Reason::OffLine | Reason::Overlap => {
                suspects.extend([Mistake::SpareShots, Mistake::OffLine])
            }
            Reason::NearMiss => suspects.push(Mistake::Crowding),
            _ => suspects.extend([Mistake::LongOdds, Mistake::Cramped]),
        }
        suspects
            .into_iter()
            .find(|mistake| mistake.cells(intel, aimed).breaking.contains(cell))
    }

    /// Returns the cells that keep and that break this mistake's lesson, for one more shot beside those `aimed`. Both
    /// sets are empty where the lesson does not apply. The answers must be true.
    pub fn cells(self, intel: &Intel, aimed: CellSet) -> LessonCells {
        let per_ship = PerShipCells::of(intel);
        let open = intel.unfired() - aimed;
        let possible = per_ship.possible & open;
        let hits = intel.live_hits();
        let beside_hits = hits.sides() & open;
        let leads = beside_hits & per_ship.follow_ups;
        let is_hit_waiting = !leads.is_empty() && !hits.sides().intersects(aimed);
        let is_searching = !is_hit_waiting && intel.echoes().is_empty();
        let in_line = in_line_with(hits) & intel.unfired();
        let line_ends = per_ship.line_ends & in_line;
        let flanks = ((hits & hits.sides()).sides() & open) - in_line;
        let is_line_extended = line_ends.intersects(aimed);

        let (keeping, breaking) = match self {
            Mistake::Impossible if is_hit_waiting => (leads, open - possible),
            Mistake::Impossible => (possible, open - possible),
            Mistake::Unfinished if is_hit_waiting => (leads, open - beside_hits),
            Mistake::OffLine if !line_ends.is_empty() && !is_line_extended => (line_ends, flanks),
            Mistake::SpareShots if is_line_extended => {
                let (open_water, _) =
                    by_room(intel, aimed, possible - per_ship.follow_ups - flanks);
                (open_water, flanks)
            }
            Mistake::Crowding if is_searching => {
                let crowded = (intel.misses() | aimed).sides();
                (
                    possible - crowded - beside_hits,
                    (open & crowded) - beside_hits,
                )
            }
            Mistake::Cramped if is_searching => by_room(intel, aimed, possible - beside_hits),
            Mistake::LongOdds if is_hit_waiting && line_ends.is_empty() => {
                by_room(intel, aimed, leads)
            }
            _ => return LessonCells::default(),
        };
        LessonCells { keeping, breaking }
    }
}

/// Returns the cells that would carry on a line of two hits or more.
fn in_line_with(hits: CellSet) -> CellSet {
    let is_hit = |cell: Option<Cell>| cell.is_some_and(|cell| hits.contains(cell));
    let continues_line = |cell: &Cell| {
        [(0, 1), (0, -1), (1, 0), (-1, 0)]
            .into_iter()
            .any(|(rows, cols)| {
                is_hit(cell.offset(rows, cols)) && is_hit(cell.offset(2 * rows, 2 * cols))
            })
    };
    hits.sides().iter().filter(continues_line).collect()
}

/// Returns those of the cells that have plenty of room for the ships afloat, and those that are tight.
fn by_room(intel: &Intel, aimed: CellSet, cells: CellSet) -> (CellSet, CellSet) {
    let all_placements = AllPlacements::of(intel.rules());
    let position = Position::new(&all_placements, intel);
    let room = density::scores(&position, intel.wreck_cells(), aimed);
    let most = room.highest(cells);
    let roomy = cells.iter().filter(|&cell| room[cell] >= ROOMY * most);
    let tight = cells.iter().filter(|&cell| room[cell] < TIGHT * most);
    (roomy.collect(), tight.collect())
}
