//! Short names for what the view asks of the DOM.

use battleship::app::markup::Id;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

pub fn by_id(id: Id) -> Element {
    by_name(id.as_ref())
}

/// Finds the element whose id an attribute gives.
pub fn by_name(id: &str) -> Element {
    document()
        .get_element_by_id(id)
        .unwrap_or_else(|| panic!("index.html has no #{id}"))
}

pub fn body() -> Element {
    document().body().expect("the page has a body").into()
}

pub fn is_framed() -> bool {
    window()
        .parent()
        .is_ok_and(|parent| parent != Some(window()))
}

pub fn is_dialog_open() -> bool {
    find(&body(), "dialog[open]").is_some()
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

pub fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = within.query_selector_all(selector) else {
        return Vec::new();
    };
    (0..nodes.length())
        .filter_map(|position| nodes.item(position))
        .map(JsCast::unchecked_into)
        .collect()
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// Returns the nearest element at or around the event's target that matches.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    closest(event.target()?.dyn_ref()?, selector)
}

/// Adds a child in the parent's own namespace, HTML or SVG.
pub fn append(parent: &Element, tag: &str) -> Element {
    let child = document()
        .create_element_ns(parent.namespace_uri().as_deref(), tag)
        .expect("a valid tag");
    let _ = parent.append_child(&child);
    child
}

/// Adds a deep copy of an element as the last child of `parent`.
pub fn append_copy(parent: &Element, original: &Element) -> Element {
    let copy = original
        .clone_node_with_deep(true)
        .expect("an element can be copied");
    let _ = parent.append_child(&copy);
    copy.unchecked_into()
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

pub fn set(element: &Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

pub fn unset(element: &Element, name: &str) {
    let _ = element.remove_attribute(name);
}

pub fn set_text(element: &Element, text: &str) {
    element.set_text_content(Some(text));
}

pub fn html(element: &Element) -> &HtmlElement {
    element.unchecked_ref()
}

pub fn focus(element: &Element) {
    let _ = html(element).focus();
}

pub fn is_displayed(element: &Element) -> bool {
    element.get_client_rects().length() > 0
}

/// Listens on the window, in the capture phase so that events which do not bubble are heard too.
pub fn listen(name: &str, handler: fn(&Event)) {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    let handler = callback(move |event| handler(event.unchecked_ref()));
    let _ = window()
        .add_event_listener_with_callback_and_add_event_listener_options(name, &handler, &options);
}

/// Returns a JavaScript function that lives as long as the page. It may be entered again, since drawing can raise events.
pub fn callback(handler: impl Fn(JsValue) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(JsValue)>::new(handler)
        .into_js_value()
        .unchecked_into()
}

/// Returns a JavaScript function that may be called once, and is then freed.
///
/// The handler is boxed so that all handlers share one copy of the code that wraps them.
fn once(handler: Box<dyn FnOnce(JsValue)>) -> js_sys::Function {
    Closure::once_into_js(handler).unchecked_into()
}

pub fn after(milliseconds: u32, work: impl FnOnce() + 'static) {
    let work = once(Box::new(|_| work()));
    let _ =
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&work, milliseconds as i32);
}

/// Calls `done` or `failed` when a promise settles. The functions of js-sys for this want closures that the caller keeps alive.
pub fn when_settled(
    promise: &js_sys::Promise,
    done: impl FnOnce(JsValue) + 'static,
    failed: impl FnOnce(JsValue) + 'static,
) {
    #[wasm_bindgen]
    extern "C" {
        type Thenable;

        #[wasm_bindgen(method)]
        fn then(this: &Thenable, done: &js_sys::Function, failed: &js_sys::Function);
    }
    promise
        .unchecked_ref::<Thenable>()
        .then(&once(Box::new(done)), &once(Box::new(failed)));
}
