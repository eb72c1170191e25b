//! The advisor's board, its answer buttons and its entries.

use super::{Advisor, SHIP};
use crate::app::language::msg;
use crate::app::screen::{Look, Painter, Parts, Screen, hunted_fleet_list, log_row};
use crate::app::{BoardName, Context};
use crate::model::{Intel, Naming, Turn};

pub fn status(intel: &Intel, cx: &Context) -> String {
    let words = cx.words();
    let advice = match cx.odds(intel).and_then(Result::ok) {
        None => return words.get(msg::WORKING),
        Some(chances) if chances.best(1).is_empty() => words.say(msg::SOLO_DONE, [&intel.shots().len()]),
        Some(chances) => words.advice(intel.rules(), &chances, &chances.best(volley_size(intel))),
    };
    let introduction = if intel.shots().is_empty() { words.get(msg::ADVISOR_OPENING) } else { String::new() };
    words.sentences(&[introduction, advice])
}

pub fn draw(advisor: &Advisor, cx: &Context, screen: &mut Screen) {
    let (words, intel, parts) = (cx.words(), &advisor.notebook.intel, &mut screen.parts);
    let (rules, cell) = (intel.rules(), advisor.cell(cx));
    let mut board = Painter::known(words, intel, cx.shaded(intel));
    let chances = cx.odds(intel).and_then(Result::ok);
    if let Some(chances) = &chances {
        parts.rows("advisor-legend", board.heat(chances));
        for best in chances.best(volley_size(intel)) {
            board.decorate(best, Look::Hint, Some(msg::BEST_SHOT));
        }
    }
    if let Some(cell) = cell {
        board.decorate(cell, Look::Taken, Some(msg::CELL_SELECTED));
    }
    screen.boards.push(board.finish(BoardName::Advisor));
    (screen.home, screen.title, screen.address) = ("advisor-title", words.rules(rules), cx.link("#advisor"));

    let correcting = cell.is_some_and(|cell| advisor.entry(cell).is_some());
    let question = if correcting { msg::ADVISOR_CORRECT } else { msg::ADVISOR_ANSWER };
    parts.show("advisor");
    parts.flag("advisor", "aria-busy", chances.is_none() || advisor.proposal.is_some());
    parts.text("advisor-question", &words.say(question, [&cell.map_or("…".into(), |cell| words.cell(rules, cell))]));
    parts.show_if("advisor-remove", correcting);
    parts.rows("advisor-fleet", hunted_fleet_list(words, intel));

    let unchosen = if rules.named() == Naming::Hit { msg::CHOOSE_SHIP } else { msg::SHIP_THAT_FITS };
    let mut ships = vec![Parts::option("", &words.get(unchosen))];
    for ship in (0..rules.ships().len()).filter(|&ship| correcting || !intel.is_sunk(ship)) {
        ships.push(Parts::option(&ship.to_string(), &words.ship(rules, ship)));
    }
    parts.rows(SHIP, ships);
    parts.value(SHIP, &advisor.ship.map(|ship| ship.to_string()).unwrap_or_default());
    let entries = intel.shots().iter().zip(1..).map(|(&shot, number)| log_row(words, rules, &number.to_string(), shot));
    parts.rows("advisor-log", entries.collect());
}

fn volley_size(intel: &Intel) -> usize {
    if intel.rules().turn() == Turn::Salvo { intel.rules().ships().len() } else { 1 }
}
