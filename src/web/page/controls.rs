//! Buttons, form controls and dialogs.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::dom::{self, attribute, by_id, by_name, target};
use super::{files, send};
use battleship::app::Input;
use battleship::app::markup::{self, Action};

pub fn listen() {
    // A control raises both or, under some assistive tools, only one. Setting a value twice does no harm.
    dom::listen("input", changed);
    dom::listen("change", |event| match target(event, "#import") {
        Some(chooser) => files::import(chooser.unchecked_ref()),
        None => changed(event),
    });
    dom::listen("cancel", |event| {
        if target(event, "dialog").is_some() && event.cancelable() {
            event.prevent_default();
            run(Action::Close);
        }
    });
    // The browser may close a dialog without asking.
    dom::listen("close", |event| {
        if target(event, "dialog").is_some_and(|dialog| {
            dialog.has_attribute("data-wanted") && !dialog.has_attribute("open")
        }) {
            run(Action::Close);
        }
    });
}

/// A button sends its own value, or the text of the box that it names.
pub fn press(button: &Element) {
    let value = button
        .get_attribute("data-box")
        .map_or_else(|| attribute(button, "value"), |id| value(&by_name(&id)));
    run_named(&attribute(button, "data-action"), value);
}

pub fn run(action: Action) {
    send(Input::Press(action, String::new()));
}

/// Sends the action that an attribute of index.html names.
pub fn run_named(name: &str, value: String) {
    if let Some(action) = markup::parse(name) {
        send(Input::Press(action, value));
    }
}

pub fn value(control: &Element) -> String {
    let input: &HtmlInputElement = control.unchecked_ref();
    if attribute(control, "type") == "checkbox" {
        input.checked().to_string()
    } else {
        input.value()
    }
}

fn changed(event: &Event) {
    let Some(control) = target(event, "input:not([type=file], #shot), select") else {
        return;
    };
    let id = attribute(
        &control,
        if attribute(&control, "type") == "radio" {
            "name"
        } else {
            "id"
        },
    );
    if let Some(id) = markup::parse(&id) {
        send(Input::Set(id, value(&control)));
    }
}
