//! Draws the buttons and the text box beside the boards, once the fleets are placed.

use crate::app::context::Context;
use crate::app::game::Phase;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{Bindings, Screen};
use crate::app::table::{Table, ending};
use crate::model::{Cell, History};

/// Draws the controls of the present phase, and gives the main one the default focus.
pub fn draw(table: &Table, history: &History, cx: &Context, screen: &mut Screen) {
    let session = &*table.session;
    let bindings = &mut screen.bindings;
    if let Some(result) = session.game_result() {
        ending::draw(table, result, cx, bindings);
        screen.default_focus = Id::Outcome;
    } else if session.phase() == Phase::Waiting {
        bindings.show(Id::Waiting);
        bindings.flag(Id::TargetBoard, "inert", true);
        screen.default_focus = if session.online().is_some() {
            Id::WaitingMenu
        } else {
            Id::SendLink
        };
    } else if session.waits_for_pass() {
        bindings.show(Id::Passing);
        bindings.text(Id::Pass, &cx.words().get(msg::END_TURN));
        screen.default_focus = Id::Pass;
    } else {
        draw_firing_controls(table, history, cx.words(), bindings);
        screen.default_focus = Id::Shot;
    }
}

fn draw_firing_controls(table: &Table, history: &History, words: &Words, bindings: &mut Bindings) {
    let session = &*table.session;
    let firing = &table.firing;
    let aimed_count = session.aim.cells().len();
    bindings.show(Id::Firing);
    bindings.flag(
        Id::Fire,
        "data-ready",
        aimed_count > 0 || firing.weapons.is_aimed(),
    );

    let mut example_cells = vec![Cell::new(4, 4)];
    let mut salvo_count = String::new();
    if session.is_salvo() {
        example_cells.push(Cell::new(1, 2));
        salvo_count = format!("{aimed_count}/{}", session.shots_allowed());
    }
    let example = words.cells(history.rules(), &example_cells);
    bindings.attribute(
        Id::Shot,
        "placeholder",
        &words.say(msg::FOR_EXAMPLE, [&example]),
    );
    bindings.text(Id::FireCount, &salvo_count);

    let allows_help = !session.setup.opponent.is_remote();
    bindings.show_if(Id::Hint, allows_help);
    bindings.show_if(Id::Heat, allows_help);
    firing.weapons.draw_buttons(session, words, bindings);
    bindings.pressed(Id::Mark, firing.is_marking);
    bindings.pressed(Id::Heat, session.shows_odds);
    bindings.flag(Id::Game, "data-marking", firing.is_marking);
    bindings.flag(Id::Game, "data-heat", session.shows_odds);
}
