//! The computer's moves, which wait for the engine and for its pause.

use super::own::memory_for;
use super::volley;
use crate::app::game::{Origin, Other, Seat, Session, Stage};
use crate::app::job::{Failure, Job, Reply};
use crate::app::mode::Outcome;
use crate::app::{Context, Timer};
use crate::model::{Order, Side};

/// A tab that only watches leaves the computer's move this long to the tab being played.
const WATCHING_MILLISECONDS: u32 = 3_000;

#[derive(Default)]
pub struct ComputersTurn {
    /// The admiral's hiding, which is put together once since that replays the player's earlier games.
    hiding: Option<Job>,
    /// Why the computer cannot go on.
    pub failure: Option<Failure>,
    /// The pause before the volley that follows so many others.
    pause: Option<(usize, Timer)>,
    /// Another tab made the last move, and will most likely make the computer's too.
    watching: bool,
}

impl ComputersTurn {
    pub fn watching() -> ComputersTurn {
        ComputersTurn { watching: true, ..ComputersTurn::default() }
    }

    pub fn stop_watching(&mut self) {
        self.watching = false;
    }

    pub fn hide_fleet(&mut self, session: &mut Session, cx: &mut Context) {
        self.failure = None;
        let Some(seed) = session.awaited_fleet() else { return };
        let job = self.hiding.get_or_insert_with(|| {
            let hunts = memory_for(&session.setup, session.origin == Origin::Seed, cx).hunts;
            Job::Hide { rules: session.rules().for_fleet(Side::Second), seed, hunts }
        });
        match (cx.ask(job), &mut session.stage) {
            (Some(Ok(Reply::Fleet(fleet))), Stage::Placing(placing)) => placing.other = Other::Hidden(fleet),
            (Some(Err(error)), _) => self.failure = Some(error),
            _ => {}
        }
    }

    /// Fires a volley, once both the engine's reply and the end of the pause are in.
    pub fn fire(&mut self, session: &mut Session, cx: &mut Context) -> Option<Outcome> {
        let game = session.game().filter(|game| game.winner().is_none())?;
        let Seat::Computer(computer) = &session.seats[game.turn()] else { return None };
        let (intel, volleys) = (game.intel(game.turn()), game.volleys().len());
        let any_open_cell = intel.unfired().iter().take(1).collect();
        self.pause.take_if(|(before, _)| *before != volleys);
        let wait = if self.watching { WATCHING_MILLISECONDS } else { cx.settings.pace.milliseconds() };
        let (_, pause) = *self.pause.get_or_insert_with(|| (volleys, cx.start_timer(wait)));
        let order = match cx.ask(&computer.question(&intel, game.shots_allowed()))? {
            Err(Failure::OutOfReach) => {
                self.failure = Some(Failure::OutOfReach);
                return None;
            }
            _ if cx.is_running(pause) => return None,
            Ok(Reply::Order(order)) if order != Order::Shots(Vec::new()) => computer.by_habit(order, &intel),
            // Should the engine ever have no shot, that is better than a game that cannot go on.
            _ => Order::Shots(any_open_cell),
        };
        self.watching = false;
        volley::fire(session, &order, cx)
    }
}
