//! One position of a review, or of another try: the board, and what the coach says of a shot on it.

use super::{Page, Review, SLIDER};
use crate::app::coaching::{Hunt, cells_spoken_of};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    BoardName, Chart, Look, Painter, Parts, Screen, ShipLook, State, hunted_fleet_list,
};
use crate::engine::coach::{Advice, Chances, Judgement, ONE_SHOT};
use crate::model::{Intel, Shot};

pub fn status(review: &Review, shot: usize, cx: &Context) -> String {
    let (hunt, words) = (review.hunt(), cx.words());
    let Some(fired) = hunt.shot(shot) else {
        let weapon = hunt
            .volley(shot)
            .strike
            .map(|strike| words.strike(&hunt.rules, strike));
        return words.say(
            msg::REVIEW_STRIKE,
            [&(shot + 1), &weapon.unwrap_or_default()],
        );
    };
    let intel = hunt.intel(shot);
    result(
        &intel,
        shot,
        fired,
        hunt.judgement(shot),
        odds_shown(review, &intel, cx).as_ref(),
        words,
    )
}

/// A shot, counted from 0, and how good it was. Where the board shows the `odds`, the figures are the board's.
pub fn result(
    before: &Intel,
    number: usize,
    Shot { cell, answer }: Shot,
    judged: Option<&Judgement>,
    odds: Option<&Chances>,
    words: &Words,
) -> String {
    let rules = before.rules();
    let fired = words.say(
        msg::REVIEW_SHOT,
        [
            &(number + 1),
            &words.cell(rules, cell),
            &words.answer(rules, answer),
        ],
    );
    let Some(judged) = judged else { return fired };
    let chance_at = |cell, chance| odds.map_or(chance, |odds| odds.at(cell));
    let figure = |chance| {
        words.chance(
            chance,
            odds.map_or(judged.exact, |odds| odds.exact) || chance == 0,
        )
    };
    let taken = chance_at(cell, judged.chance);
    if !judged.why.reason.is_fault() {
        return words.sentences(&[
            fired,
            words.say(msg::GOOD_SHOT, [&figure(taken)]),
            words.merit(&judged.why, before),
        ]);
    }
    let better = judged.better.map(|Advice { cell, chance, .. }| {
        let (name, cost) = (
            words.cell(rules, cell),
            words.tenths((judged.cost as u32 + 5) / 10),
        );
        // Two chances side by side would seem to say the opposite, or nothing.
        match chance_at(cell, chance) {
            chance if chance < taken || figure(chance) == figure(taken) => {
                words.say(msg::BETTER_LATER, [&name, &cost])
            }
            chance => words.say(msg::BETTER, [&name, &figure(chance), &figure(taken), &cost]),
        }
    });
    words.sentences(&[fired, words.reason(&judged.why), better.unwrap_or_default()])
}

fn odds_shown(review: &Review, intel: &Intel, cx: &Context) -> Option<Chances> {
    cx.odds(intel).filter(|_| review.odds)?.ok()
}

pub fn draw(review: &Review, intel: &Intel, cx: &Context, screen: &mut Screen) {
    let (words, hunt, parts) = (cx.words(), review.hunt(), &mut screen.parts);
    let mut board = Painter::known(words, intel, cx.shaded(intel));
    board.fleet(
        review.fleet(review.side).filter(|_| review.ships),
        intel,
        ShipLook::Missed,
    );
    if let Some(odds) = odds_shown(review, intel, cx) {
        parts.rows(Id::ReviewLegend, board.heat(&odds));
    }
    let (shot, judged, button) = match &review.page {
        Page::Retry(retry) => {
            board.fill(retry.aimed.iter().copied().collect(), State::Aimed);
            retry
                .last_volley()
                .iter()
                .for_each(|shot| board.decorate(shot.cell, Look::Last, Some(msg::CELL_LAST)));
            parts.show(Id::RetryNote);
            (retry.from, retry.fault(), msg::START_OVER)
        }
        &Page::Shot(shot) => {
            let volley = hunt.volley(shot);
            let aimed_at = volley.strike.map(|strike| strike.cell(&hunt.rules));
            let taken = hunt.shot(shot).map(|shot| shot.cell).or(aimed_at);
            taken
                .into_iter()
                .for_each(|cell| board.decorate(cell, Look::Taken, Some(msg::SHOT_TAKEN)));
            for other in volley
                .shots
                .iter()
                .filter(|other| Some(other.cell) != taken)
            {
                board.decorate(other.cell, Look::TakenToo, Some(msg::SHOT_TAKEN));
            }
            draw_stepper(hunt, shot, parts);
            parts.show_if(Id::AdmiralNote, review.seats()[review.side].learns());
            screen.home = SLIDER;
            (shot, hunt.judgement(shot), msg::TRY_AGAIN)
        }
        Page::Outcome => return,
    };
    if let Some(judged) = judged {
        let cells = cells_spoken_of(&judged.why, intel);
        board.explain(cells);
        parts.show_if(Id::KeyWhy, !cells.is_empty());
        if let Some(better) = judged.better {
            board.decorate(better.cell, Look::Hint, Some(msg::BETTER_SHOT));
            parts.show(Id::KeyBetter);
        }
    }
    screen.boards.push(board.finish(BoardName::Review));
    parts.show(Id::ReviewPositionBoard);
    parts.show(Id::ReviewTools);
    parts.show(Id::ReviewFleet);
    parts.rows(Id::ReviewFleet, hunted_fleet_list(words, intel));
    parts.show_if(Id::ReviewRetry, hunt.can_judge(shot));
    parts.text(Id::ReviewRetry, &words.get(button));
    parts.attribute(Id::ReviewRetry, "value", &(shot + 1).to_string());
    parts.pressed(Id::ReviewShips, review.ships);
    parts.pressed(Id::ReviewOdds, review.odds);
}

fn draw_stepper(hunt: &Hunt, shot: usize, parts: &mut Parts) {
    let (number, count) = (shot + 1, hunt.count());
    parts.show(Id::ReviewStepper);
    parts.show(Id::KeyTaken);
    parts.attribute(SLIDER, "max", &count.to_string());
    parts.value(SLIDER, &number.to_string());
    parts.attribute(Id::ReviewPrevious, "value", &shot.to_string());
    parts.attribute(Id::ReviewNext, "value", &(number + 1).to_string());
    parts.text(Id::ReviewPosition, &format!("{number}/{count}"));

    let chart = Chart {
        count,
        top: ONE_SHOT as u32,
    };
    let fault = |shot: usize| {
        hunt.judgement(shot)
            .filter(|judged| judged.why.reason.is_fault())
    };
    parts.show_if(Id::Costs, hunt.is_judged());
    parts.attribute(
        Id::ChartCosts,
        "d",
        &chart.bars(|shot| fault(shot).map(|judged| judged.cost as u32)),
    );
    parts.attribute(
        Id::ChartCursor,
        "d",
        &chart.bars(|other| (other == shot).then_some(chart.top)),
    );
}
