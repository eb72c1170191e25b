use strum::VariantArray;

use super::form::{Form, FormField, HANDICAPS};
use crate::app::game::{Opponent, Seats};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{BoardName, Painter, Parts, Screen, ShipLook, State};
use crate::engine::Level;
use crate::model::Side;

pub fn draw(form: &Form, for_game: bool, words: &Words, screen: &mut Screen) {
    let parts = &mut screen.parts;
    if for_game {
        draw_players(form, words, parts);
    }
    parts.show_if(Id::ChartKept, !form.kept.is_empty());
    for &field in FormField::VARIANTS {
        parts.value(field.id(), form.get(field));
        parts.flag(field.id(), "aria-invalid", form.is_at_fault(field));
    }
    parts.text(
        Id::NewTitle,
        &words.get(if for_game {
            msg::NEW_GAME
        } else {
            msg::ADVISOR_RULES
        }),
    );
    parts.text(
        Id::Begin,
        &words.get(if for_game { msg::PLAY } else { msg::USE_RULES }),
    );
    parts.show_if(Id::NewChoices, !form.is_campaign());
    parts.show_if(Id::NewCustom, form.is_custom());
    match &form.preview {
        _ if form.is_campaign() => {}
        Ok((rules, fleet)) => {
            let mut board = Painter::new(words, rules, State::Water);
            fleet
                .places()
                .iter()
                .enumerate()
                .for_each(|(ship, &place)| board.ship(ship, place, ShipLook::Afloat));
            screen.boards.push(board.finish(BoardName::Preview));
            parts.show(Id::NewPreview);
            parts.show_if(Id::CopyRules, form.is_custom() && for_game);
            parts.text(
                Id::NewSummary,
                &words.sentences(
                    &words.describe(rules, &Seats::new(form.opponent(), &Default::default())),
                ),
            );
        }
        Err(problem) => parts.text(Id::NewProblem, &words.rules_problem(*problem)),
    }
    parts.open(Id::NewGame);
}

fn draw_players(form: &Form, words: &Words, parts: &mut Parts) {
    let seats = Seats::new(
        form.opponent(),
        &form.setup().map(|setup| setup.names).unwrap_or_default(),
    );
    parts.show(Id::NewPlayers);
    parts.show_if(Id::NewLevel, seats.computer().is_some());
    parts.show_if(Id::NewOrder, !seats.are_solo());
    let handicaps = HANDICAPS.iter().map(|&(side, ships)| {
        words.say(msg::RULE_FEWER_SHIPS, [&words.player(&seats, side), &ships])
    });
    let handicaps = [words.get(msg::HANDICAP_NONE)]
        .into_iter()
        .chain(handicaps)
        .enumerate();
    parts.rows(
        Id::NewHandicap,
        handicaps
            .map(|(value, text)| Parts::option(&value.to_string(), &text))
            .collect(),
    );
    parts.show_if(Id::NewFriend, seats[Side::Second].shares_device());
    parts.show_if(Id::NewOnline, form.opponent() == Opponent::Online);
    let about = match form.opponent() {
        _ if form.is_campaign() => msg::ABOUT_CAMPAIGN,
        Opponent::None => msg::ABOUT_SOLO,
        Opponent::SameDevice => msg::ABOUT_FRIEND,
        Opponent::Online => msg::ABOUT_ONLINE,
        Opponent::Computer(Level::Easy) => msg::ABOUT_EASY,
        Opponent::Computer(Level::Normal) => msg::ABOUT_NORMAL,
        Opponent::Computer(Level::Hard) => msg::ABOUT_HARD,
        Opponent::Computer(Level::Admiral) => msg::ABOUT_ADMIRAL,
    };
    parts.text(Id::NewOpponentAbout, &words.get(about));
    for (side, option, input) in [
        (0, Id::NewFirstYou, Id::NewName1),
        (1, Id::NewFirstOpponent, Id::NewName2),
    ] {
        parts.text(option, &words.player(&seats, Side::VARIANTS[side]));
        parts.attribute(input, "placeholder", &words.say(msg::PLAYER, [&(side + 1)]));
    }
}
