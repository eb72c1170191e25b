//! The player's own game: the one that the page's bare address opens, in every tab.

use super::Occasion;
use crate::app::game::{Memory, Opponent, RulesProblem, Session, Setup};
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::app::screen::Parts;
use crate::app::{Context, Route};
use crate::engine::Level;
use crate::model::{FitError, Side};

/// The saved game or, with none, a new one: the last choice, or else the language's own.
pub fn game(cx: &mut Context) -> Session {
    cx.store.own_game().unwrap_or_else(|| {
        let mut choices = cx.settings.setup.clone().into_iter().chain([Setup::first_visit(cx.language())]);
        let game = choices.find_map(|setup| new_game(setup, None, cx).ok()).expect("the presets always fit");
        cx.store.take_up(&game);
        game
    })
}

/// Starts a game. One that was under way goes to My games.
pub fn start(setup: Setup, seed: Option<u32>, adjust: &dyn Fn(&mut Session), cx: &mut Context) -> Outcome {
    let mut session = match new_game(setup, seed, cx) {
        Ok(session) => session,
        Err(error) => return Outcome::refuse(cx.words().rules_problem(RulesProblem::Fit(error))),
    };
    adjust(&mut session);
    cx.settings.setup = Some(session.setup.clone());
    cx.settings.remember_rules(session.rules());
    let mut former = cx.store.own_game();
    if let Some(arranged) = former.take_if(|former| seed.is_none() && session.take_draft_from(former)) {
        cx.store.delete_game(&arranged.id);
    }
    let words = cx.words();
    let kept =
        former.filter(Session::is_under_way).map(|former| words.say(msg::GAME_KEPT, [&words.game_title(&former)]));
    Outcome::go(Route::Game(Box::new(session))).with_notice(kept.unwrap_or_default(), false)
}

/// What the opponent may know of the player's earlier games. A seeded game must not depend on them.
pub(super) fn memory_for(setup: &Setup, seeded: bool, cx: &mut Context) -> Memory {
    let learns = setup.seats()[Side::Second].learns() && !seeded;
    if learns { cx.store.record().memory(&setup.rules, cx.settings.forgotten_until) } else { Memory::default() }
}

fn new_game(setup: Setup, seed: Option<u32>, cx: &mut Context) -> Result<Session, FitError> {
    let past = memory_for(&setup, seed.is_some(), cx).fleets;
    Session::new(setup, seed, past, &mut cx.entropy)
}

/// With this game's winner. Nobody keeps score against a fleet that never fires.
fn series(session: &Session) -> [u32; 2] {
    let winner = session.winner().filter(|_| !session.seats.are_solo());
    [Side::First, Side::Second].map(|side| session.series[side.index()] + u32::from(winner == Some(side)))
}

pub struct OwnGame;

impl Occasion for OwnGame {
    fn fragment(&self, _: &Session, _: &Context) -> String {
        String::new()
    }

    fn standing(&self, session: &Session, cx: &Context) -> String {
        let best = || {
            let record = cx.store.record_if_read().filter(|_| !session.shares_device())?;
            let result = record.find(&session.id)?;
            record.totals().into_iter().find(|totals| totals.counts(result))?.best
        };
        let best = match best() {
            Some((_, id)) if id == session.id => cx.words().get(msg::NEW_BEST),
            Some((shots, _)) => cx.words().say(msg::YOUR_BEST, [&shots]),
            None => String::new(),
        };
        let ([own, other], words) = (series(session), cx.words());
        let [first, second] = [Side::First, Side::Second].map(|side| words.player(&session.seats, side));
        let score = (own + other > 1).then(|| words.say(msg::RUNNING_SCORE, [&first, &own, &second, &other]));
        words.sentences(&[score.unwrap_or_default(), best])
    }

    fn after(&self, session: &Session) -> Route {
        Route::Again(session.setup.clone(), series(session))
    }

    /// The same game against the next level.
    fn step_up(&self, session: &Session, words: &Words) -> Option<(String, Route)> {
        let beaten = session.seats.computer().filter(|_| session.winner() == Some(Side::First))?.level;
        let opponent = Opponent::Computer(*Level::ALL.iter().skip_while(|&&level| level != beaten).nth(1)?);
        let setup = Setup { opponent, ..session.setup.clone() };
        Some((words.say(msg::TRY_LEVEL, [&words.opponent(opponent)]), Route::Start(setup)))
    }

    fn draw_ending(&self, session: &Session, _: &Context, parts: &mut Parts) {
        parts.show_if("to-campaign", session.seats.computer().is_some() && session.winner() == Some(Side::First));
        parts.show_if("copy-challenge", session.seats.are_solo());
    }

    fn game_instead(&self, session: &Session, cx: &mut Context) -> Option<Session> {
        cx.store.own_game_id().filter(|id| *id != session.id).and_then(|_| cx.store.own_game())
    }
}
