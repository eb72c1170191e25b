//! Draws the New game dialog.

use strum::VariantArray;

use super::field::FormField;
use super::form::{Form, HANDICAPS};
use crate::app::game::{Opponent, Seats};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{BoardBuilder, BoardName, CellState, Parts, Screen, ShipStyle};
use crate::engine::Level;
use crate::model::Side;

/// Draws the dialog. Unless it `starts_game`, it asks only for rules.
pub fn draw(form: &Form, starts_game: bool, words: &Words, screen: &mut Screen) {
    let parts = &mut screen.parts;
    if starts_game {
        draw_players(form, words, parts);
    }
    parts.show_if(Id::ChartKept, !form.original_islands.is_empty());
    for &field in FormField::VARIANTS {
        parts.value(field.id(), form.get(field));
        parts.flag(field.id(), "aria-invalid", form.is_invalid(field));
    }
    if starts_game {
        parts.text(Id::NewTitle, &words.get(msg::NEW_GAME));
        parts.text(Id::Begin, &words.get(msg::PLAY));
    } else {
        parts.text(Id::NewTitle, &words.get(msg::ADVISOR_RULES));
        parts.text(Id::Begin, &words.get(msg::USE_RULES));
    }
    parts.show_if(Id::NewChoices, !form.is_campaign());
    parts.show_if(Id::NewCustom, form.is_custom());
    if !form.is_campaign() {
        draw_preview(form, starts_game, words, screen);
    }
    screen.parts.open(Id::NewGame);
}

/// Draws a sample board with a summary of the rules, or else says what is wrong with them.
fn draw_preview(form: &Form, starts_game: bool, words: &Words, screen: &mut Screen) {
    let parts = &mut screen.parts;
    let (rules, fleet) = match &form.preview {
        Ok(preview) => preview,
        Err(problem) => {
            parts.text(Id::NewProblem, &words.rules_problem(*problem));
            return;
        }
    };
    if starts_game && form.is_salvo_by_message() {
        parts.text(Id::NewProblem, &words.get(msg::NO_SALVO_BY_MESSAGE));
    }
    let mut board = BoardBuilder::new(words, rules, CellState::Water);
    for (ship, &place) in fleet.places().iter().enumerate() {
        board.ship(ship, place, ShipStyle::Afloat);
    }
    screen.boards.push(board.finish(BoardName::Preview));

    let seats = Seats::new(form.opponent(), &Default::default());
    let summary = words.sentences(&words.explain_rules(rules, &seats));
    parts.show(Id::NewPreview);
    parts.show_if(Id::CopyRules, form.is_custom() && starts_game);
    parts.text(Id::NewSummary, &summary);
}

fn draw_players(form: &Form, words: &Words, parts: &mut Parts) {
    let names = form.setup().map(|setup| setup.names).unwrap_or_default();
    let seats = Seats::new(form.opponent(), &names);
    parts.show(Id::NewPlayers);
    parts.show_if(Id::NewLevel, seats.computer().is_some());
    parts.show_if(Id::NewOrder, !seats.are_solo());
    parts.rows(Id::NewHandicap, handicap_options(&seats, words));
    parts.show_if(Id::NewFriend, seats[Side::Second].shares_device());
    parts.show_if(Id::NewWhen, form.opponent().is_remote());
    parts.show_if(Id::NewOnline, form.opponent().is_remote());
    parts.text(Id::NewOpponentAbout, &words.get(opponent_description(form)));
    for (side, fires_first_option, name_box) in [
        (Side::First, Id::NewFirstYou, Id::NewName1),
        (Side::Second, Id::NewFirstOpponent, Id::NewName2),
    ] {
        let default_name = words.say(msg::PLAYER, [&(side.index() + 1)]);
        parts.text(fires_first_option, &words.player(&seats, side));
        parts.attribute(name_box, "placeholder", &default_name);
    }
}

fn handicap_options(seats: &Seats, words: &Words) -> Vec<Parts> {
    let mut options = vec![Parts::option("0", &words.get(msg::HANDICAP_NONE))];
    for (index, (side, ships)) in HANDICAPS.into_iter().enumerate() {
        let text = words.say(msg::RULE_FEWER_SHIPS, [&words.player(seats, side), &ships]);
        options.push(Parts::option(&(index + 1).to_string(), &text));
    }
    options
}

fn opponent_description(form: &Form) -> Msg<0> {
    if form.is_campaign() {
        return msg::ABOUT_CAMPAIGN;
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
