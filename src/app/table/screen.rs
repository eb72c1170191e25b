//! The table: both boards, the fleet lists, the log and the controls of each phase.

use super::Table;
use super::narrator::is_down_to_one;
use super::{ending, placing_screen};
use crate::app::context::Context;
use crate::app::game::{Computer, Phase, Seat, Session};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    BoardName, Look, Painter, Part, Parts, Screen, ShipLook, State, hunted_fleet_list, log_row,
    strike_row,
};
use crate::model::{Cell, CellSet, History, Preset, Side, Stock, Strike};

pub fn draw(table: &Table, cx: &Context, screen: &mut Screen) {
    let (session, words) = (&*table.session, cx.words());
    screen.title = heading(session, words);
    let intro = table.kind.intro(session, cx);
    screen.address = cx.link(&intro.fragment);
    screen
        .parts
        .show_if(Id::Retry, table.computer.has_no_shot());
    screen.parts.show_if(Id::OwnGame, !session.origin.is_own());
    screen
        .parts
        .show_if(Id::OtherGames, cx.store.has_game_besides(&session.id));
    if let Some(banner) = &intro.banner {
        screen.parts.show(Id::Offer);
        screen.parts.text(Id::OfferText, &banner.text);
        screen.parts.text(Id::OfferAccept, &banner.button.label);
    }
    if session.covered {
        let name = words.player(&session.seats, session.viewer);
        screen.parts.show(Id::Cover);
        screen.parts.text(Id::CoverTitle, &name);
        screen
            .parts
            .text(Id::Continue, &words.say(msg::CONTINUE, [&name]));
        screen.home = Id::CoverTitle;
        return;
    }
    draw_table(session, words, &mut screen.parts);
    if let Some(draft) = session.state.draft() {
        screen.arranging = true;
        placing_screen::draw(session, draft, table.placing.hover, cx, screen);
    } else if let Some(game) = session.state.history() {
        draw_target(table, game, intro.suggested, cx, screen);
        draw_own(session, game, words, screen);
        draw_log(session, game, words, &mut screen.parts);
        screen.home = draw_controls(table, game, cx, &mut screen.parts);
    }
    table.kind.draw(session, cx, &mut screen.parts);
}

/// Custom rules with their stock of weapons would not fit the header, and the table shows the stock anyway.
fn heading(session: &Session, words: &Words) -> String {
    let (title, rules) = (words.game_title(session), session.rules());
    let is_long = Preset::of(rules).is_none() && rules.weapons() != Stock::NONE;
    if is_long {
        title.replacen(&words.rules(rules), &words.get(msg::CUSTOM), 1)
    } else {
        title
    }
}

/// What stays the same all through a game.
fn draw_table(session: &Session, words: &Words, parts: &mut Parts) {
    let solo = session.seats.are_solo();
    let layout = match (solo, session.face_up()) {
        (true, _) => "solo",
        (_, true) => "face-up",
        _ => "duel",
    };
    parts.show(Id::Game);
    parts.attribute(Id::Game, "data-mode", layout);
    parts.attribute(Id::Game, "data-viewer", session.viewer.as_ref());
    parts.show_if(Id::Own, !solo);
    parts.show_if(Id::OwnFleet, !solo);
    for (title, side, usual) in [
        (Id::OwnTitle, session.viewer, msg::YOUR_FLEET),
        (Id::TargetTitle, session.viewer.other(), msg::ENEMY_WATERS),
    ] {
        let named = || words.say(msg::FLEET_OF, [&words.player(&session.seats, side)]);
        let title_text = match &session.seats[side] {
            Seat::Player { .. } => named(),
            Seat::Computer(Computer {
                captain: Some(captain),
                ..
            }) => words.get(captain.title()),
            _ => words.get(usual),
        };
        parts.text(title, &title_text);
    }
    parts.attribute(
        Id::TargetFleet,
        "data-caption",
        &words.get(msg::ENEMY_FLEET),
    );
    parts.text(
        Id::Touching,
        &words.get(if session.rules().touching() {
            msg::MAY_TOUCH
        } else {
            msg::MAY_NOT_TOUCH
        }),
    );
    parts.show_if(
        Id::SealOffer,
        session.seats.computer().is_some() && session.state.winner() == Some(Side::Second),
    );
}

fn draw_target(
    table: &Table,
    game: &History,
    suggested: CellSet,
    cx: &Context,
    screen: &mut Screen,
) {
    let (session, words, intel) = (
        &*table.session,
        cx.words(),
        game.intel(table.session.viewer),
    );
    let mut target = Painter::known(words, &intel, cx.shaded(&intel));
    target.fill(session.viewers_marks() & intel.unfired(), State::Marked);
    target.fill(
        session
            .aim
            .cells()
            .iter()
            .chain(session.state.pending_shots())
            .copied()
            .collect(),
        State::Aimed,
    );
    if session.phase() == Phase::Over {
        target.fleet(
            session.state.fleet(session.viewer.other()),
            &intel,
            ShipLook::Missed,
        );
    } else if session.shows_odds || table.firing.hint_wanted {
        let odds = cx.odds(&intel);
        match odds.as_ref().filter(|_| session.shows_odds) {
            Some(Ok(chances)) => screen.parts.rows(Id::HeatLegend, target.heat(chances)),
            None if session.shows_odds => screen
                .parts
                .lines(Id::HeatLegend, &[words.get(msg::WORKING)]),
            _ => {}
        }
        if table.firing.hint_wanted {
            table.firing.hint.paint(&intel, session, &mut target);
        }
    }
    if session.phase() == Phase::Playing {
        suggested
            .iter()
            .for_each(|cell| target.decorate(cell, Look::Lit, Some(msg::CELL_LIT)));
        table.firing.weapons.draw_preview(game.rules(), &mut target);
        screen.aiming = table.firing.weapons.is_in_hand();
    }
    if let Some((cell, _)) = table.firing.flash {
        target.decorate(cell, Look::Flash, None);
    }
    mark_last_volley(&mut target, game, session.viewer);
    screen.boards.push(target.finish(BoardName::Target));
    screen
        .parts
        .rows(Id::TargetFleet, hunted_fleet_list(words, &intel));
    screen.parts.flag(
        Id::TargetFleet,
        "data-last-ship",
        is_down_to_one(game, session.viewer.other()),
    );
    let count = match game.shots_left() {
        Some(left) => words.say(msg::SHOTS_LEFT, [&left]),
        None => words.say(msg::SHOTS, [&game.shot_count(session.viewer)]),
    };
    screen.parts.text(Id::TargetCount, &count);
}

