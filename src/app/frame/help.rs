use crate::app::context::Context;
use crate::app::game::Seats;
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{HandleInput, Mode};
use crate::app::screen::Screen;
use crate::model::{Cell, Rules, Stock, Turn};

/// How to play, under the rules in view.
pub struct Help {
    pub rules: Rules,
    pub seats: Seats,
}

impl HandleInput for Help {}

impl Mode for Help {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, parts) = (cx.words(), &mut screen.parts);
        parts.text(Id::HelpRulesName, &words.rules(&self.rules));
        parts.text(
            Id::HelpGoal,
            &words.get(if self.seats.are_solo() {
                msg::GOAL_SOLO
            } else {
                msg::GOAL
            }),
        );
        parts.lines(Id::HelpRules, &words.describe(&self.rules, &self.seats));
        parts.show_if(Id::HelpSalvo, self.rules.turn() == Turn::Salvo);
        parts.show_if(Id::HelpWeapons, self.rules.weapons() != Stock::NONE);
        parts.text(Id::HelpCell, &words.cell(&self.rules, Cell::new(4, 2)));
        let is_on_board = |cell| words.notation(&self.rules).parse(cell).is_ok();
        parts.show_if(Id::HelpM, !is_on_board("M1"));
        parts.open(Id::Help);
    }
}
