//! The player's own game: the one that the page's bare address opens, in every tab.

mod kind;

pub use kind::OwnGame;

use crate::app::context::Context;
use crate::app::game::{Origin, Session, Setup};
use crate::app::language::msg;
use crate::app::mode::{Outcome, Route};
use crate::app::table::admirals_memory;
use crate::model::FitError;

/// Returns the saved game. If there is none, it starts one as the player last chose, or else as is usual in their language.
pub fn load_or_start(cx: &mut Context) -> Session {
    if let Some(game) = cx.store.own_game() {
        return game;
    }
    let as_last_chosen = cx
        .settings
        .setup
        .clone()
        .and_then(|setup| deal(setup, None, cx).ok());
    let game = as_last_chosen.unwrap_or_else(|| {
        deal(Setup::first_visit(cx.language()), None, cx).expect("the presets always fit")
    });
    cx.store.save_own_game(&game);
    game
}

/// Starts a game. `series` has the games that each side has won in the rematches before it.
pub fn start(setup: Setup, series: [u32; 2], cx: &mut Context) -> Outcome {
    match deal(setup, None, cx) {
        Ok(session) => {
            remember_choices(&session.setup, cx);
            replace_own_game(Session { series, ..session }, cx)
        }
        Err(error) => Outcome::refuse(cx.words().fit_problem(error)),
    }
}

/// Starts the game that a link asks for.
pub fn start_from_link(setup: Setup, seed: Option<u32>, cx: &mut Context) -> Outcome {
    let mut session = match deal(setup, seed, cx) {
        Ok(session) => session,
        Err(error) => return Outcome::refuse(cx.words().fit_problem(error)),
    };
    // Outside programs rely on the phase `placing`, so between two people the ships are hidden in place of the cover.
    session.draft_hidden = session.covered;
    session.covered = false;
    // A frame's address is its host's choice, and not the player's.
    if !cx.framed {
        remember_choices(&session.setup, cx);
    }
    replace_own_game(session, cx)
}

fn remember_choices(setup: &Setup, cx: &mut Context) {
    cx.settings.setup = Some(setup.clone());
    cx.settings.remember_rules(&setup.rules);
}

fn deal(setup: Setup, seed: Option<u32>, cx: &mut Context) -> Result<Session, FitError> {
    let past = admirals_memory(&setup, seed.is_some(), cx).fleets;
    Session::new(setup, seed, past, &mut cx.randomness)
}

/// Brings a new game to the table. One that was in progress stays under My games.
fn replace_own_game(mut session: Session, cx: &mut Context) -> Outcome {
    let mut notice = String::new();
    if let Some(former) = cx.store.own_game() {
        let took_draft = session.origin != Origin::Seed && session.take_draft_from(&former);
        if took_draft && !former.has_notes() {
            cx.store.delete_game(&former.id);
        } else if former.is_in_progress() {
            notice = cx
                .words()
                .say(msg::GAME_KEPT, [&cx.words().game_title(&former)]);
        }
    }
    Outcome::go(Route::game(session)).with_notice(notice)
}