fn draw_own(session: &Session, game: &History, words: &Words, screen: &mut Screen) {
    let viewer = session.viewer;
    if session.seats.are_solo() {
        return;
    }
    let intel = game.intel(viewer.other());
    let mut own = Painter::new(words, intel.rules(), State::Water);
    own.shots(&intel);
    if !session.face_up() || game.winner().is_some() {
        own.fleet(session.state.fleet(viewer), &intel, ShipLook::Afloat);
    }
    mark_last_volley(&mut own, game, viewer.other());
    screen.boards.push(own.finish(BoardName::Own));
    screen
        .parts
        .rows(Id::OwnFleet, hunted_fleet_list(words, &intel));
    screen
        .parts
        .flag(Id::Own, "data-last-ship", is_down_to_one(game, viewer));
    screen.parts.text(
        Id::OwnCount,
        &words.say(msg::SHOTS, [&game.shot_count(viewer.other())]),
    );
}

fn draw_log(session: &Session, game: &History, words: &Words, parts: &mut Parts) {
    let mut rows = Vec::new();
    for volley in game.volleys() {
        let (rules, who) = (
            game.rules().for_fleet(volley.side.other()),
            words.player(&session.seats, volley.side),
        );
        // A weapon has a row of its own, and then one for each hit.
        let shots = volley
            .shots
            .iter()
            .filter(|shot| volley.strike.is_none() || shot.answer.is_hit());
        let shots = shots.map(|&shot| log_row(words, &rules, &who, shot));
        for mut row in strike_row(words, &rules, &who, volley)
            .into_iter()
            .chain(shots)
        {
            row.attribute(Part::Root, "data-side", volley.side.as_ref());
            rows.push(row);
        }
    }
    parts.show(Id::LogPanel);
    parts.rows(Id::Log, rows);
}

/// Gives the home of the focus.
fn draw_controls(table: &Table, game: &History, cx: &Context, parts: &mut Parts) -> Id {
    let (session, words) = (&*table.session, cx.words());
    if let Some(result) = session.game_result() {
        ending::draw(table, result, cx, parts);
        return Id::Outcome;
    } else if session.phase() == Phase::Waiting {
        parts.show(Id::Waiting);
        parts.flag(Id::TargetBoard, "inert", true);
        return Id::WaitingMenu;
    } else if session.waits_for_pass() {
        parts.show(Id::Passing);
        parts.text(Id::Pass, &words.get(msg::END_TURN));
        return Id::Pass;
    }
    let example = [Cell::new(4, 4), Cell::new(1, 2)];
    let example = words.cells(
        game.rules(),
        &example[..if session.is_salvo() { 2 } else { 1 }],
    );
    let count = session.is_salvo().then(|| session.shots_allowed());
    parts.show(Id::Firing);
    parts.flag(
        Id::Fire,
        "data-ready",
        !session.aim.cells().is_empty() || table.firing.weapons.is_aimed(),
    );
    parts.attribute(
        Id::Shot,
        "placeholder",
        &words.say(msg::FOR_EXAMPLE, [&example]),
    );
    parts.text(
        Id::FireCount,
        &count
            .map(|allowed| format!("{}/{allowed}", session.aim.cells().len()))
            .unwrap_or_default(),
    );
    parts.show_if(Id::Hint, session.online().is_none());
    parts.show_if(Id::Heat, session.online().is_none());
    table.firing.weapons.draw_buttons(session, words, parts);
    parts.pressed(Id::Mark, table.firing.marking);
    parts.pressed(Id::Heat, session.shows_odds);
    parts.flag(Id::Game, "data-marking", table.firing.marking);
    parts.flag(Id::Game, "data-heat", session.shows_odds);
    Id::Shot
}

fn mark_last_volley(board: &mut Painter, game: &History, side: Side) {
    let Some(volley) = game.volleys().iter().rfind(|volley| volley.side == side) else {
        return;
    };
    for (step, shot) in volley.shots.iter().enumerate() {
        board.decorate(shot.cell, Look::Last, Some(msg::CELL_LAST));
        if let Some(Strike::Torpedo(edge, _)) = volley.strike {
            let late = Look::LATE[step * Look::LATE.len() / volley.shots.len()];
            [Look::Wake, Look::entering(edge), late]
                .into_iter()
                .for_each(|look| board.decorate(shot.cell, look, None));
        }
    }
    match volley.strike {
        Some(Strike::Bomb(centre)) => board.decorate(centre, Look::Bombed, None),
        Some(Strike::Sonar(centre)) => board.decorate(centre, Look::Pinged, None),
        _ => {}
    }
}
