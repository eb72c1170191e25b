//! Draws the New game dialog.

use strum::VariantArray;

use super::field::FormField;
use super::form::{Form, HANDICAPS};
use crate::app::game::{Opponent, Seats};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{Bindings, BoardBuilder, BoardName, CellState, Screen, ShipStyle};
use crate::engine::Level;
use crate::model::Side;

/// Draws the dialog. Unless it `starts_game`, it asks only for rules.
pub fn draw(form: &Form, starts_game: bool, words: &Words, screen: &mut Screen) {
    let bindings = &mut screen.bindings;
    if starts_game {
        draw_players(form, words, bindings);
    }
    bindings.show_if(Id::ChartKept, !form.original_islands.is_empty());
    for &field in FormField::VARIANTS {
        bindings.value(field.id(), form.get(field));
        bindings.flag(field.id(), "aria-invalid", form.is_invalid(field));
    }
    if starts_game {
        bindings.text(Id::NewTitle, &words.get(msg::NEW_GAME));
        bindings.text(Id::Begin, &words.get(msg::PLAY));
    } else {
        bindings.text(Id::NewTitle, &words.get(msg::ADVISOR_RULES));
        bindings.text(Id::Begin, &words.get(msg::USE_RULES));
    }
    bindings.show_if(Id::NewChoices, !form.is_advisor());
    bindings.show_if(Id::NewCustom, form.is_custom());
    if !form.is_advisor() {
        draw_preview(form, starts_game, words, screen);
    }
    screen.bindings.open(Id::NewGame);
}

/// Draws a sample board with a summary of the rules, or else says what is wrong with them.
fn draw_preview(form: &Form, starts_game: bool, words: &Words, screen: &mut Screen) {
    let bindings = &mut screen.bindings;
    let (rules, fleet) = match &form.preview {
        Ok(preview) => preview,
        Err(problem) => {
            bindings.text(Id::NewProblem, &words.rules_problem(*problem));
            return;
        }
    };
    if starts_game && form.is_salvo_by_message() {
        bindings.text(Id::NewProblem, &words.get(msg::NO_SALVO_BY_MESSAGE));
    }
    let mut board = BoardBuilder::new(words, rules, CellState::Water);
    for (ship, &place) in fleet.places().iter().enumerate() {
        board.ship(ship, place, ShipStyle::Afloat);
    }
    screen.boards.push(board.finish(BoardName::Preview));

    let seats = Seats::new(form.opponent(), &Default::default());
    let summary = words.sentences(&words.explain_rules(rules, &seats));
    bindings.show(Id::NewPreview);
    bindings.show_if(Id::CopyRules, form.is_custom() && starts_game);
    bindings.text(Id::NewSummary, &summary);
}

fn draw_players(form: &Form, words: &Words, bindings: &mut Bindings) {
    let names = form.setup().map(|setup| setup.names).unwrap_or_default();
    let seats = Seats::new(form.opponent(), &names);
    bindings.show(Id::NewPlayers);
    bindings.show_if(Id::NewLevel, seats.computer().is_some());
    bindings.show_if(Id::NewOrder, !seats.are_solo());
    // By message the guest always hunts first. The order then only decides between two equal hunts.
    let order_label = if form.opponent() == Opponent::ByMessage {
        msg::WINS_TIE
    } else {
        msg::FIRES_FIRST
    };
    bindings.text(Id::NewOrderLabel, &words.get(order_label));
    bindings.rows(Id::NewHandicap, handicap_options(&seats, words));
    bindings.show_if(Id::NewFriend, seats[Side::Second].shares_device());
    bindings.show_if(Id::NewWhen, form.opponent().is_remote());
    bindings.show_if(Id::NewOnline, form.opponent().is_remote());
    bindings.text(Id::NewOpponentAbout, &words.get(opponent_description(form)));
    for (side, fires_first_option, name_box) in [
        (Side::First, Id::NewFirstYou, Id::NewName1),
        (Side::Second, Id::NewFirstOpponent, Id::NewName2),
    ] {
        let default_name = words.say(msg::PLAYER, [&(side.index() + 1)]);
        bindings.text(fires_first_option, &words.player(&seats, side));
        bindings.attribute(name_box, "placeholder", &default_name);
    }
}

fn handicap_options(seats: &Seats, words: &Words) -> Vec<Bindings> {
    let mut options = vec![Bindings::option("0", &words.get(msg::HANDICAP_NONE))];
    for (index, (side, ships)) in HANDICAPS.into_iter().enumerate() {
        let text = words.say(msg::RULE_FEWER_SHIPS, [&words.player(seats, side), &ships]);
        options.push(Bindings::option(&(index + 1).to_string(), &text));
    }
    options
}

fn opponent_description(form: &Form) -> Msg<0> {
    if form.is_advisor() {
        return msg::ABOUT_ADVISOR;
    }
    match form.opponent() {
        Opponent::None => msg::ABOUT_SOLO,
        Opponent::SameDevice => msg::ABOUT_FRIEND,
        Opponent::Online => msg::ABOUT_ONLINE,
        Opponent::ByMessage => msg::ABOUT_BY_MESSAGE,
        Opponent::Computer(Level::Easy) => msg::ABOUT_EASY,
        Opponent::Computer(Level::Normal) => msg::ABOUT_NORMAL,
        Opponent::Computer(Level::Hard) => msg::ABOUT_HARD,
        Opponent::Computer(Level::Admiral) => msg::ABOUT_ADMIRAL,
    }
}
