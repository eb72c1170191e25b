//! Text that leaves or enters the page: the clipboard, a download, a chosen file, a catalogue.

use battleship::app::markup::Id;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlInputElement, Url};

use super::{dispatch, dom, send};
use battleship::app::backup::file::LARGEST_FILE;
use battleship::app::language::Language;
use battleship::app::{ChosenFile, Event, Input};

/// Long enough for the browser to have read the file that it is saving.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    /// From www/boot.js.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, js_name = fetchCatalogue)]
    fn fetch_catalogue(this: &Host, language: &str) -> Promise;

    #[wasm_bindgen(method, js_name = runJob)]
    pub fn run_job(this: &Host, queue: &str, json: &str) -> Promise;

    #[wasm_bindgen(method, js_name = loadTransport)]
    pub fn load_transport(this: &Host, on_event: &js_sys::Function) -> Promise;

    #[wasm_bindgen(method, js_name = askToNotify)]
    fn ask_to_notify(this: &Host) -> Promise;

    #[wasm_bindgen(method)]
    pub fn notify(this: &Host, text: &str);

    /// Gives `true` if the text went to the clipboard, and fails if it went nowhere.
    #[wasm_bindgen(method)]
    fn share(this: &Host, text: &str, by_sheet: bool) -> Promise;

    #[wasm_bindgen(method, js_name = tellHost)]
    pub fn tell_host(this: &Host, json: &str);

    /// Gives the site's public address, if it has one.
    #[wasm_bindgen(method, js_name = publicAddress)]
    fn public_address(this: &Host) -> Promise;
}

pub fn share(host: &Host, text: String, by_sheet: bool) {
    let confirm = |copied: JsValue| {
        if copied == true {
            send(Input::Copied);
        }
    };
    dom::when_settled(&host.share(&text, by_sheet), confirm, |_| {
        send(Input::ShareFailed(text));
        dom::by_id(Id::CopyText)
            .unchecked_ref::<HtmlInputElement>()
            .select();
    });
}

pub fn fetch_public_address(host: &Host) {
    let receive = |address: JsValue| {
        address
            .as_string()
            .into_iter()
            .map(Event::PublicAddress)
            .for_each(dispatch)
    };
    dom::when_settled(&host.public_address(), receive, drop);
}

pub fn ask_to_notify(host: &Host) {
    let answer = |permitted: JsValue| send(Input::NotifyPermission(permitted == true));
    dom::when_settled(&host.ask_to_notify(), answer, answer);
}

pub fn fetch_catalogue(host: &Host, language: Language) {
    // A failure brings an error in place of the text.
    let receive = move |text: JsValue| dispatch(Event::Catalogue(language, text.as_string()));
    dom::when_settled(&host.fetch_catalogue(language.code()), receive, receive);
}

pub fn download(name: &str, text: &str) {
    let file = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    let Ok(url) = file.and_then(|file| Url::create_object_url_with_blob(&file)) else {
        return;
    };
    let link = dom::append(&dom::body(), "a");
    dom::set(&link, "href", &url);
    dom::set(&link, "download", name);
    dom::html(&link).click();
    link.remove();
    dom::after(DOWNLOAD_MILLISECONDS, move || {
        drop(Url::revoke_object_url(&url))
    });
}

pub fn import(chooser: &HtmlInputElement) {
    let Some(file) = chooser.files().and_then(|files| files.item(0)) else {
        return;
    };
    // So that choosing the same file again is a change too.
    chooser.set_value("");
    if file.size() > LARGEST_FILE as f64 {
        return send(Input::File(ChosenFile::TooLarge));
    }
    let read = |bytes: JsValue| {
        send(Input::File(ChosenFile::Bytes(
            Uint8Array::new(&bytes).to_vec(),
        )))
    };
    dom::when_settled(&file.array_buffer(), read, |_| {
        send(Input::File(ChosenFile::Unreadable))
    });
}
