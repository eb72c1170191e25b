//! Draws one position of a review or of another try: the board, and the coach's verdict on a shot.

use super::{Page, Review};
use crate::app::coaching::{JudgedShots, cells_to_highlight};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    Bindings, BoardBuilder, BoardName, CellClass, CellState, Chart, Screen, ShipStyle,
    target_fleet_list,
};
use crate::engine::coach::{Chances, Judgement, ONE_SHOT};
use crate::model::{Cell, Intel, Shot};

pub fn status(review: &Review, index: usize, cx: &Context) -> String {
    let words = cx.words();
    let shots = review.shots();
    if let Some(strike) = shots.volley(index).strike {
        let weapon = words.strike(&shots.rules, strike);
        let mut sentences = vec![words.say(msg::REVIEW_STRIKE, [&(index + 1), &weapon])];
        if let Some(judgement) = shots.judgement(index) {
            sentences.push(words.shot_explanation(&judgement.why));
            sentences.push(words.better_strike(&shots.rules, judgement));
        }
        return words.sentences(&sentences);
    }
    let shot = shots
        .shot(index)
        .expect("a volley without a weapon has its shots");
    let intel = shots.intel_before(index);
    let odds = shown_odds(review, &intel, cx);
    let judgement = shots.judgement(index);
    shot_verdict(&intel, index, shot, judgement, odds.as_ref(), words)
}

/// Describes a shot and, once it is judged, says how good it was. If the board shows `odds`, the text quotes those
/// instead of the judgement's rougher figures.
pub fn shot_verdict(
    before: &Intel,
    index: usize,
    shot: Shot,
    judgement: Option<&Judgement>,
    odds: Option<&Chances>,
    words: &Words,
) -> String {
    let rules = before.rules();
    let cell = words.cell(rules, shot.cell);
    let answer = words.answer(rules, shot.answer);
    let description = words.say(msg::REVIEW_SHOT, [&(index + 1), &cell, &answer]);
    let Some(judgement) = judgement else {
        return description;
    };

    let is_exact = match odds {
        Some(odds) => odds.exact,
        None => judgement.exact,
    };
    let chance_at = |cell: Cell, judged_chance: u32| match odds {
        Some(odds) => odds.at(cell),
        None => judged_chance,
    };
    let percentage = |chance: u32| words.chance(chance, is_exact || chance == 0);
    let shot_chance = chance_at(shot.cell, judgement.chance);
    let shot_percentage = percentage(shot_chance);
    if !judgement.why.reason.is_fault() {
        return words.sentences(&[
            description,
            words.say(msg::GOOD_SHOT, [&shot_percentage]),
            words.why_good(&judgement.why, before),
        ]);
    }

    let mut sentences = vec![description, words.shot_explanation(&judgement.why)];
    if let Some(better) = judgement.better {
        let better_cell = words.cell(rules, better.cell);
        let better_chance = chance_at(better.cell, better.chance);
        let better_percentage = percentage(better_chance);
        let cost = words.tenths((judgement.cost as u32 + 5) / 10);
        // If the better shot is no likelier to hit, quoting both chances would only confuse.
        if better_chance < shot_chance || better_percentage == shot_percentage {
            sentences.push(words.say(msg::BETTER_LATER, [&better_cell, &cost]));
        } else {
            sentences.push(words.say(
                msg::BETTER,
                [&better_cell, &better_percentage, &shot_percentage, &cost],
            ));
        }
    } else {
        sentences.push(words.better_strike(rules, judgement));
    }
    words.sentences(&sentences)
}

/// Returns the odds if the player has turned them on and they have arrived.
fn shown_odds(review: &Review, intel: &Intel, cx: &Context) -> Option<Chances> {
    if !review.shows_odds {
        return None;
    }
    cx.odds(intel)?.ok()
}

