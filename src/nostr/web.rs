//! The exports of this crate's WebAssembly module. www/nostr.js calls them.

use wasm_bindgen::prelude::*;

use crate::frame::to_json;
use crate::{Input, Now, RelayPool};

#[wasm_bindgen(js_name = publicKey)]
pub fn public_key(signer: &str) -> String {
    crate::public_key(signer)
}

#[wasm_bindgen(js_name = encryptForLink)]
pub fn encrypt_for_link(secret: &str, signer: &str, text: &str) -> String {
    crate::encrypt_for_link(secret, signer, text)
}

/// Returns one string: the sender's public key (64 hex digits), followed by the text.
#[wasm_bindgen(js_name = decryptFromLink)]
pub fn decrypt_from_link(secret: &str, encrypted: &str) -> Option<String> {
    let message = crate::decrypt_from_link(secret, encrypted)?;
    Some(message.from + &message.text)
}

/// Returns the text's QR code as an SVG path.
#[wasm_bindgen]
pub fn qr(text: &str) -> Option<String> {
    crate::qr_svg_path(text)
}

/// A [`RelayPool`] whose inputs and outputs are JSON.
#[wasm_bindgen(js_name = RelayPool)]
#[derive(Default)]
pub struct WebRelayPool(RelayPool);

#[wasm_bindgen(js_class = RelayPool)]
impl WebRelayPool {
    #[wasm_bindgen(constructor)]
    pub fn new() -> WebRelayPool {
        WebRelayPool::default()
    }

    /// Passes an [`Input`], given as JSON, to [`RelayPool::handle`].
    pub fn tell(
        &mut self,
        input: &str,
        milliseconds: f64,
        unix_seconds: f64,
    ) -> Result<(), JsError> {
        let input: Input = serde_json::from_str(input)
            .map_err(|_| JsError::new("The relay pool cannot read this input"))?;
        self.0.handle(input, now(milliseconds, unix_seconds));
        Ok(())
    }

    /// Returns the outputs of [`RelayPool::poll`] as a JSON array.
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
