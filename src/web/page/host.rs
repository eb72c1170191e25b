//! Calls the functions of www/host.js, and turns their answers into the controller's events.

use battleship::app::job::{self, Failure, Job};
use battleship::app::language::Language;
use battleship::app::markup::Id;
use battleship::app::{Event, Input};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement};

use super::{dispatch, dom, send};

#[wasm_bindgen]
extern "C" {
    /// The module www/host.js, which documents each function.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, js_name = fetchCatalogue)]
    fn js_fetch_catalogue(this: &Host, code: &str) -> Promise;

    #[wasm_bindgen(method, js_name = runJob)]
    fn js_run_job(this: &Host, queue: &str, json: &str) -> Promise;

    #[wasm_bindgen(method, js_name = share)]
    fn js_share(this: &Host, text: &str, use_share_sheet: bool) -> Promise;

    #[wasm_bindgen(method, js_name = askToNotify)]
    fn js_ask_to_notify(this: &Host) -> Promise;

    #[wasm_bindgen(method, js_name = publicAddress)]
    fn js_public_address(this: &Host) -> Promise;

    #[wasm_bindgen(method, js_name = loadTransport)]
    pub fn load_transport(this: &Host, on_event: &js_sys::Function) -> Promise;

    #[wasm_bindgen(method)]
    pub fn notify(this: &Host, text: &str, fragment: &str);

    #[wasm_bindgen(method)]
    pub fn animate(this: &Host, elements: Vec<Element>, pace: &str);

    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Host, milliseconds: u32);

    #[wasm_bindgen(method, js_name = canNotify)]
    pub fn can_notify(this: &Host) -> bool;

    #[wasm_bindgen(method, js_name = postToParent)]
    pub fn post_to_parent(this: &Host, json: &str);
}

impl Host {
    pub fn fetch_catalogue(&self, language: Language) {
        dom::when_settled(
            &self.js_fetch_catalogue(language.code()),
            move |text| dispatch(Event::Catalogue(language, text.as_string())),
            move |_| dispatch(Event::Catalogue(language, None)),
        );
    }

    /// Runs a quick job here, and sends any other to a worker, which has the whole engine.
    pub fn run_job(&self, job: Job) {
        let queue = job.queue();
        let finish = move |result| dispatch(Event::JobDone(queue, result));
        if let Some(result) = job.run_if_quick() {
            return dom::after(0, move || finish(result));
        }
        dom::when_settled(
            &self.js_run_job(queue.as_ref(), &job::to_json(&job)),
            move |bytes| finish(job::read_result(&js_sys::Uint8Array::new(&bytes).to_vec())),
            move |error| finish(Err(failure_of(&error))),
        );
    }

    /// Hands a text to the share sheet or the clipboard. Where there is neither, the player is shown it to copy.
    pub fn share(&self, text: String, use_share_sheet: bool) {
        dom::when_settled(
            &self.js_share(&text, use_share_sheet),
            |was_copied| {
                if was_copied == true {
                    send(Input::Copied);
                }
            },
            |_| {
                send(Input::ShareFailed(text));
                let field = dom::by_id(Id::CopyText);
                field.unchecked_ref::<HtmlInputElement>().select();
            },
        );
    }

    pub fn ask_to_notify(&self) {
        dom::when_settled(
            &self.js_ask_to_notify(),
            |is_allowed| send(Input::NotifyPermission(is_allowed == true)),
            |_| send(Input::NotifyPermission(false)),
        );
    }

    /// Tells the controller the site's public address, if it has one.
    pub fn fetch_public_address(&self) {
        let receive = |address: JsValue| {
            if let Some(address) = address.as_string() {
                dispatch(Event::PublicAddress(address));
            }
        };
        dom::when_settled(&self.js_public_address(), receive, drop);
    }
}

fn failure_of(error: &JsValue) -> Failure {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) if error.name() == "LoadError" => Failure::NotLoaded,
        _ => Failure::Crashed,
    }
}
