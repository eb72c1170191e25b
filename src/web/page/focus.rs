//! Where the focus goes. It is never lost, and it never opens an on-screen keyboard unasked.

use battleship::app::markup::Id;
use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlInputElement};

use super::dom::{self, attribute, by_id, by_name, find, is_displayed};

thread_local! {
    /// Whether the last input came from a finger, once there has been any.
    static TOUCH: Cell<Option<bool>> = const { Cell::new(None) };
}

pub fn note_input(touch: bool) {
    TOUCH.set(Some(touch));
}

pub fn by_touch() -> bool {
    let coarse = || {
        dom::window()
            .match_media("(pointer: coarse)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches())
    };
    TOUCH.get().unwrap_or_else(coarse)
}

pub fn go_home(home: Id) {
    if find(&dom::body(), "dialog[open]").is_some() {
        return;
    }
    let home = by_id(home);
    let board = if home.has_attribute("data-enter") && by_touch() {
        by_id(Id::TargetBoard)
    } else {
        home.clone()
    };
    let instead = find(&board, "[tabindex='0']");
    let options = FocusOptions::new();
    let stays = by_touch() || TOUCH.get().is_none() || super::is_framed();
    options.set_prevent_scroll(stays);
    if by_touch() {
        // Before the first touch a browser would draw the ring, which on a cell looks like a shot.
        options.set_focus_visible(false);
    }
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    let _ = dom::html(instead.as_ref().unwrap_or(&home)).focus_with_options(&options);
    // Android's Chrome scrolls all the same.
    if stays {
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Goes home if what had the focus before the page was drawn has gone, and nothing has taken its place.
pub fn rescue(before: Option<Element>, home: Id) {
    let body = Some(dom::body());
    let holds_focus =
        |element: &Option<Element>| *element != body && element.as_ref().is_some_and(is_displayed);
    if before != body && !holds_focus(&dom::document().active_element()) {
        go_home(home);
    }
}

pub fn clear_boxes() {
    for field in boxes() {
        field.set_value("");
    }
    let pressed = dom::document()
        .active_element()
        .map(|button| attribute(&button, "data-box"));
    if let Some(id) = pressed.filter(|id| !id.is_empty() && !by_touch()) {
        let _ = dom::html(&by_name(&id)).focus();
    }
}

pub fn select_box() {
    for field in boxes()
        .iter()
        .filter(|field| is_displayed(field) && !(by_touch() && field.value().is_empty()))
    {
        let _ = field.focus();
        field.select();
    }
}

pub fn box_in_view() -> Option<HtmlInputElement> {
    boxes().into_iter().find(|field| is_displayed(field))
}

fn boxes() -> [HtmlInputElement; 2] {
    [Id::Shot, Id::AdvisorBox].map(|id| by_id(id).unchecked_into())
}
