use super::form::{Form, FormField, HANDICAPS};
use crate::app::game::{Opponent, Seats};
use crate::app::language::{Words, msg};
use crate::app::screen::{Painter, Parts, Screen, ShipLook, State};
use crate::app::{BoardName, Named};
use crate::engine::Level;
use crate::model::Side;

pub fn draw(form: &Form, for_game: bool, words: &Words, screen: &mut Screen) {
    let parts = &mut screen.parts;
    if for_game {
        draw_players(form, words, parts);
    }
    parts.show_if("chart-kept", !form.kept.is_empty());
    for &field in FormField::ALL {
        parts.value(field.name(), form.get(field));
        parts.flag(field.name(), "aria-invalid", form.is_at_fault(field));
    }
    parts.text("new-title", &words.get(if for_game { msg::NEW_GAME } else { msg::ADVISOR_RULES }));
    parts.text("begin", &words.get(if for_game { msg::PLAY } else { msg::USE_RULES }));
    parts.show_if("new-choices", !form.is_campaign());
    parts.show_if("new-custom", form.is_custom());
    match &form.preview {
        _ if form.is_campaign() => {}
        Ok((rules, fleet)) => {
            let mut board = Painter::new(words, rules, State::Water);
            fleet.places().iter().enumerate().for_each(|(ship, &place)| board.ship(ship, place, ShipLook::Afloat));
            screen.boards.push(board.finish(BoardName::Preview));
            parts.show("new-preview");
            parts.show_if("copy-rules", form.is_custom() && for_game);
            parts.text(
                "new-summary",
                &words.sentences(&words.describe(rules, &Seats::new(form.opponent(), &Default::default()))),
            );
        }
        Err(problem) => parts.text("new-problem", &words.rules_problem(*problem)),
    }
    parts.open("new-game");
}

fn draw_players(form: &Form, words: &Words, parts: &mut Parts) {
    let seats = Seats::new(form.opponent(), &form.setup().map(|setup| setup.names).unwrap_or_default());
    parts.show("new-players");
    parts.show_if("new-level", seats.computer().is_some());
    parts.show_if("new-order", !seats.are_solo());
    let handicaps =
        HANDICAPS.iter().map(|&(side, ships)| words.say(msg::RULE_FEWER_SHIPS, [&words.player(&seats, side), &ships]));
    let handicaps = [words.get(msg::HANDICAP_NONE)].into_iter().chain(handicaps).enumerate();
    parts.rows("new-handicap", handicaps.map(|(value, text)| Parts::option(&value.to_string(), &text)).collect());
    parts.show_if("new-friend", seats[Side::Second].shares_device());
    parts.show_if("new-online", form.opponent() == Opponent::Online);
    let about = match form.opponent() {
        _ if form.is_campaign() => msg::ABOUT_CAMPAIGN,
        Opponent::None => msg::ABOUT_SOLO,
        Opponent::Friend => msg::ABOUT_FRIEND,
        Opponent::Online => msg::ABOUT_ONLINE,
        Opponent::Computer(Level::Easy) => msg::ABOUT_EASY,
        Opponent::Computer(Level::Normal) => msg::ABOUT_NORMAL,
        Opponent::Computer(Level::Hard) => msg::ABOUT_HARD,
        Opponent::Computer(Level::Admiral) => msg::ABOUT_ADMIRAL,
    };
    parts.text("new-opponent-about", &words.get(about));
    for (side, option, input) in [(0, "new-first-you", "new-name-1"), (1, "new-first-opponent", "new-name-2")] {
        parts.text(option, &words.player(&seats, Side::ALL[side]));
        parts.attribute(input, "placeholder", &words.say(msg::PLAYER, [&(side + 1)]));
    }
}
