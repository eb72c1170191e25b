//! The game view while a fleet is being arranged.

use super::Screen;
use super::board::{Painter, State};
use super::fleets::fleet_list;
use crate::app::language::msg;
use crate::app::state::{Hand, Opponent, Placing};
use crate::app::{App, BoardName};
use crate::engine::Level;
use crate::model::{Place, Side};

impl App {
    pub(super) fn draw_placing(&self, screen: &mut Screen, Placing { draft, side, .. }: &Placing) {
        let (words, rules) = (&self.words, self.session.rules());
        let (held, next) = (draft.held().map(|(ship, _)| ship), draft.next_ship(rules));
        let mut own = Painter::new(words, rules, State::Water);
        for (ship, place) in draft.placed() {
            own.ship(ship, place, if held == Some(ship) { "held" } else { "afloat" });
            place.iter().for_each(|cell| own.decorate(cell, "movable", None));
        }
        for cell in draft.held().iter().flat_map(|(_, place)| place.iter()) {
            own.decorate(cell, "held", Some(msg::CELL_HELD));
        }
        if let (Hand::Anchored(anchor), Some(ship)) = (draft.hand, next) {
            own.decorate(anchor, "anchor", Some(msg::CELL_ANCHOR));
            for end in draft.far_ends(rules, ship, anchor) {
                own.decorate(end, "end", Some(msg::CELL_END));
            }
        }
        if let Some((cells, legal)) =
            self.ui.hover.filter(|&cell| rules.contains(cell)).and_then(|cell| draft.preview(rules, cell))
        {
            let (look, note) = if legal { ("legal", msg::CELL_LEGAL) } else { ("illegal", msg::CELL_ILLEGAL) };
            if let (Some(ship), Some(place)) = (held.or(next), Place::from_cells(&cells)) {
                own.ghost(ship, place);
            }
            cells.into_iter().for_each(|cell| own.decorate(cell, look, Some(note)));
        }
        screen.boards =
            vec![own.finish(BoardName::Own), Painter::new(words, rules, State::Unknown).finish(BoardName::Target)];

        let look = |ship: usize| match draft.places[ship] {
            None => (if next == Some(ship) { "next" } else { "waiting" }, msg::NOT_PLACED),
            Some(_) => (if held == Some(ship) { "next" } else { "afloat" }, msg::AFLOAT),
        };
        let (parts, two_people) = (&mut screen.parts, self.session.two_people());
        parts.rows("own-fleet", fleet_list(words, rules, &look));
        parts.rows("target-fleet", fleet_list(words, rules, &|_| ("afloat", msg::AFLOAT)));
        parts.show("placing");
        parts.show("briefing");
        parts.lines("briefing-rules", &words.describe(rules));
        parts.flag("target-board", "inert", true);
        parts.show_if("last-fleet", !two_people && self.settings.last_fleet(rules).is_some());
        parts.show_if("admiral-learns", self.session.setup.opponent == Opponent::Computer(Level::Admiral));
        parts.text("start", &words.get(if two_people && *side == Side::First { msg::READY } else { msg::START }));
        screen.home = "start";
    }
}