pub fn draw(review: &Review, intel: &Intel, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    let shots = review.shots();
    let bindings = &mut screen.bindings;
    let mut board = BoardBuilder::from_intel(words, intel, cx.shaded(intel));
    if review.shows_ships {
        board.fleet(review.target_fleet(review.side), intel, ShipStyle::Missed);
    }
    if let Some(odds) = shown_odds(review, intel, cx) {
        bindings.rows(Id::ReviewLegend, board.draw_odds(&odds));
    }
    match &review.page {
        Page::Retry(retry) => {
            board.fill(
                retry.aimed_cells.iter().copied().collect(),
                CellState::Aimed,
            );
            for shot in retry.last_volley() {
                board.add_class(shot.cell, CellClass::Last, Some(msg::CELL_LAST));
            }
            bindings.show(Id::RetryNote);
            if let Some(fault) = retry.fault() {
                draw_judgement(fault, intel, &mut board, bindings);
            }
            draw_retry_button(
                shots,
                retry.start_index,
                &words.get(msg::START_OVER),
                bindings,
            );
        }
        &Page::Shot(index) => {
            mark_volley(shots, index, &mut board);
            draw_stepper(shots, index, bindings);
            draw_cost_chart(shots, index, bindings);
            bindings.show_if(Id::AdmiralNote, review.uses_memory());
            if let Some(judgement) = shots.judgement(index) {
                draw_judgement(judgement, intel, &mut board, bindings);
            }
            draw_retry_button(shots, index, &words.get(msg::TRY_AGAIN), bindings);
        }
        Page::Summary => return,
    }
    screen.boards.push(board.finish(BoardName::Review));
    bindings.show(Id::ReviewPositionBoard);
    bindings.show(Id::ReviewTools);
    bindings.show(Id::ReviewFleet);
    bindings.rows(Id::ReviewFleet, target_fleet_list(words, intel));
    bindings.pressed(Id::ReviewShips, review.shows_ships);
    bindings.pressed(Id::ReviewOdds, review.shows_odds);
}

/// Marks the cell that this shot or weapon was aimed at, and the other cells of its volley.
pub fn mark_volley(shots: &JudgedShots, index: usize, board: &mut BoardBuilder) {
    let target = shots.target(index);
    board.add_class(target, CellClass::Taken, Some(msg::SHOT_TAKEN));
    for other in &shots.volley(index).shots {
        if other.cell != target {
            board.add_class(other.cell, CellClass::TakenToo, Some(msg::SHOT_TAKEN));
        }
    }
}

/// Highlights the cells that the verdict speaks of, and any better shot.
fn draw_judgement(
    judgement: &Judgement,
    intel: &Intel,
    board: &mut BoardBuilder,
    bindings: &mut Bindings,
) {
    let cells = cells_to_highlight(&judgement.why, intel);
    board.highlight_reason(cells);
    bindings.show_if(Id::KeyWhy, !cells.is_empty());
    if let Some(better) = judgement.better {
        board.add_class(better.cell, CellClass::Hint, Some(msg::BETTER_SHOT));
        bindings.show(Id::KeyBetter);
    } else if let Some(strike) = judgement.better_strike
        && judgement.why.reason.is_fault()
    {
        board.add_class(
            strike.cell(intel.rules()),
            CellClass::Hint,
            Some(msg::BETTER_SHOT),
        );
        bindings.show(Id::KeyBetter);
    }
}

fn draw_retry_button(shots: &JudgedShots, index: usize, label: &str, bindings: &mut Bindings) {
    bindings.show_if(Id::ReviewRetry, shots.is_plain(index));
    bindings.text(Id::ReviewRetry, label);
    bindings.attribute(Id::ReviewRetry, "value", &(index + 1).to_string());
}

/// Draws the slider, with its buttons for the previous and the next shot.
fn draw_stepper(shots: &JudgedShots, index: usize, bindings: &mut Bindings) {
    let number = index + 1;
    let count = shots.count();
    bindings.show(Id::ReviewStepper);
    bindings.show(Id::KeyTaken);
    bindings.attribute(Id::ReviewSlider, "max", &count.to_string());
    bindings.value(Id::ReviewSlider, &number.to_string());
    bindings.attribute(Id::ReviewPrevious, "value", &(number - 1).to_string());
    bindings.attribute(Id::ReviewNext, "value", &(number + 1).to_string());
    bindings.text(Id::ReviewPosition, &format!("{number}/{count}"));
}

/// Draws a bar for the cost of each fault, and a cursor at the shot that is shown.
fn draw_cost_chart(shots: &JudgedShots, shown_index: usize, bindings: &mut Bindings) {
    let chart = Chart {
        count: shots.count(),
        top: ONE_SHOT as u32,
    };
    let costs = chart.bars(|index| {
        let judgement = shots.judgement(index)?;
        let is_fault = judgement.why.reason.is_fault();
        is_fault.then_some(judgement.cost.min(ONE_SHOT) as u32)
    });
    let cursor = chart.bars(|index| (index == shown_index).then_some(chart.top));
    bindings.show_if(Id::Costs, shots.is_done());
    bindings.attribute(Id::ChartCosts, "d", &costs);
    bindings.attribute(Id::ChartCursor, "d", &cursor);
}
