use crate::app::game::Seats;
use crate::app::language::msg;
use crate::app::mode::{Controls, Mode};
use crate::app::{Context, Screen};
use crate::model::{Cell, Rules, Stock, Turn};

/// How to play, under the rules in view.
pub struct Help {
    pub rules: Rules,
    pub seats: Seats,
}

impl Controls for Help {}

impl Mode for Help {
    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, parts) = (cx.words(), &mut screen.parts);
        parts.text("help-rules-name", &words.rules(&self.rules));
        parts.text("help-goal", &words.get(if self.seats.are_solo() { msg::GOAL_SOLO } else { msg::GOAL }));
        parts.lines("help-rules", &words.describe(&self.rules, &self.seats));
        parts.show_if("help-salvo", self.rules.turn() == Turn::Salvo);
        parts.show_if("help-weapons", self.rules.weapons() != Stock::NONE);
        parts.text("help-cell", &words.cell(&self.rules, Cell::new(4, 2)));
        let is_on_board = |cell| words.notation(&self.rules).parse(cell).is_ok();
        parts.show_if("help-m", !is_on_board("M1"));
        parts.open("help");
    }
}
