//! Where the focus goes. It is never lost, and it never opens an on-screen keyboard unasked.

use std::cell::Cell;

use battleship::app::markup::Id;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlInputElement};

use super::dom::{self, by_id, by_name, find, is_displayed};

thread_local! {
    /// Whether the last input came from a finger, once there has been any.
    static TOUCH: Cell<Option<bool>> = const { Cell::new(None) };
}

pub fn note_input(is_touch: bool) {
    TOUCH.set(Some(is_touch));
}

/// Returns whether the player is using a finger. Before their first input, it goes by the kind of device.
pub fn by_touch() -> bool {
    TOUCH.get().unwrap_or_else(is_touch_device)
}

/// Returns whether the focus on a text box may open an on-screen keyboard.
///
/// On a phone it does so whatever the last input was. That may have been a key of the on-screen keyboard itself, or a
/// click from a mouse or an assistive tool.
fn has_screen_keyboard() -> bool {
    by_touch() || is_touch_device()
}

fn is_touch_device() -> bool {
    match dom::window().match_media("(pointer: coarse)") {
        Ok(Some(query)) => query.matches(),
        _ => false,
    }
}

/// Scrolls to the top and focuses the screen's main control, unless a dialog is open.
pub fn focus_default(id: Id) {
    if dom::is_dialog_open() {
        return;
    }
    let keeps_scroll = by_touch() || TOUCH.get().is_none() || dom::is_framed();
    let options = FocusOptions::new();
    options.set_prevent_scroll(keeps_scroll);
    if by_touch() {
        // Before the first touch a browser would draw the ring, which on a cell looks like a shot.
        options.set_focus_visible(false);
    }
    scroll_to_top();
    let _ = dom::html(&focus_target(by_id(id))).focus_with_options(&options);
    // Android's Chrome scrolls all the same.
    if keeps_scroll {
        scroll_to_top();
    }
}

/// Returns the element that takes the focus for a screen's main control. For a board, that is its tab stop.
fn focus_target(element: Element) -> Element {
    // A text box would open the on-screen keyboard, so the enemy's board stands in for it.
    let tab_stop = if element.has_attribute("data-enter") && has_screen_keyboard() {
        find(&by_id(Id::TargetBoard), "[tabindex='0']")
    } else {
        find(&element, "[tabindex='0']")
    };
    tab_stop.unwrap_or(element)
}

fn scroll_to_top() {
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Focuses the default element if what had the focus before the page was drawn has gone, and nothing has taken its place.
pub fn restore_if_lost(focused_before: Option<Element>, default: Id) {
    let body = dom::body();
    if focused_before.as_ref() == Some(&body) {
        return;
    }
    let focused = dom::document().active_element();
    if !focused.is_some_and(|element| element != body && is_displayed(&element)) {
        focus_default(default);
    }
}

/// Empties the text boxes for cells. If a box's own button has the focus, the box takes it back.
pub fn clear_boxes() {
    for field in boxes() {
        field.set_value("");
    }
    if !has_screen_keyboard()
        && let Some(button) = dom::document().active_element()
        && let Some(id) = button.get_attribute("data-box")
    {
        dom::focus(&by_name(&id));
    }
}

/// Selects the text in the box, so that typing replaces it.
pub fn select_box() {
    for field in boxes() {
        let would_open_keyboard = has_screen_keyboard() && field.value().is_empty();
        if is_displayed(&field) && !would_open_keyboard {
            dom::focus(&field);
            field.select();
        }
    }
}

pub fn box_in_view() -> Option<HtmlInputElement> {
    boxes().into_iter().find(|field| is_displayed(field))
}

/// Returns the text boxes in which a cell's name is typed.
fn boxes() -> [HtmlInputElement; 2] {
    [Id::Shot, Id::AdvisorBox].map(|id| by_id(id).unchecked_into())
}
