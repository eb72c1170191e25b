//! What is kept of a judged hunt: its fair score, and what each habit cost.

use crate::encoding;
use crate::engine::Reason;
use crate::engine::coach::{Judgement, ONE_SHOT, ReviewTotal};
use crate::model::{Rules, Stock};

/// Raised when the coach's figures change. Results scored by another edition are then scored again.
const EDITION: i32 = 1;
/// A habit that costs less in a game is not worth a lesson.
const WORTH_A_LESSON: i32 = ONE_SHOT;

/// The faults that one piece of advice would mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Impossible,
    Unfinished,
    OffLine,
    Crowding,
    Cramped,
    LongOdds,
}

impl Mistake {
    const ALL: [Mistake; 6] = [
        Mistake::Impossible,
        Mistake::Unfinished,
        Mistake::OffLine,
        Mistake::Crowding,
        Mistake::Cramped,
        Mistake::LongOdds,
    ];

    /// A merit has none, and nor has a fault that only the engine could see.
    pub fn of(reason: Reason) -> Option<Mistake> {
        Some(match reason {
            Reason::NoFit | Reason::BesideShip | Reason::RuledOut => Mistake::Impossible,
            Reason::HitLeft => Mistake::Unfinished,
            Reason::OffLine => Mistake::OffLine,
            Reason::NearMiss | Reason::Overlap => Mistake::Crowding,
            Reason::Cramped => Mistake::Cramped,
            Reason::LessLikely => Mistake::LongOdds,
            _ => return None,
        })
    }

    /// The one that costs most in these hunts, with what it costs in each on average.
    pub fn costliest(hunts: &[FairScore]) -> Option<(Mistake, i32)> {
        let total = |habit: Mistake| {
            hunts
                .iter()
                .map(|hunt| hunt.habits[habit as usize])
                .sum::<i32>()
        };
        let habit = Mistake::ALL.into_iter().max_by_key(|&habit| total(habit))?;
        total(habit)
            .checked_div(hunts.len() as i32)
            .filter(|&cost| cost >= WORTH_A_LESSON)
            .map(|cost| (habit, cost))
    }
}

/// Scores and costs are in hundredths of a shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FairScore {
    pub score: i32,
    /// What the best play averages under these rules.
    pub best: i32,
    /// How many shots had a clearly better one, though they might have hit.
    pub loose: i32,
    /// How many could not have hit.
    pub wasted: i32,
    habits: [i32; 6],
}

impl FairScore {
    /// The score knows no weapons. A hunt cut very short would score about par, however it was played.
    pub fn is_possible(rules: &Rules, shots: usize) -> bool {
        rules.weapons() == Stock::NONE
            && 2 * shots
                >= rules
                    .ships()
                    .iter()
                    .map(|&length| usize::from(length))
                    .sum()
    }

    pub fn of(total: ReviewTotal, shots: &[Option<Judgement>]) -> FairScore {
        let mut fair_score = FairScore {
            score: total.score.max(0),
            best: total.par,
            ..FairScore::default()
        };
        for shot in shots
            .iter()
            .flatten()
            .filter(|shot| shot.why.reason.is_fault())
        {
            *if shot.chance == 0 {
                &mut fair_score.wasted
            } else {
                &mut fair_score.loose
            } += 1;
            if let Some(habit) = Mistake::of(shot.why.reason) {
                fair_score.habits[habit as usize] += shot.cost;
            }
        }
        fair_score
    }

    pub fn encode(&self) -> String {
        let head = [EDITION, self.score, self.best, self.loose, self.wasted];
        encoding::list(head.iter().chain(&self.habits).map(i32::to_string))
    }

    /// It can be worked out again, so one that cannot be read is no damage.
    pub fn read(text: &str) -> Option<FairScore> {
        let mut figures = [0; 11];
        let mut fields = text.split('.');
        for figure in &mut figures {
            *figure = fields
                .next()?
                .parse::<u32>()
                .ok()
                .filter(|&figure| figure <= u16::MAX.into())? as i32;
        }
        let [edition, score, best, loose, wasted, habits @ ..] = figures;
        (edition == EDITION).then_some(FairScore {
            score,
            best,
            loose,
            wasted,
            habits,
        })
    }
}
