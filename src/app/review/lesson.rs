//! The one thing to do better after a game, and the shot that shows it most clearly.

use super::{Review, position};
use crate::app::coaching::{JudgedShots, round_to_shots};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::record::SkillScore;
use crate::app::screen::{BoardBuilder, BoardName, CellClass, Screen};
use crate::engine::Reason;
use crate::engine::coach::{FAULT_THRESHOLD, Judgement, Mistake};
use crate::model::{Cell, CellSet, Intel};

#[derive(Clone, Copy)]
pub struct Lesson {
    pub mistake: Mistake,
    /// The number of shots that went against the lesson. Some of them may have cost little.
    count: usize,
    /// What they cost together, in hundredths of a shot.
    cost: i32,
    /// The index of the shot that the board shows.
    example: usize,
}

impl Lesson {
    /// Returns the lesson for the costliest mistake among these shots, if one cost enough.
    pub fn of(shots: &JudgedShots, skill_score: SkillScore) -> Option<Lesson> {
        let (mistake, cost) = SkillScore::costliest_mistake(&[skill_score])?;
        let is_counted = |&index: &usize| match shots.mistake(index) {
            Some(made) => made == mistake,
            // How much room is too little is a matter of degree, so for these two only the faults are counted.
            None if matches!(mistake, Mistake::Cramped | Mistake::LongOdds) => false,
            None => shots.breaks_lesson(index, mistake),
        };
        let count = (0..shots.count()).filter(is_counted).count();
        // Leaving hits can cost much though no one shot is a fault, so any shot that left one may be the example.
        let is_example = |index: &usize| {
            shots.mistake(*index) == Some(mistake)
                || (mistake == Mistake::Unfinished && is_counted(index))
        };
        // `max_by_key` takes the last of equals, so going backwards finds the earliest, whose board is the emptiest.
        let example = (0..shots.count())
            .filter(is_example)
            .rev()
            .max_by_key(|&index| clarity(shots, index, mistake))?;
        Some(Lesson {
            mistake,
            count,
            cost,
            example,
        })
    }

    pub fn draw(self, review: &Review, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let shots = review.shots();
        let Some(judgement) = shots.judgement(self.example) else {
            return;
        };
        let bindings = &mut screen.bindings;
        let cost = words.say(msg::LESSON_COST, [&round_to_shots(self.cost)]);
        bindings.show(Id::Lesson);
        bindings.text(Id::LessonTitle, &self.advice(judgement, words));
        bindings.text(Id::LessonText, &words.sentences(&[self.fact(words), cost]));
        // The habit in somebody else's game, or in the computer's, is not the reader's to practise.
        if review.is_own_game() && review.seats()[review.side].is_local_player() {
            bindings.show(Id::ReviewPractise);
        }

        self.draw_example(shots, judgement, cx, screen);
    }

    /// Draws the board before the example, with the shot that was taken and a better one.
    fn draw_example(
        self,
        shots: &JudgedShots,
        judgement: &Judgement,
        cx: &Context,
        screen: &mut Screen,
    ) {
        let words = cx.words();
        let bindings = &mut screen.bindings;
        let intel = shots.intel_before(self.example);
        let mut board = BoardBuilder::from_intel(words, &intel, cx.shaded(&intel));
        position::mark_volley(shots, self.example, &mut board);
        let taken = match shots.volley(self.example).strike {
            Some(strike) => words.strike(&shots.rules, strike),
            None => words.cell(&shots.rules, shots.target(self.example)),
        };
        bindings.show(Id::ExampleTaken);
        bindings.text(
            Id::ExampleTaken,
            &words.say(msg::EXAMPLE_TAKEN, [&(self.example + 1), &taken]),
        );
        let mut better = None;
        if let Some(cell) = self.better_cell(shots, judgement) {
            board.highlight_reason(self.cells_to_highlight(judgement, &intel));
            board.add_class(cell, CellClass::Hint, Some(msg::BETTER_SHOT));
            better = Some(words.cell(&shots.rules, cell));
        } else if let Some(strike) = judgement.better_strike {
            board.show_advised_strike(&intel, strike, msg::BETTER_SHOT);
            better = Some(words.strike(&shots.rules, strike));
        }
        if let Some(better) = better {
            bindings.show(Id::ExampleBetter);
            bindings.text(
                Id::ExampleBetter,
                &words.say(msg::EXAMPLE_BETTER, [&better]),
            );
        }
        // The board alone does not tell which ships were left, or why one could not be there.
        if self.mistake == Mistake::Impossible {
            bindings.text(Id::ExampleWhy, &words.shot_explanation(&judgement.why));
        }
        bindings.show(Id::ReviewPositionBoard);
        screen.boards.push(board.finish(BoardName::Review));
    }

