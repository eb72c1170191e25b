//! The Help dialog.

use crate::app::context::Context;
use crate::app::game::Seats;
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode};
use crate::app::screen::Screen;
use crate::model::{Cell, Rules, Stock, Turn};

/// Explains how to play under these rules.
pub struct Help {
    pub rules: Rules,
    pub seats: Seats,
}

impl HandleInput for Help {}

impl Mode for Help {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let bindings = &mut screen.bindings;
        let goal = if self.seats.are_solo() {
            msg::GOAL_SOLO
        } else {
            msg::GOAL
        };
        bindings.text(Id::HelpRulesName, &words.rules(&self.rules));
        bindings.text(Id::HelpGoal, &words.get(goal));
        bindings.lines(
            Id::HelpRules,
            &words.explain_rules(&self.rules, &self.seats),
        );
        bindings.show_if(Id::HelpSalvo, self.rules.turn() == Turn::Salvo);
        bindings.show_if(Id::HelpWeapons, self.rules.weapons() != Stock::NONE);
        bindings.text(Id::HelpCell, &words.cell(&self.rules, Cell::new(4, 2)));
        // The key M is a shortcut only where it does not begin the name of a cell.
        let m_is_a_coordinate = words.notation(&self.rules).parse("M1").is_ok();
        bindings.show_if(Id::HelpM, !m_is_a_coordinate);
        bindings.open(Id::Help);
    }
}
