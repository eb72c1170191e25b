//! Buttons, form controls and dialogs.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::dom::{self, attribute, by_name, target};
use super::{files, send};
use battleship::app::Input;
use battleship::app::markup::{self, Action};

pub fn listen() {
    // A control raises both or, under some assistive tools, only one. Setting a value twice does no harm.
    dom::listen("input", on_change);
    dom::listen("change", |event| match target(event, "#import") {
        Some(chooser) => files::read_chosen(chooser.unchecked_ref()),
        None => on_change(event),
    });
    // Typing then replaces the number. On a phone it is hard to delete the old one first.
    dom::listen("focusin", |event| {
        if let Some(field) = target(event, "input[type=number]") {
            field.unchecked_ref::<HtmlInputElement>().select();
        }
    });
    dom::listen("cancel", |event| {
        if target(event, "dialog").is_some() && event.cancelable() {
            event.prevent_default();
            run(Action::Close);
        }
    });
    // The browser may close a dialog without asking.
    dom::listen("close", |event| {
        if let Some(dialog) = target(event, "dialog")
            && dialog.has_attribute("data-wanted")
            && !dialog.has_attribute("open")
        {
            run(Action::Close);
        }
    });
}

/// Sends a button's action, with the text of the box that it names or else its own value.
pub fn press(button: &Element) {
    let value = match button.get_attribute("data-box") {
        Some(id) => value(&by_name(&id)),
        None => attribute(button, "value"),
    };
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

/// Returns a control's value. That of a checkbox is `true` or `false`.
pub fn value(control: &Element) -> String {
    let input: &HtmlInputElement = control.unchecked_ref();
    if attribute(control, "type") == "checkbox" {
        input.checked().to_string()
    } else {
        input.value()
    }
}

fn on_change(event: &Event) {
    let Some(control) = target(event, "input:not([type=file], #shot), select, textarea") else {
        return;
    };
    // A radio button's name is the id of its group.
    let id = if attribute(&control, "type") == "radio" {
        attribute(&control, "name")
    } else {
        control.id()
    };
    if let Some(id) = markup::parse(&id) {
        send(Input::Set(id, value(&control)));
    }
}