    /// Returns the coach's better shot for the example. For a hit that was left, it is always beside a hit.
    fn better_cell(self, shots: &JudgedShots, example: &Judgement) -> Option<Cell> {
        let better = example.better.map(|advice| advice.cell);
        if self.mistake != Mistake::Unfinished
            || shots.mistake(self.example) == Some(Mistake::Unfinished)
        {
            return better;
        }
        shots
            .lesson_cells(self.example, self.mistake)
            .keeping
            .first()
    }

    /// Says what to do. Weapons can go wrong in several ways, so their advice is only for the way that is shown.
    fn advice(self, example: &Judgement, words: &Words) -> String {
        match example.why.reason {
            Reason::WeaponUnused => words.get(msg::LESSON_WEAPON_UNUSED),
            Reason::WeaponMisaimed => words.get(msg::LESSON_WEAPON_MISAIMED),
            Reason::WeaponEarly => words.get(msg::LESSON_WEAPON_EARLY),
            Reason::WeaponWasted => words.get(msg::LESSON_WEAPON_WASTED),
            _ => words.lesson(self.mistake),
        }
    }

    /// Says what happened instead, and how often.
    fn fact(self, words: &Words) -> String {
        let message = match self.mistake {
            Mistake::Impossible => msg::FACT_IMPOSSIBLE,
            Mistake::Unfinished => msg::FACT_UNFINISHED,
            Mistake::OffLine | Mistake::SpareShots => msg::FACT_OFF_LINE,
            Mistake::Crowding => msg::FACT_CROWDING,
            Mistake::Cramped => msg::FACT_CRAMPED,
            Mistake::LongOdds => msg::FACT_LONG_ODDS,
            Mistake::Weapons => msg::FACT_WEAPONS,
        };
        words.say(message, [&self.count])
    }

    /// Returns the cells that the lesson speaks of: the hits that were left, or those of the coach's reason.
    fn cells_to_highlight(self, example: &Judgement, intel: &Intel) -> CellSet {
        match self.mistake {
            Mistake::Unfinished | Mistake::OffLine | Mistake::LongOdds => intel.live_hits(),
            _ => example.why.cells,
        }
    }
}

/// Ranks a shot as an example of a mistake. It is best if the better cell keeps the lesson, if the coach's own reason
/// is the lesson's, and if the fault is beyond doubt.
fn clarity(shots: &JudgedShots, index: usize, mistake: Mistake) -> (bool, bool, i32) {
    let Some(judgement) = shots.judgement(index) else {
        return (false, false, 0);
    };
    if mistake == Mistake::Weapons {
        return (true, true, judgement.cost);
    }
    let keeping = shots.lesson_cells(index, mistake).keeping;
    let is_plain = matches!(
        (mistake, judgement.why.reason),
        (Mistake::Impossible, Reason::NoFit | Reason::BesideShip)
            | (Mistake::Unfinished, Reason::HitLeft)
            | (Mistake::OffLine, Reason::OffLine)
            | (Mistake::Cramped, Reason::Cramped)
    );
    (
        judgement
            .better
            .is_some_and(|better| keeping.contains(better.cell)),
        is_plain,
        judgement.cost.min(2 * FAULT_THRESHOLD),
    )
}
