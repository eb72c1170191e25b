//! Timers, which the page runs for the modes.

use super::Context;
use crate::app::effect::{Effect, Timer};

impl Context {
    /// Starts a timer. One of no length has ended at once.
    pub fn start_timer(&mut self, milliseconds: u32) -> Timer {
        self.timers_started += 1;
        let timer = Timer(self.timers_started);
        if milliseconds > 0 {
            self.running_timers.push(timer);
            self.effect(Effect::Wait {
                timer,
                milliseconds,
            });
        }
        timer
    }

    pub fn is_running(&self, timer: Timer) -> bool {
        self.running_timers.contains(&timer)
    }

    pub fn end_timer(&mut self, timer: Timer) {
        self.running_timers.retain(|&running| running != timer);
    }
}
