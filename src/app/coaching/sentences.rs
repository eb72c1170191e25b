//! The coach's sentences that more than one mode says.

use super::whole;
use crate::app::game::Date;
use crate::app::language::{Msg, Words, msg};
use crate::app::record::{FinishedGame, Mistake};
use crate::engine::coach::KnownFleet;
use crate::engine::{Explanation, Reason};
use crate::model::{CellSet, Intel, Turn};

/// The cells that a reason's sentence speaks of.
pub fn cells_spoken_of(why: &Explanation, intel: &Intel) -> CellSet {
    Some(hits_put_off(why, intel))
        .filter(|hits| !hits.is_empty())
        .unwrap_or(why.cells)
}

/// A good shot may search elsewhere while a ship is hit. The player then wonders about the hits, not about open water.
/// In a salvo the other shots may be seeing to them.
fn hits_put_off(why: &Explanation, intel: &Intel) -> CellSet {
    let searches = [Reason::OpenWater, Reason::SmallestShip, Reason::Sound].contains(&why.reason);
    if searches && intel.rules().turn() != Turn::Salvo {
        intel.live_hits()
    } else {
        CellSet::EMPTY
    }
}

impl Words {
    /// Why a shot was costly, or why it is good.
    pub fn reason(&self, why: &Explanation) -> String {
        self.get(match why.reason {
            Reason::NoFit => return self.say(msg::WHY_NO_FIT, [&why.length]),
            Reason::NearMiss => return self.say(msg::WHY_NEAR_MISS, [&why.length]),
            Reason::BesideShip => msg::WHY_BESIDE_SHIP,
            Reason::RuledOut => msg::WHY_RULED_OUT,
            Reason::HitLeft => msg::WHY_HIT_LEFT,
            Reason::OffLine => msg::WHY_OFF_LINE,
            Reason::Overlap => msg::WHY_OVERLAP,
            Reason::Cramped => msg::WHY_CRAMPED,
            Reason::LessLikely => msg::WHY_LESS_LIKELY,
            Reason::Slower => msg::WHY_SLOWER,
            Reason::Certain => msg::WHY_CERTAIN,
            Reason::OneEnd => msg::WHY_ONE_END,
            Reason::ExtendsLine => msg::WHY_EXTENDS_LINE,
            Reason::BesideHit => msg::WHY_BESIDE_HIT,
            Reason::OpenWater => msg::WHY_OPEN_WATER,
            Reason::Likeliest => msg::WHY_LIKELIEST,
            Reason::SmallestShip => msg::WHY_SMALLEST_SHIP,
            Reason::Sound => msg::WHY_SOUND,
        })
    }

    /// Why a shot at this position is good.
    pub fn merit(&self, why: &Explanation, intel: &Intel) -> String {
        if hits_put_off(why, intel).is_empty() {
            self.reason(why)
        } else {
            self.get(msg::WHY_HIT_CAN_WAIT)
        }
    }

    /// The advice that would mend a habit, and what that saves in the words of `saving`.
    pub fn lesson(&self, (habit, cost): (Mistake, i32), saving: Msg<1>) -> String {
        let advice = self.get(match habit {
            Mistake::Impossible => msg::LESSON_IMPOSSIBLE,
            Mistake::Unfinished => msg::LESSON_UNFINISHED,
            Mistake::OffLine => msg::LESSON_OFF_LINE,
            Mistake::Crowding => msg::LESSON_CROWDING,
            Mistake::Cramped => msg::LESSON_CRAMPED,
            Mistake::LongOdds => msg::LESSON_LONG_ODDS,
        });
        self.sentences(&[advice, self.say(saving, [&whole(cost)])])
    }

    /// Empty for a result with no par.
    pub fn against_par(&self, result: &FinishedGame) -> String {
        match result.over_par() {
            None => String::new(),
            Some(0) => self.get(msg::AT_PAR),
            Some(over) => self.say(
                if over > 0 {
                    msg::OVER_PAR
                } else {
                    msg::UNDER_PAR
                },
                [&over.abs()],
            ),
        }
    }

    /// Empty for no streak.
    pub fn streak(&self, days: u32) -> String {
        if days > 0 {
            self.say(msg::DAILY_STREAK, [&days])
        } else {
            String::new()
        }
    }

    /// That the admiral knows a fleet: before the game or, with the date that it was last used, after.
    pub fn recall(&self, recall: KnownFleet, used: Option<Date>) -> String {
        let known = match used {
            Some(date) => self.say(msg::FLEET_REMEMBERED, [&self.date(date)]),
            None => self.get(msg::FLEET_KNOWN),
        };
        self.sentences(&[
            known,
            if recall.mirrored {
                self.get(msg::FLEET_MIRRORED)
            } else {
                String::new()
            },
        ])
    }
}
