//! Draws the table. This file has what every phase shows, and the log.

mod boards;
mod controls;
mod placing;

use super::Table;
use crate::app::context::Context;
use crate::app::game::{Computer, Seat, Session};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{Bindings, ElementRef, Screen, log_row, strike_row};
use crate::model::{History, Preset, Side, Stock};

pub fn draw(table: &Table, cx: &Context, screen: &mut Screen) {
    let session = &*table.session;
    let words = cx.words();
    let intro = table.kind.intro(session, cx);
    screen.title = header_title(session, words);
    screen.address = cx.link(&intro.fragment);

    let bindings = &mut screen.bindings;
    bindings.show_if(Id::Retry, table.computer.has_no_shot());
    if session.online().is_none() && session.is_in_progress() {
        bindings.show_if(Id::Leave, !session.origin.is_current_daily(cx.now.date));
        bindings.text(Id::LeaveText, &words.get(msg::GIVE_UP));
    }
    if session.draft_hidden {
        let name = words.player(&session.seats, session.viewer);
        bindings.show(Id::Offer);
        bindings.flag(ElementRef::Root, "data-ships-hidden", true);
        bindings.text(Id::OfferText, &words.say(msg::TAKE_DEVICE, [&name]));
        bindings.text(Id::OfferAccept, &words.say(msg::CONTINUE, [&name]));
    } else if let Some(banner) = &intro.banner {
        bindings.show(Id::Offer);
        bindings.text(Id::OfferText, &banner.text);
        bindings.text(Id::OfferAccept, &banner.button.label);
    }
    if session.covered {
        draw_cover(session, words, screen);
        return;
    }

    draw_layout(session, words, bindings);
    if let Some(draft) = session.state.draft() {
        screen.arranging = true;
        placing::draw(session, draft, table.placing.hovered, cx, screen);
    } else if let Some(history) = session.state.history() {
        boards::draw_target(
            table,
            history,
            table.kind.suggested_cells(session),
            cx,
            screen,
        );
        boards::draw_own(session, history, words, screen);
        draw_log(session, history, words, &mut screen.bindings);
        controls::draw(table, history, cx, screen);
    }
    table.kind.draw(session, cx, &mut screen.bindings);
}

/// Returns the game's title. Custom rules with weapons would not fit the header, so they are just called custom.
fn header_title(session: &Session, words: &Words) -> String {
    let title = words.game_title(session);
    let rules = session.rules();
    if Preset::of(rules).is_none() && rules.weapons() != Stock::NONE {
        title.replacen(&words.rules(rules), &words.get(msg::CUSTOM), 1)
    } else {
        title
    }
}

/// Draws the cover that hides the boards while two people pass the device.
fn draw_cover(session: &Session, words: &Words, screen: &mut Screen) {
    let name = words.player(&session.seats, session.viewer);
    screen.bindings.show(Id::Cover);
    screen.bindings.text(Id::CoverTitle, &name);
    screen
        .bindings
        .text(Id::Continue, &words.say(msg::CONTINUE, [&name]));
    screen.default_focus = Id::CoverTitle;
}

/// Draws the arrangement of the boards, and the titles and notes around them.
fn draw_layout(session: &Session, words: &Words, bindings: &mut Bindings) {
    let is_solo = session.seats.are_solo();
    let layout = if is_solo {
        "solo"
    } else if session.face_up() {
        "face-up"
    } else {
        "duel"
    };
    bindings.show(Id::Game);
    bindings.attribute(Id::Game, "data-mode", layout);
    bindings.attribute(Id::Game, "data-viewer", session.viewer.as_ref());
    bindings.show_if(Id::Own, !is_solo);
    bindings.show_if(Id::OwnFleet, !is_solo);

    let own_title = board_title(session, session.viewer, msg::YOUR_FLEET, words);
    let target_title = if session.face_up() && session.can_fire() {
        // The boards change places after each turn, with no cover between, so the title says whose turn it is.
        words.say(
            msg::FIRE_HERE,
            [&words.player(&session.seats, session.viewer)],
        )
    } else {
        board_title(session, session.viewer.other(), msg::ENEMY_WATERS, words)
    };
    bindings.text(Id::OwnTitle, &own_title);
    bindings.text(Id::TargetTitle, &target_title);
    bindings.attribute(
        Id::TargetFleet,
        "data-caption",
        &words.get(msg::ENEMY_FLEET),
    );

    let touching = if session.rules().touching() {
        msg::MAY_TOUCH
    } else {
        msg::MAY_NOT_TOUCH
    };
    bindings.text(Id::Touching, &words.get(touching));

    let computer_won =
        session.seats.computer().is_some() && session.state.winner() == Some(Side::Second);
    bindings.show_if(Id::SealOffer, computer_won);
}

fn board_title(session: &Session, owner: Side, default: Msg<0>, words: &Words) -> String {
    match &session.seats[owner] {
        Seat::Player { .. } => words.say(msg::FLEET_OF, [&words.player(&session.seats, owner)]),
        Seat::Computer(Computer {
            captain: Some(captain),
            ..
        }) => words.get(captain.title()),
        _ => words.get(default),
    }
}

fn draw_log(session: &Session, history: &History, words: &Words, bindings: &mut Bindings) {
    let mut log = Vec::new();
    for volley in history.volleys() {
        let rules = history.rules().for_fleet(volley.side.other());
        let shooter = words.player(&session.seats, volley.side);
        // A weapon has a row of its own, and then one for each hit.
        let mut rows = Vec::new();
        rows.extend(strike_row(words, &rules, &shooter, volley));
        for &shot in &volley.shots {
            if volley.strike.is_none() || shot.answer.is_hit() {
                rows.push(log_row(words, &rules, &shooter, shot));
            }
        }
        for mut row in rows {
            row.attribute(ElementRef::Root, "data-side", volley.side.as_ref());
            log.push(row);
        }
    }
    bindings.show(Id::LogPanel);
    bindings.rows(Id::Log, log);
}
