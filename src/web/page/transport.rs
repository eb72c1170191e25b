//! The controller's transport: www/post.js, which is fetched for the first game with a distant friend.

use std::cell::RefCell;

use battleship::app::transport::{Channel, Delivery, LoadState, Transport, TransportEvent};
use battleship::app::{Event, Input};
use wasm_bindgen::prelude::*;

use super::files::Host;
use super::{dispatch, dom, send};

const KEY_DIGITS: usize = 64;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type NostrClient;

    #[wasm_bindgen(method, js_name = publicKey)]
    fn public_key(this: &NostrClient, signer: &str) -> String;
    #[wasm_bindgen(method, js_name = encryptForLink)]
    fn encrypt_for_link(this: &NostrClient, secret: &str, signer: &str, text: &str) -> String;
    #[wasm_bindgen(method, js_name = decryptFromLink)]
    fn decrypt_from_link(this: &NostrClient, secret: &str, sealed: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn qr(this: &NostrClient, text: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn relays(this: &NostrClient) -> String;
    #[wasm_bindgen(method)]
    fn watch(this: &NostrClient, channels: &str);
}

thread_local! {
    static POST: RefCell<Result<NostrClient, LoadState>> = const { RefCell::new(Err(LoadState::NotRequested)) };
}

pub struct NostrTransport(pub Host);

fn post() -> NostrClient {
    POST.with_borrow(|post| post.clone().expect("the transport is ready"))
}

impl Transport for NostrTransport {
    fn load_state(&self) -> LoadState {
        POST.with_borrow(|post| post.as_ref().err().copied().unwrap_or(LoadState::Ready))
    }

    fn load(&mut self) {
        if matches!(
            self.load_state(),
            LoadState::NotRequested | LoadState::Failed
        ) {
            POST.set(Err(LoadState::Loading));
            let settle = |post| {
                POST.set(post);
                dispatch(Event::Woken);
            };
            let loading = self.0.load_transport(&dom::callback(hear));
            dom::when_settled(
                &loading,
                move |post| settle(Ok(post.unchecked_into())),
                move |_| settle(Err(LoadState::Failed)),
            );
        }
    }

    fn public_key(&self, signer: &str) -> String {
        post().public_key(signer)
    }

    fn encrypt_for_link(&self, secret: &str, signer: &str, text: &str) -> String {
        post().encrypt_for_link(secret, signer, text)
    }

    fn decrypt_from_link(&self, secret: &str, sealed: &str) -> Option<(String, String)> {
        let letter = post().decrypt_from_link(secret, sealed)?;
        letter
            .split_at_checked(KEY_DIGITS)
            .map(|(from, text)| (from.into(), text.into()))
    }

    fn qr(&self, text: &str) -> Option<String> {
        post().qr(text)
    }

    fn relays(&self) -> Vec<String> {
        post().relays().split(',').map(String::from).collect()
    }

    fn watch(&mut self, channels: &[Channel]) {
        post().watch(&Channel::list_as_json(channels));
    }
}

/// The news comes as a list of four texts.
fn hear(news: JsValue) {
    let [kind, channel, from, text] = [0, 1, 2, 3].map(|at| {
        news.unchecked_ref::<js_sys::Array>()
            .get(at)
            .as_string()
            .unwrap_or_default()
    });
    send(Input::Transport(
        match (kind.as_str(), text.parse::<Delivery>().ok()) {
            ("lead", _) => TransportEvent::Lead(text == "true"),
            ("delivery", Some(reach)) => TransportEvent::Delivery(channel, reach),
            _ => TransportEvent::Message {
                channel,
                from,
                text,
            },
        },
    ));
}
