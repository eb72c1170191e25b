//! Text that leaves or enters the page: the clipboard, a download, a chosen file, a catalogue.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlInputElement, Url};

use super::{dispatch, dom, send};
use battleship::app::language::Language;
use battleship::app::saved::export::{self, ImportError, LARGEST_FILE};
use battleship::app::{Event, Input, Named};

/// Long enough for the browser to have read the file that it is saving.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    /// From www/boot.js.
    #[derive(Clone)]
    pub type Fetcher;

    #[wasm_bindgen(method)]
    fn catalogue(this: &Fetcher, language: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn think(this: &Fetcher, question: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn views(this: &Fetcher) -> Promise;

    #[wasm_bindgen(method)]
    pub fn post(this: &Fetcher, on_news: &js_sys::Function) -> Promise;

    #[wasm_bindgen(method, js_name = askToNotify)]
    fn ask_to_notify(this: &Fetcher) -> Promise;

    #[wasm_bindgen(method)]
    pub fn notify(this: &Fetcher, text: &str);

    /// Gives `true` if the text went to the clipboard, and fails if it went nowhere.
    #[wasm_bindgen(method)]
    fn share(this: &Fetcher, text: &str, by_sheet: bool) -> Promise;

    #[wasm_bindgen(method, js_name = tellHost)]
    pub fn tell_host(this: &Fetcher, json: &str);

    /// Gives the site's public address, if it has one.
    #[wasm_bindgen(method, js_name = publicAddress)]
    fn public_address(this: &Fetcher) -> Promise;
}

pub fn share(fetcher: &Fetcher, text: String, by_sheet: bool) {
    let confirm = |copied: JsValue| {
        if copied == true {
            send(Input::Copied);
        }
    };
    dom::when_settled(&fetcher.share(&text, by_sheet), confirm, |_| {
        send(Input::Press("show-text".into(), text));
        dom::by_id("copy-text").unchecked_ref::<HtmlInputElement>().select();
    });
}

pub fn fetch_public_address(fetcher: &Fetcher) {
    let receive = |address: JsValue| address.as_string().into_iter().map(Event::PublicAddress).for_each(dispatch);
    dom::when_settled(&fetcher.public_address(), receive, drop);
}

pub fn ask_to_notify(fetcher: &Fetcher) {
    let answer = |permitted: JsValue| send(Input::Press("notify-permitted".into(), (permitted == true).to_string()));
    dom::when_settled(&fetcher.ask_to_notify(), answer, answer);
}

pub fn fetch_views(fetcher: &Fetcher) {
    dom::when_settled(&fetcher.views(), |_| dispatch(Event::Views(true)), |_| dispatch(Event::Views(false)));
}

pub fn fetch_catalogue(fetcher: &Fetcher, language: Language) {
    // A failure brings an error in place of the text.
    let receive = move |text: JsValue| dispatch(Event::Catalogue(language, text.as_string()));
    dom::when_settled(&fetcher.catalogue(language.name()), receive, receive);
}

pub fn download(name: &str, text: &str) {
    let file = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    let Ok(url) = file.and_then(|file| Url::create_object_url_with_blob(&file)) else { return };
    let link = dom::append(&dom::body(), "a");
    dom::set(&link, "href", &url);
    dom::set(&link, "download", name);
    dom::html(&link).click();
    link.remove();
    dom::after(DOWNLOAD_MILLISECONDS, move || drop(Url::revoke_object_url(&url)));
}

pub fn import(chooser: &HtmlInputElement) {
    let Some(file) = chooser.files().and_then(|files| files.item(0)) else { return };
    // So that choosing the same file again is a change too.
    chooser.set_value("");
    if file.size() > LARGEST_FILE as f64 {
        return send(Input::File(Err(ImportError::TooLarge)));
    }
    let read = |bytes: JsValue| send(Input::File(export::decode(Uint8Array::new(&bytes).to_vec())));
    dom::when_settled(&file.array_buffer(), read, |_| send(Input::File(Err(ImportError::Foreign))));
}
