//! The coach's sentences that more than one mode says.

use super::round_to_shots;
use crate::app::game::Date;
use crate::app::language::{Words, msg};
use crate::app::record::{FinishedGame, SkillScore};
use crate::engine::coach::{Judgement, KnownFleet, Mistake};
use crate::engine::{Explanation, Reason};
use crate::model::{CellSet, Intel, Rules, Strike, Turn, Weapon};

/// Returns the cells to highlight beside the sentence for this explanation.
pub fn cells_to_highlight(why: &Explanation, intel: &Intel) -> CellSet {
    let hits = postponed_hits(why, intel);
    if hits.is_empty() { why.cells } else { hits }
}

/// Returns the hits that a good shot leaves for later while it searches elsewhere. The player then wonders about those
/// hits, and not about open water. A salvo postpones none, since its other shots may be following them up.
fn postponed_hits(why: &Explanation, intel: &Intel) -> CellSet {
    let is_searching = matches!(
        why.reason,
        Reason::OpenWater | Reason::SmallestShip | Reason::Sound
    );
    if is_searching && intel.rules().turn() != Turn::Salvo {
        intel.live_hits()
    } else {
        CellSet::EMPTY
    }
}

impl Words {
    /// Says why a shot was costly, or why it was good.
    pub fn shot_explanation(&self, why: &Explanation) -> String {
        let message = match why.reason {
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
            Reason::WeaponUnused => msg::WHY_WEAPON_UNUSED,
            Reason::WeaponMisaimed => msg::WHY_WEAPON_MISAIMED,
            Reason::WeaponEarly => msg::WHY_WEAPON_EARLY,
            Reason::WeaponWasted => msg::WHY_WEAPON_WASTED,
            Reason::WeaponWellUsed => msg::WHY_WEAPON_WELL_USED,
            Reason::Certain => msg::WHY_CERTAIN,
            Reason::OneEnd => msg::WHY_ONE_END,
            Reason::ExtendsLine => msg::WHY_EXTENDS_LINE,
            Reason::BesideHit => msg::WHY_BESIDE_HIT,
            Reason::OpenWater => msg::WHY_OPEN_WATER,
            Reason::Likeliest => msg::WHY_LIKELIEST,
            Reason::SmallestShip => msg::WHY_SMALLEST_SHIP,
            Reason::Sound => msg::WHY_SOUND,
        };
        self.get(message)
    }

    /// Says why a shot in this position is good.
    pub fn why_good(&self, why: &Explanation, intel: &Intel) -> String {
        if postponed_hits(why, intel).is_empty() {
            self.shot_explanation(why)
        } else {
            self.get(msg::WHY_HIT_CAN_WAIT)
        }
    }

    /// Says that a weapon is the best move, where to use it, and why.
    pub fn strike_advice(&self, rules: &Rules, strike: Strike) -> String {
        let why = match strike.weapon() {
            Weapon::Bomb => msg::WHY_BOMB,
            Weapon::Torpedo => msg::WHY_TORPEDO,
            Weapon::Sonar => msg::WHY_SONAR,
        };
        let advice = self.say(msg::BEST_MOVE_IS, [&self.strike(rules, strike)]);
        self.sentences(&[advice, self.get(why)])
    }

    /// Says that a weapon was the best move in place of this one, and where. The text is empty if none was.
    pub fn better_strike(&self, rules: &Rules, judgement: &Judgement) -> String {
        match judgement.better_strike {
            Some(strike) => self.say(msg::BEST_MOVE_WAS, [&self.strike(rules, strike)]),
            None => String::new(),
        }
    }

    /// Writes a skill score in whole shots, or its range, as in "61–95".
    pub fn score_or_range(&self, skill_score: &SkillScore) -> String {
        match skill_score.range {
            Some([low, high]) => format!("{}–{}", round_to_shots(low), round_to_shots(high)),
            None => round_to_shots(skill_score.score).to_string(),
        }
    }

    /// Says how to avoid a mistake.
    pub fn lesson(&self, mistake: Mistake) -> String {
        self.get(match mistake {
            Mistake::Impossible => msg::LESSON_IMPOSSIBLE,
            Mistake::Unfinished => msg::LESSON_UNFINISHED,
            Mistake::OffLine => msg::LESSON_OFF_LINE,
            Mistake::Crowding => msg::LESSON_CROWDING,
            Mistake::Cramped => msg::LESSON_CRAMPED,
            Mistake::LongOdds => msg::LESSON_LONG_ODDS,
            Mistake::SpareShots => msg::LESSON_SPARE_SHOTS,
            Mistake::Weapons => msg::LESSON_WEAPONS,
        })
    }

    /// Names the habit of making this mistake.
    pub fn habit(&self, mistake: Mistake) -> String {
        self.get(match mistake {
            Mistake::Impossible => msg::HABIT_IMPOSSIBLE,
            Mistake::Unfinished => msg::HABIT_UNFINISHED,
            Mistake::OffLine => msg::HABIT_OFF_LINE,
            Mistake::Crowding => msg::HABIT_CROWDING,
            Mistake::Cramped => msg::HABIT_CRAMPED,
            Mistake::LongOdds => msg::HABIT_LONG_ODDS,
            Mistake::SpareShots => msg::HABIT_SPARE_SHOTS,
            Mistake::Weapons => msg::HABIT_WEAPONS,
        })
    }

    /// Says how far over or under par a game was. The text is empty if the game has no par.
    pub fn against_par(&self, game: &FinishedGame) -> String {
        match game.over_par() {
            None => String::new(),
            Some(0) => self.get(msg::AT_PAR),
            Some(over @ 1..) => self.say(msg::OVER_PAR, [&over]),
            Some(under) => self.say(msg::UNDER_PAR, [&under.abs()]),
        }
    }

    /// Says how long the streak of daily hunts is. The text is empty if there is none.
    pub fn streak(&self, days: u32) -> String {
        if days == 0 {
            return String::new();
        }
        self.say(msg::DAILY_STREAK, [&days])
    }

    /// Says that the Admiral knows the player's fleet. After the game, it also gives the date of the fleet's last use.
    pub fn fleet_is_known(&self, known_fleet: KnownFleet, last_used: Option<Date>) -> String {
        let sentence = match last_used {
            Some(date) => self.say(msg::FLEET_REMEMBERED, [&self.date(date)]),
            None => self.get(msg::FLEET_KNOWN),
        };
        if known_fleet.mirrored {
            return self.sentences(&[sentence, self.get(msg::FLEET_MIRRORED)]);
        }
        sentence
    }
}
