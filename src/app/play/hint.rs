//! Advice that can be followed as it stands.

use crate::app::Context;
use crate::app::game::Session;
use crate::app::language::msg;
use crate::engine::coach::Chances;
use crate::model::{Cell, Intel};

/// The likeliest cells that a click would add to the aim.
pub fn cells(chances: &Chances, session: &Session) -> Vec<Cell> {
    let aimed = if session.is_salvo() { session.aim.cells() } else { &[] };
    let free = |cell: &Cell| !session.viewers_marks().contains(*cell) && !aimed.contains(cell);
    let room = session.viewers_allowance().saturating_sub(aimed.len());
    chances.best(usize::MAX).into_iter().filter(free).take(room).collect()
}

/// The advice in words, or why there is none.
pub fn in_words(intel: &Intel, session: &Session, cx: &Context) -> String {
    let (words, rules) = (cx.words(), intel.rules());
    let chances = match cx.odds(intel) {
        Some(Ok(chances)) => chances,
        Some(Err(error)) => return words.engine_problem(error),
        None => return words.get(msg::WORKING),
    };
    let advised = cells(&chances, session);
    let to_beat = advised.last().map_or(0, |&cell| chances.at(cell));
    let overlooked = chances.best(usize::MAX).into_iter().find(|&cell| session.viewers_marks().contains(cell));
    let overlooked = overlooked.filter(|&cell| chances.at(cell) > to_beat).map(|cell| {
        words.say(msg::HINT_MARKED, [&words.cell(rules, cell), &words.chance(chances.at(cell), chances.exact)])
    });
    let advice = (!advised.is_empty()).then(|| words.advice(rules, &chances, &advised));
    words.sentences(&[advice.unwrap_or_default(), overlooked.unwrap_or_default()])
}
