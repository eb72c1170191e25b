//! The address bar and the browser's history.
//!
//! Each view that the player goes to is an entry in the history, and so is each open dialog, so that the Back button
//! retraces them. An entry's state is its depth: the number of dialogs that are open over its view. A frame shares its
//! host's history, and adds nothing to it.
//!
//! A page cannot remove an entry, so that of a closed dialog stays ahead, and the Forward button stays enabled. If the
//! player goes there, the page changes nothing and steps back again.

use wasm_bindgen::JsValue;

use super::dom;

/// What the page must do after the browser has moved to another entry.
pub enum Navigation {
    Open(String),
    /// Close this many dialogs, which may be none.
    CloseDialogs(usize),
}

#[derive(Default)]
pub struct AddressBar {
    /// What the bar held after the last screen.
    address: String,
    /// Whether the page has asked to go back past the entries of closed dialogs. The browser does that a moment later.
    is_going_back: bool,
    /// The address in the entry of the dialog that closed last, while that entry lies ahead. The view's own address may
    /// have changed since.
    closed_dialog_address: Option<String>,
}

impl AddressBar {
    /// Makes the address bar and the history match a screen. An empty address leaves the bar as it is.
    pub fn show(&mut self, address: &str, open_dialogs: usize, by_player: bool) {
        if self.is_going_back {
            return;
        }
        // Browsers refuse changes that come too quickly. The next screen then tries again.
        let _ = self.update_history(address, open_dialogs, by_player);
        self.address = current();
    }

    /// Works out what a `popstate` event means.
    pub fn read_navigation(&mut self, open_dialogs: usize) -> Navigation {
        let was_going_back = std::mem::take(&mut self.is_going_back);
        let depth = current_depth();
        // An entry with no state is a new one, from a link or a typed address.
        if was_going_back && depth.is_some() {
            return Navigation::CloseDialogs(0);
        }
        let depth = depth.unwrap_or(0);
        let address = current();
        if depth > open_dialogs && self.closed_dialog_address.as_ref() == Some(&address) {
            return Navigation::CloseDialogs(0);
        }
        if address != self.address {
            self.closed_dialog_address = None;
            return Navigation::Open(address);
        }
        if depth < open_dialogs {
            self.closed_dialog_address = Some(address);
        }
        Navigation::CloseDialogs(open_dialogs.saturating_sub(depth))
    }

    fn update_history(
        &mut self,
        address: &str,
        open_dialogs: usize,
        by_player: bool,
    ) -> Result<(), JsValue> {
        let history = dom::window().history()?;
        let push = |depth: usize, url| history.push_state_with_url(&depth.into(), "", Some(url));
        let replace =
            |depth: usize, url| history.replace_state_with_url(&depth.into(), "", Some(url));

        let current = current();
        let address = if address.is_empty() {
            &current
        } else {
            address
        };
        let is_new_view = by_player && view_of(address) != view_of(&current) && !dom::is_framed();
        let wanted_depth = if dom::is_framed() { 0 } else { open_dialogs };
        let mut depth = current_depth().unwrap_or(0);

        // A view that was chosen in a dialog takes over that dialog's entry.
        let kept_depth = if is_new_view { 1 } else { wanted_depth };
        if depth > kept_depth {
            history.go_with_delta(kept_depth as i32 - depth as i32)?;
            self.is_going_back = true;
            self.closed_dialog_address = Some(current.clone());
            return Ok(());
        }
        if is_new_view || wanted_depth > depth {
            self.closed_dialog_address = None;
        }
        if is_new_view && depth == 0 {
            push(0, address)?;
        } else if is_new_view {
            depth = 0;
            replace(depth, address)?;
        } else if address != current || current_depth().is_none() {
            replace(depth, address)?;
        }
        for deeper in depth + 1..=wanted_depth {
            push(deeper, address)?;
        }
        Ok(())
    }
}

pub fn current() -> String {
    dom::window().location().href().unwrap_or_default()
}

/// Returns the depth of the current entry, or `None` if the page has not yet written to that entry.
fn current_depth() -> Option<usize> {
    let state = dom::window().history().ok()?.state().ok()?;
    Some(state.as_f64()? as usize)
}

/// Returns the part of an address that tells one view from another.
///
/// That is the fragment without its value: `campaign` is the chart, and `campaign=` any mission. Another try from a
/// reviewed shot is a view of its own, and so are a review's details.
fn view_of(address: &str) -> Option<&str> {
    let (_, fragment) = address.split_once('#')?;
    if fragment.contains("&try=") {
        return Some("try=");
    }
    if fragment.contains("&more") {
        return Some("more");
    }
    fragment.split_inclusive('=').next()
}
