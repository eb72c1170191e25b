//! The address bar and the browser's history.

use wasm_bindgen::JsValue;

use super::dom;

pub fn current() -> String {
    dom::window().location().href().unwrap_or_default()
}

/// Puts a screen's address in the address bar. An empty one leaves the bar as it is.
///
/// Each view that the player goes to is an entry in the history, so that the Back button retraces them. A frame shares
/// its host's history, and adds nothing to it.
pub fn show(address: &str, by_player: bool) {
    let current = current();
    if address.is_empty() || address == current {
        return;
    }
    let Ok(history) = dom::window().history() else {
        return;
    };
    // Browsers refuse changes that come too quickly. The next screen then tries again.
    let _ = if by_player && view_of(address) != view_of(&current) && !dom::is_framed() {
        history.push_state_with_url(&JsValue::NULL, "", Some(address))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(address))
    };
}

/// Returns the fragment without its value: `campaign` is the chart, and `campaign=` any mission.
fn view_of(address: &str) -> Option<&str> {
    let (_, fragment) = address.split_once('#')?;
    fragment.split_inclusive('=').next()
}
