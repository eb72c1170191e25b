//! The advisor's board, its answer buttons and its entries.

use super::board::{Painter, State};
use super::fleets::hunted_fleet_list;
use super::{Parts, Screen};
use crate::app::language::msg;
use crate::app::state::Advisor;
use crate::app::{App, BoardName, Field, Named};
use crate::model::{Intel, Naming, Turn};

impl App {
    pub(super) fn advisor_status(&self) -> String {
        let Some(Advisor { intel, .. }) = &self.advisor else { return String::new() };
        let advice = match self.chances(intel) {
            None => return self.words.get(msg::WORKING),
            Some(chances) if chances.best(1).is_empty() => self.words.say(msg::SOLO_DONE, [&intel.shots().len()]),
            Some(chances) => self.advice(intel.rules(), &chances, volley_size(intel)),
        };
        let introduction = if intel.shots().is_empty() { self.words.get(msg::ADVISOR_OPENING) } else { String::new() };
        self.words.sentences(&[introduction, advice])
    }

    pub(super) fn draw_advisor(&self, screen: &mut Screen) {
        let Some(advisor) = &self.advisor else { return };
        let (words, intel, parts) = (&self.words, &advisor.intel, &mut screen.parts);
        let (rules, cell) = (intel.rules(), self.advisors_cell());
        let mut board = Painter::new(words, rules, State::Unknown);
        board.fill(self.shaded(intel), State::Clear);
        board.shots(intel);
        let chances = self.chances(intel);
        if let Some(chances) = &chances {
            parts.rows("advisor-legend", board.heat(chances));
            chances
                .best(volley_size(intel))
                .into_iter()
                .for_each(|best| board.decorate(best, "hint", Some(msg::BEST_SHOT)));
        }
        if let Some(cell) = cell {
            board.decorate(cell, "taken", Some(msg::CELL_SELECTED));
        }
        screen.boards.push(board.finish(BoardName::Advisor));
        screen.home = "advisor-title";

        let correcting = cell.is_some_and(|cell| advisor.entry(cell).is_some());
        let question = if correcting { msg::ADVISOR_CORRECT } else { msg::ADVISOR_ANSWER };
        parts.show("advisor");
        parts.flag("advisor", "aria-busy", chances.is_none() || advisor.proposal.is_some());
        parts
            .text("advisor-question", &words.say(question, [&cell.map_or("…".into(), |cell| words.cell(rules, cell))]));
        parts.show_if("advisor-remove", correcting);
        parts.rows("advisor-fleet", hunted_fleet_list(words, intel));

        let unchosen = if rules.named() == Naming::Hit { msg::CHOOSE_SHIP } else { msg::SHIP_THAT_FITS };
        let mut ships = vec![Parts::option("", &words.get(unchosen))];
        for ship in (0..rules.ships().len()).filter(|&ship| correcting || !intel.is_sunk(ship)) {
            ships.push(Parts::option(&ship.to_string(), &words.ship(rules, ship)));
        }
        parts.rows(Field::AdvisorShip.name(), ships);
        parts.value(Field::AdvisorShip.name(), &self.advisors_ship().map(|ship| ship.to_string()).unwrap_or_default());

        let entry = |(position, &shot): (usize, _)| {
            let mut row = self.log_row(rules, shot);
            row.text("who", &(position + 1).to_string());
            row
        };
        parts.rows("advisor-log", intel.shots().iter().enumerate().map(entry).collect());
    }
}

fn volley_size(intel: &Intel) -> usize {
    if intel.rules().turn() == Turn::Salvo { intel.rules().ships().len() } else { 1 }
}
