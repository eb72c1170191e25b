//! Wakes the controller while a screen shows a running clock.

use std::cell::Cell;

use battleship::app::Event;

use super::{dispatch, dom};

/// This is how often a page that is not in front looks whether it is again.
const IDLE_MILLISECONDS: u32 = 1_000;

thread_local! {
    static IS_WAITING: Cell<bool> = const { Cell::new(false) };
}

/// Sends [`Event::Tick`] after this long, unless one is on its way. Only the window in front ticks, so that its clock
/// stands still while the player is elsewhere.
pub fn tick_after(milliseconds: u32) {
    if IS_WAITING.replace(true) {
        return;
    }
    dom::after(milliseconds, || {
        IS_WAITING.set(false);
        if dom::document().has_focus() == Ok(true) {
            dispatch(Event::Tick);
        } else {
            tick_after(IDLE_MILLISECONDS);
        }
    });
}
