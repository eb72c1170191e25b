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

pub struct Local;

/// Whatever the answer, the Record says when it was last exported.
pub fn ask_to_keep() {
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

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        local()
            .ok_or(StorageError::Blocked)?
            .set_item(key, text)
            .map_err(|error| {
                let full = error
                    .dyn_ref::<DomException>()
                    .is_some_and(|error| error.name() == "QuotaExceededError");
                if full {
                    StorageError::Full
                } else {
                    StorageError::Blocked
                }
            })
    }

    fn remove(&mut self, key: &str) {
        let _ = local().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        local()
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage))
            .filter_map(|key| key.as_string())
            .collect()
    }
}
