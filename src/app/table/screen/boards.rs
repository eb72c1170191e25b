//! Draws the two boards, with their fleet lists and shot counts, once the fleets are placed.

use crate::app::context::Context;
use crate::app::game::{Phase, Session};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    Bindings, BoardBuilder, BoardName, CellClass, CellState, Screen, ShipStyle, target_fleet_list,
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

    let mut board = BoardBuilder::from_intel(words, &intel, cx.shaded(&intel));
    // A result keeps no markers, so a finished game shows none, whether or not it was rebuilt from its result.
    if session.phase() != Phase::Over {
        board.fill(session.viewers_marks() & intel.unfired(), CellState::Marked);
    }
    let unanswered = session
        .aim
        .cells()
        .iter()
        .chain(session.state.pending_shots());
    board.fill(unanswered.copied().collect(), CellState::Aimed);
    if session.phase() == Phase::Over {
        board.fleet(session.state.fleet(opponent), &intel, ShipStyle::Missed);
    } else {
        if session.shows_odds {
            draw_odds(&intel, cx, &mut board, &mut screen.bindings);
        }
        if table.firing.shows_hint {
            table.firing.hint.draw(&intel, session, &mut board);
        }
    }
    if session.phase() == Phase::Playing {
        for cell in suggested.iter() {
            board.add_class(cell, CellClass::Lit, Some(msg::CELL_LIT));
        }
        table
            .firing
            .weapons
            .draw_preview(history.rules(), &mut board);
        screen.aiming = table.firing.weapons.is_in_hand();
    }
    if let Some((cell, _)) = table.firing.flash {
        board.add_class(cell, CellClass::Flash, None);
    }
    highlight_last_volley(&mut board, history, session.viewer);
    screen.boards.push(board.finish(BoardName::Target));

    let bindings = &mut screen.bindings;
    bindings.rows(Id::TargetFleet, target_fleet_list(words, &intel));
    bindings.flag(
        Id::TargetFleet,
        "data-last-ship",
        has_one_ship_left(history, opponent),
    );
    let shot_count = match history.shots_left() {
        Some(left) => words.say(msg::SHOTS_LEFT, [&left]),
        None => words.say(msg::SHOTS, [&history.shot_count(session.viewer)]),
    };
    bindings.text(Id::TargetCount, &shot_count);
}

/// Draws the board with the viewer's own fleet. A solo game has none.
pub fn draw_own(session: &Session, history: &History, words: &Words, screen: &mut Screen) {
    if session.seats.are_solo() {
        return;
    }
    let viewer = session.viewer;
    let opponent = viewer.other();
    let intel = history.intel(opponent);

    let mut board = BoardBuilder::new(words, intel.rules(), CellState::Water);
    board.shots(&intel);
    if !session.face_up() || history.winner().is_some() {
        board.fleet(session.state.fleet(viewer), &intel, ShipStyle::Afloat);
    }
    highlight_last_volley(&mut board, history, opponent);
    screen.boards.push(board.finish(BoardName::Own));

    let bindings = &mut screen.bindings;
    bindings.rows(Id::OwnFleet, target_fleet_list(words, &intel));
    bindings.flag(
        Id::Own,
        "data-last-ship",
        has_one_ship_left(history, viewer),
    );
    bindings.text(
        Id::OwnCount,
        &words.say(msg::SHOTS, [&history.shot_count(opponent)]),
    );
}

fn draw_odds(intel: &Intel, cx: &Context, board: &mut BoardBuilder, bindings: &mut Bindings) {
    match cx.odds(intel) {
        Some(Ok(chances)) => bindings.rows(Id::HeatLegend, board.draw_odds(&chances)),
        None => bindings.lines(Id::HeatLegend, &[cx.words().get(msg::WORKING)]),
        // The status line reports a failure.
        Some(Err(_)) => {}
    }
}

/// Highlights the cells of this side's last volley, and adds the animation of its weapon.
fn highlight_last_volley(board: &mut BoardBuilder, history: &History, shooter: Side) {
    let Some(volley) = history
        .volleys()
        .iter()
        .rfind(|volley| volley.side == shooter)
    else {
        return;
    };
    for (index, shot) in volley.shots.iter().enumerate() {
        board.add_class(shot.cell, CellClass::Last, Some(msg::CELL_LAST));
        if let Some(Strike::Torpedo(edge, _)) = volley.strike {
            let delay =
                CellClass::WAKE_DELAYS[index * CellClass::WAKE_DELAYS.len() / volley.shots.len()];
            for look in [CellClass::Wake, CellClass::torpedo_from(edge), delay] {
                board.add_class(shot.cell, look, None);
            }
        }
    }
    match volley.strike {
        Some(Strike::Bomb(centre)) => board.add_class(centre, CellClass::Bombed, None),
        Some(Strike::Sonar(centre)) => board.add_class(centre, CellClass::Pinged, None),
        Some(Strike::Torpedo(..)) | None => {}
    }
}
