//! The module's exports, for www/post.js.

use wasm_bindgen::prelude::*;

use crate::frame::to_json;
use crate::{Input, Now, RelayPool};

#[wasm_bindgen(js_name = publicKey)]
pub fn public_key(signer: &str) -> String {
    crate::public_key(signer)
}

#[wasm_bindgen(js_name = encryptForLink)]
pub fn encrypt_for_link(secret: &str, signer: &str, text: &str) -> String {
    crate::seal(secret, signer, text)
}

/// The writer's key, then the text.
#[wasm_bindgen(js_name = decryptFromLink)]
pub fn decrypt_from_link(secret: &str, letter: &str) -> Option<String> {
    crate::open(secret, letter).map(|letter| letter.from + &letter.text)
}

#[wasm_bindgen]
pub fn qr(text: &str) -> Option<String> {
    crate::qr(text)
}

#[wasm_bindgen(js_name = RelayPool)]
#[derive(Default)]
pub struct WebRelayPool(RelayPool);

#[wasm_bindgen(js_class = RelayPool)]
impl WebRelayPool {
    #[wasm_bindgen(constructor)]
    pub fn new() -> WebRelayPool {
        WebRelayPool::default()
    }

    /// Takes an [`Input`] as JSON.
    pub fn tell(
        &mut self,
        input: &str,
        milliseconds: f64,
        unix_seconds: f64,
    ) -> Result<(), JsError> {
        let input: Input = serde_json::from_str(input)
            .map_err(|_| JsError::new("The postman cannot read this"))?;
        self.0.tell(input, now(milliseconds, unix_seconds));
        Ok(())
    }

    /// Gives a list of [`crate::Output`] as JSON.
    pub fn poll(&mut self, milliseconds: f64, unix_seconds: f64) -> String {
        to_json(&self.0.poll(now(milliseconds, unix_seconds)))
    }
}

fn now(milliseconds: f64, unix_seconds: f64) -> Now {
    Now {
        milliseconds: milliseconds as u64,
        unix_seconds: unix_seconds as u64,
    }
}
