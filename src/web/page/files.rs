//! Saves a file to the player's device, and reads one that they have chosen.

use battleship::app::backup::file::LARGEST_FILE;
use battleship::app::{ChosenFile, Input};
use js_sys::Uint8Array;
use web_sys::{Blob, HtmlInputElement, Url};

use super::{dom, send};

/// How long a download's address stays valid. The browser must have read the file by then.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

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
        let _ = Url::revoke_object_url(&url);
    });
}

/// Sends the controller the file that the player has chosen.
pub fn read_chosen(chooser: &HtmlInputElement) {
    let Some(file) = chooser.files().and_then(|files| files.item(0)) else {
        return;
    };
    // Choosing the same file again must count as a change too.
    chooser.set_value("");
    if file.size() > LARGEST_FILE as f64 {
        return send(Input::File(ChosenFile::TooLarge));
    }
    dom::when_settled(
        &file.array_buffer(),
        |buffer| {
            let bytes = Uint8Array::new(&buffer).to_vec();
            send(Input::File(ChosenFile::Bytes(bytes)));
        },
        |_| send(Input::File(ChosenFile::Unreadable)),
    );
}
