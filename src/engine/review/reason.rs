//! The reasons that the coach can give for or against a shot.

use serde::{Deserialize, Serialize};

use crate::model::CellSet;

/// What can be said of a shot, judging only by the answers before its volley.
///
/// Each variant starts with its [code](Reason::code), and says what the [`Explanation`]'s `cells` and `length` are.
/// Those that it does not mention are empty and 0. A ship's *ways to lie* are its places on water not yet fired at.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// `no-fit`: no ship afloat fits there. `cells` are the gap, across and down, and `length` is the smallest ship's.
    NoFit,
    /// `beside-ship`: ships may not touch, and one there would touch the hits in `cells`.
    BesideShip,
    /// `ruled-out`: a ship would fit there, but no layout of the whole fleet has one there.
    RuledOut,
    /// `hit-left`: the hits in `cells` are on a ship afloat. The better cell is beside them, and this one is not.
    HitLeft,
    /// `off-line`: the hits in `cells` make a line. The better cell or another shot of the salvo extends it, and this
    /// one is only beside it.
    OffLine,
    /// `overlap`: the shots of the same salvo in `cells` already try for a ship that would lie here.
    Overlap,
    /// `near-miss`: it is next to the earlier misses in `cells`, so the smallest ship afloat, which is `length` long,
    /// has fewer ways to lie there than on the better cell.
    NearMiss,
    /// `cramped`: the ships afloat have fewer ways to lie there than on the better cell. `cells` are the water that
    /// those ways cover.
    Cramped,
    /// `less-likely`: the better cell is clearly likelier to hit.
    LessLikely,
    /// `slower`: the better cell is expected to leave less to do afterwards. It may be no likelier to hit.
    Slower,
    /// `weapon-unused`: a weapon that would reach `cells` was better than this plain shot, and is worth less for the
    /// wait.
    WeaponUnused,
    /// `weapon-misaimed`: the same weapon would have done more where it reaches `cells`.
    WeaponMisaimed,
    /// `weapon-early`: so many ships are afloat that sonar says little. It does more when few are left.
    WeaponEarly,
    /// `weapon-wasted`: no target of this weapon is worth the turn, and a plain shot was better.
    WeaponWasted,
    /// `certain`: every layout has a ship there.
    Certain,
    /// `one-end`: it is the only open end of the line of hits in `cells`.
    OneEnd,
    /// `extends-line`: it is one of the two open ends of the line of hits in `cells`.
    ExtendsLine,
    /// `beside-hit`: it is next to the hits in `cells`, which are on a ship afloat.
    BesideHit,
    /// `open-water`: this is the largest open water: the ships afloat have more ways to lie there than on any other
    /// cell, or as many. `cells` are the water that those ways cover.
    OpenWater,
    /// `likeliest`: no cell is likelier to hit.
    Likeliest,
    /// `smallest-ship`: the smallest ship afloat, which is `length` long, has as many ways to lie there as anywhere.
    /// `cells` are the water that those ways cover.
    SmallestShip,
    /// `sound`: it is about as good as any other shot. Some cell may be likelier.
    Sound,
    /// `weapon-well-used`: the weapon, which reaches `cells`, was used about as well as it could be.
    WeaponWellUsed,
}

/// A reason, and what a sentence and the board need to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of reason.
    pub reason: Reason,
    /// The cells to point at.
    pub cells: CellSet,
    /// The length of the ship that the reason is about, or 0 if there is none.
    pub length: u8,
}

impl Reason {
    /// Every reason, with the faults first and the merits after them.
    pub const ALL: &[Reason] = <Reason as strum::VariantArray>::VARIANTS;

    /// Returns whether it says why a shot was costly, and not why one is good.
    pub fn is_fault(self) -> bool {
        (self as u8) < Reason::Certain as u8
    }

    /// Returns whether it is about a weapon that was used, or that should have been.
    pub fn is_about_weapon(self) -> bool {
        matches!(
            self,
            Reason::WeaponUnused
                | Reason::WeaponMisaimed
                | Reason::WeaponEarly
                | Reason::WeaponWasted
                | Reason::WeaponWellUsed
        )
    }

    /// Returns the name used in the JavaScript API.
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub(super) fn without_cells(self) -> Explanation {
        self.with_cells(CellSet::EMPTY)
    }

    pub(super) fn with_cells(self, cells: CellSet) -> Explanation {
        self.with_cells_and_length(cells, 0)
    }

    pub(super) fn with_cells_and_length(self, cells: CellSet, length: u8) -> Explanation {
        Explanation {
            reason: self,
            cells,
            length,
        }
    }
}
