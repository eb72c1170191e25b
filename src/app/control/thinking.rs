//! Everything that waits for the engine or a timer. After each action, whatever is still missing is asked for.

use super::starting::memory_for;
use crate::app::job::{Job, read_chances};
use crate::app::language::msg;
use crate::app::saved::spelling;
use crate::app::state::{Opponent, Origin, Other, Phase, Stage};
use crate::app::ui::{Dialog, Pause, View};
use crate::app::{App, Effect};
use crate::engine::Aiming;
use crate::engine::coach::Chances;
use crate::model::{Intel, Side};

/// A tab that only watches leaves the computer's move this long to the tab being played.
const WATCHING_MILLISECONDS: u32 = 3_000;
/// Long enough for the last shot to be drawn before the record is read.
const RECORD_MILLISECONDS: u32 = 30;
const PAR_TRIES: u32 = 10;

impl App {
    /// In order of urgency, since the worker takes one job at a time.
    pub(in crate::app) fn advance(&mut self) {
        self.hide_admirals_fleet();
        while self.play_computer().is_some() {}
        if let Some(intel) = self.viewers_intel().filter(|_| self.ui.hint_wanted || self.session.heat) {
            self.ask(&Job::odds(&intel));
        }
        self.advance_advisor();
        while self.judge_next_volley().is_some() {}
        self.work_out_par();
        self.read_record_if_wanted();
    }

    pub(in crate::app) fn elapse(&mut self, timer: u32) {
        self.ui.flash.take_if(|(_, ending)| *ending == timer);
        if let Some(pause) = &mut self.ui.pause {
            pause.timer.take_if(|ending| *ending == timer);
        }
        if self.ui.record_timer.take_if(|ending| *ending == timer).is_some() {
            self.store.record();
        }
    }

    /// The odds of a position, if the engine has answered.
    pub(in crate::app) fn chances(&self, intel: &Intel) -> Option<Chances> {
        read_chances(intel.rules(), self.thinker.reply(&Job::odds(intel))?)
    }

    pub(super) fn start_timer(&mut self, milliseconds: u32) -> u32 {
        self.ui.timers_started += 1;
        self.effects.push(Effect::Wait { timer: self.ui.timers_started, milliseconds });
        self.ui.timers_started
    }

    /// The reply, if it is known. If not, the job is started as soon as the worker is free.
    pub(super) fn ask(&mut self, job: &Job) -> Option<String> {
        let reply = self.thinker.reply(job).map(String::from);
        if reply.is_none() && self.thinker.start(job) {
            self.effects.push(Effect::Think(job.0.clone()));
        }
        reply
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.session.game_to_fire_in().is_some() {
            (self.ui.hint_wanted, self.session.assisted) = (true, true);
            self.ui.spoken.clear();
        }
    }

    pub(super) fn toggle_heat(&mut self) {
        if self.session.phase() == Phase::Playing {
            (self.session.heat, self.session.assisted) = (!self.session.heat, true);
            if self.session.heat {
                self.tell(self.words.get(msg::HEAT_ON));
            }
        }
    }

    fn hide_admirals_fleet(&mut self) -> Option<()> {
        let (seed, setup) = (self.session.awaited_fleet()?, self.session.setup.clone());
        let learns = self.session.origin == Origin::Chance;
        let hunts = if learns { memory_for(&setup, &self.settings, &mut self.store).hunts } else { Vec::new() };
        let reply = self.ask(&Job::hide(&setup.rules, seed, &hunts))?;
        let Stage::Placing(placing) = &mut self.session.stage else { return None };
        placing.other = Other::Hidden(spelling::read_fleet(&setup.rules, &reply)?);
        std::mem::take(&mut self.ui.start_wanted).then(|| self.confirm_fleet())
    }

    /// Fires once both the engine's reply and the end of the pause are in.
    fn play_computer(&mut self) -> Option<()> {
        let Opponent::Computer(level) = self.session.setup.opponent else { return None };
        let game = self.session.game().filter(|game| game.turn() == Side::Second && game.winner().is_none())?;
        let (intel, volleys_before) = (game.intel(Side::Second), game.volleys().len());
        let aiming = Aiming::new(level, self.session.aim_seed);
        let job = Job::aim(&intel, &Aiming { count: game.shots_allowed(), past: &self.session.past, ..aiming });
        if self.ui.pause.as_ref().is_none_or(|pause| pause.volleys_before != volleys_before) {
            let wait = if self.ui.following { WATCHING_MILLISECONDS } else { self.settings.pace.milliseconds() };
            self.ui.pause = Some(Pause { volleys_before, timer: (wait > 0).then(|| self.start_timer(wait)) });
        }
        let reply = self.ask(&job)?;
        self.ui.pause.take_if(|pause| pause.timer.is_none())?;
        let cells = spelling::read_cells(intel.rules(), &reply).filter(|cells| !cells.is_empty());
        self.ui.following = false;
        // Should the engine ever have no shot, any open cell is better than a game that cannot go on.
        self.fire(&cells.unwrap_or_else(|| intel.unfired().iter().take(1).collect()));
        (self.session.game()?.volleys().len() > volleys_before).then_some(())
    }

    fn judge_next_volley(&mut self) -> Option<()> {
        let View::Review(review) = &self.ui.view else { return None };
        let (side, volley) = review.unjudged()?;
        let intel = review.intel(side, volley);
        let chances = read_chances(intel.rules(), &self.ask(&Job::odds(&intel))?)?;
        let View::Review(review) = &mut self.ui.view else { return None };
        review.judge(side, volley, chances);
        Some(())
    }

    fn work_out_par(&mut self) -> Option<()> {
        let (Origin::Daily(_), None) = (self.session.origin, self.session.par) else { return None };
        let fleet = self.session.game()?.fleet(Side::Second)?.clone();
        let mut shots = 0;
        for seed in 0..PAR_TRIES {
            shots += self.ask(&Job::hunt(self.session.rules(), &fleet, seed))?.parse::<u32>().ok()?;
        }
        self.session.par = Some(shots * 10 / PAR_TRIES);
        self.record_result();
        Some(())
    }

    fn read_record_if_wanted(&mut self) {
        if matches!(self.ui.view, View::Record) || matches!(self.ui.dialog, Some(Dialog::Settings)) {
            self.store.record();
        } else if self.session.phase() == Phase::Over
            && self.store.record_if_read().is_none()
            && self.ui.record_timer.is_none()
        {
            self.ui.record_timer = Some(self.start_timer(RECORD_MILLISECONDS));
        }
    }
}
