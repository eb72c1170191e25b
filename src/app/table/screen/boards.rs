//! Draws the two boards, with their fleet lists and shot counts, once the fleets are placed.

use crate::app::context::Context;
use crate::app::game::{Phase, Session};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    BoardName, Look, Painter, Parts, Screen, ShipLook, State, hunted_fleet_list,
};
use crate::app::table::Table;
use crate::app::table::narrator::has_one_ship_left;
use crate::model::{CellSet, History, Intel, Side, Strike};

/// Draws the board that the viewer fires at. `suggested` has the cells that a mission lights up.
pub fn draw_target(
    table: &Table,
    history: &History,
    suggested: CellSet,
    cx: &Context,
    screen: &mut Screen,
) {
    let session = &*table.session;
    let words = cx.words();
    let opponent = session.viewer.other();
    let intel = history.intel(session.viewer);

    let mut board = Painter::known(words, &intel, cx.shaded(&intel));
    board.fill(session.viewers_marks() & intel.unfired(), State::Marked);
    let unanswered = session
        .aim
        .cells()
        .iter()
        .chain(session.state.pending_shots());
    board.fill(unanswered.copied().collect(), State::Aimed);
    if session.phase() == Phase::Over {
        board.fleet(session.state.fleet(opponent), &intel, ShipLook::Missed);
    } else {
        if session.shows_odds {
            draw_odds(&intel, cx, &mut board, &mut screen.parts);
        }
        if table.firing.shows_hint {
            table.firing.hint.draw(&intel, session, &mut board);
        }
    }
    if session.phase() == Phase::Playing {
        for cell in suggested.iter() {
            board.decorate(cell, Look::Lit, Some(msg::CELL_LIT));
        }
        table
            .firing
            .weapons
            .draw_preview(history.rules(), &mut board);
        screen.aiming = table.firing.weapons.is_in_hand();
    }
    if let Some((cell, _)) = table.firing.flash {
        board.decorate(cell, Look::Flash, None);
    }
    highlight_last_volley(&mut board, history, session.viewer);
    screen.boards.push(board.finish(BoardName::Target));

    let parts = &mut screen.parts;
    parts.rows(Id::TargetFleet, hunted_fleet_list(words, &intel));
    parts.flag(
        Id::TargetFleet,
        "data-last-ship",
        has_one_ship_left(history, opponent),
    );
    let shot_count = match history.shots_left() {
        Some(left) => words.say(msg::SHOTS_LEFT, [&left]),
        None => words.say(msg::SHOTS, [&history.shot_count(session.viewer)]),
    };
    parts.text(Id::TargetCount, &shot_count);
}

/// Draws the board with the viewer's own fleet. A solo game has none.
pub fn draw_own(session: &Session, history: &History, words: &Words, screen: &mut Screen) {
    if session.seats.are_solo() {
        return;
    }
    let viewer = session.viewer;
    let opponent = viewer.other();
    let intel = history.intel(opponent);

    let mut board = Painter::new(words, intel.rules(), State::Water);
    board.shots(&intel);
    if !session.face_up() || history.winner().is_some() {
        board.fleet(session.state.fleet(viewer), &intel, ShipLook::Afloat);
    }
    highlight_last_volley(&mut board, history, opponent);
    screen.boards.push(board.finish(BoardName::Own));

    let parts = &mut screen.parts;
    parts.rows(Id::OwnFleet, hunted_fleet_list(words, &intel));
    parts.flag(
        Id::Own,
        "data-last-ship",
        has_one_ship_left(history, viewer),
    );
    parts.text(
        Id::OwnCount,
        &words.say(msg::SHOTS, [&history.shot_count(opponent)]),
    );
}

fn draw_odds(intel: &Intel, cx: &Context, board: &mut Painter, parts: &mut Parts) {
    match cx.odds(intel) {
        Some(Ok(chances)) => parts.rows(Id::HeatLegend, board.heat(&chances)),
        None => parts.lines(Id::HeatLegend, &[cx.words().get(msg::WORKING)]),
        // The status line reports a failure.
        Some(Err(_)) => {}
    }
}

/// Highlights the cells of this side's last volley, and adds the animation of its weapon.
fn highlight_last_volley(board: &mut Painter, history: &History, shooter: Side) {
    let Some(volley) = history
        .volleys()
        .iter()
        .rfind(|volley| volley.side == shooter)
    else {
        return;
    };
    for (index, shot) in volley.shots.iter().enumerate() {
        board.decorate(shot.cell, Look::Last, Some(msg::CELL_LAST));
        if let Some(Strike::Torpedo(edge, _)) = volley.strike {
            let delay = Look::WAKE_DELAYS[index * Look::WAKE_DELAYS.len() / volley.shots.len()];
            for look in [Look::Wake, Look::torpedo_from(edge), delay] {
                board.decorate(shot.cell, look, None);
            }
        }
    }
    match volley.strike {
        Some(Strike::Bomb(centre)) => board.decorate(centre, Look::Bombed, None),
        Some(Strike::Sonar(centre)) => board.decorate(centre, Look::Pinged, None),
        Some(Strike::Torpedo(..)) | None => {}
    }
}
