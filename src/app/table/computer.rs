//! The computer's moves, which wait for the engine and for the computer's pause.

use super::{admirals_memory, volley};
use crate::app::context::Context;
use crate::app::effect::Timer;
use crate::app::game::{MessageMatch, Origin, Seat, Session};
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::engine::Level;
use crate::model::Side;

/// A tab that only watches leaves the computer's move this long to the tab in which the game is being played.
const WATCHING_MILLISECONDS: u32 = 3_000;

#[derive(Default)]
pub struct ComputersTurn {
    /// The job that hides the Admiral's fleet. It is made once, since that replays the player's earlier games.
    hiding_job: Option<Job>,
    problem: Option<Problem>,
    /// The pause before the volley that follows this many others.
    pause: Option<(usize, Timer)>,
    /// Whether another tab made the last move, and so will most likely make the computer's too.
    watching: bool,
    /// Whether the next volley is aimed as the level Hard would aim it, because the engine failed at it.
    aims_simply: bool,
}

/// Why the computer cannot go on.
#[derive(Clone, Copy)]
enum Problem {
    /// The Admiral's fleet could not be hidden, or the engine could not be fetched.
    Failed(Failure),
    /// The engine ran, and gave no shot.
    NoShot,
}

impl ComputersTurn {
    pub fn watching() -> ComputersTurn {
        ComputersTurn {
            watching: true,
            ..ComputersTurn::default()
        }
    }

    pub fn stop_watching(&mut self) {
        self.watching = false;
    }

    /// Says why the computer cannot go on, if it cannot.
    pub fn problem(&self, words: &Words) -> Option<String> {
        let text = match self.problem? {
            Problem::Failed(failure) => words.engine_problem(failure),
            Problem::NoShot => words.sentences(&[
                words.get(msg::ENGINE_FAULT),
                words.get(msg::COMPUTER_AIMS_SIMPLY),
            ]),
        };
        Some(text)
    }

    pub fn has_no_shot(&self) -> bool {
        matches!(self.problem, Some(Problem::NoShot))
    }

    /// The same job would most likely fail in the same way, and the game could then never be finished.
    pub fn retry(&mut self) {
        self.aims_simply |= self.has_no_shot();
    }

    pub fn hide_fleet(&mut self, session: &mut Session, cx: &mut Context) {
        self.problem = None;
        let Some(seed) = session.awaited_fleet() else {
            return;
        };
        let job = self.hiding_job.get_or_insert_with(|| {
            let shot_orders =
                admirals_memory(&session.setup, session.origin == Origin::Seed, cx).shot_orders;
            Job::PlaceFleet {
                rules: session.rules().for_fleet(Side::Second),
                seed,
                shot_orders,
            }
        });
        match cx.request_job(job) {
            Some(Ok(Reply::Fleet(fleet))) => session.set_other_fleet(fleet),
            Some(Err(failure)) => self.problem = Some(Problem::Failed(failure)),
            _ => {}
        }
    }

    /// Fires a volley, once the engine has answered and the pause is over. In a game by message, it is the friend's
    /// recorded one.
    pub fn fire(&mut self, session: &mut Session, cx: &mut Context) -> Option<Outcome> {
        let game = session
            .state
            .game()
            .filter(|game| game.winner().is_none())?;
        if let Some(order) = session.by_message().and_then(MessageMatch::recorded_order) {
            let pause = self.pause_before(game.volleys().len(), cx);
            if cx.is_running(pause) {
                return None;
            }
            self.watching = false;
            return volley::fire_locally(session, &order, cx);
        }
        let Seat::Computer(computer) = &session.seats[game.turn()] else {
            return None;
        };
        let pause = self.pause_before(game.volleys().len(), cx);
        let intel = game.intel(game.turn());
        let level = if self.aims_simply {
            Level::Hard
        } else {
            computer.level
        };
        let order = match cx.request_job(&computer.aim_job(&intel, game.shots_allowed(), level))? {
            Ok(Reply::Order(order)) if game.history().check(&order).is_ok() => {
                computer.apply_bias(order, &intel)
            }
            Err(Failure::NotLoaded) => {
                self.problem = Some(Problem::Failed(Failure::NotLoaded));
                return None;
            }
            _ => {
                self.problem = Some(Problem::NoShot);
                return None;
            }
        };
        if cx.is_running(pause) {
            return None;
        }
        self.watching = false;
        self.aims_simply = false;
        volley::fire_locally(session, &order, cx)
    }

    /// Returns the timer of the pause before the volley that follows this many others, and starts it if need be.
    fn pause_before(&mut self, volleys: usize, cx: &mut Context) -> Timer {
        if let Some((before, timer)) = self.pause
            && before == volleys
        {
            return timer;
        }
        let wait = if self.watching {
            WATCHING_MILLISECONDS
        } else {
            cx.pace().milliseconds()
        };
        let timer = cx.start_timer(wait);
        self.pause = Some((volleys, timer));
        timer
    }
}
