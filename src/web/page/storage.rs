//! `localStorage`, where even asking for it can throw.

use wasm_bindgen::prelude::*;
use web_sys::{DomException, StorageEvent};

use super::{dispatch, dom};
use battleship::app::Event;
use battleship::app::saved::{Storage, StorageError};

#[wasm_bindgen]
extern "C" {
    /// Throws outside a secure context.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

pub struct LocalStorage;

/// Asks the browser never to evict the saves. Whatever it answers, the Record says when it was last exported.
pub fn ask_to_persist() {
    if let Ok(asking) = persist() {
        dom::when_settled(&asking, drop, drop);
    }
}

pub fn listen() {
    dom::listen("storage", |event| {
        dispatch(Event::StorageChanged(
            event.unchecked_ref::<StorageEvent>().key(),
        ))
    });
}

fn local() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let storage = local().ok_or(StorageError::Blocked)?;
        storage.set_item(key, text).map_err(classify)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = local() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local() else {
            return Vec::new();
        };
        let keys = js_sys::Object::keys(&storage);
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}

fn classify(error: JsValue) -> StorageError {
    let exception = error.dyn_ref::<DomException>();
    if exception.is_some_and(|exception| exception.name() == "QuotaExceededError") {
        StorageError::Full
    } else {
        StorageError::Blocked
    }
}
