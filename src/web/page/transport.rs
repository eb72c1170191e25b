//! The controller's transport: the Nostr client in www/nostr.js, which is loaded for the first online game.

use std::cell::RefCell;
use std::rc::Rc;

use battleship::app::transport::{Channel, LoadState, Transport, TransportEvent};
use battleship::app::{Event, Input};
use wasm_bindgen::prelude::*;

use super::host::Host;
use super::{dispatch, dom, send};

/// The length of a public key in hexadecimal digits.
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
    fn decrypt_from_link(this: &NostrClient, secret: &str, encrypted: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn qr(this: &NostrClient, text: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn relays(this: &NostrClient) -> js_sys::Array;
    #[wasm_bindgen(method)]
    fn watch(this: &NostrClient, channels: &str);

    /// A `ClientEvent` of www/nostr.js. Its `kind` says which of the other fields it has.
    type ClientEvent;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &ClientEvent) -> String;
    #[wasm_bindgen(method, getter, js_name = id)]
    fn channel(this: &ClientEvent) -> String;
    #[wasm_bindgen(method, getter, js_name = from)]
    fn sender(this: &ClientEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &ClientEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn age(this: &ClientEvent) -> f64;
    #[wasm_bindgen(method, getter)]
    fn status(this: &ClientEvent) -> String;
    #[wasm_bindgen(method, getter, js_name = isLeader)]
    fn is_leader(this: &ClientEvent) -> bool;
}

enum ClientState {
    NotRequested,
    Loading,
    Failed,
    Ready(NostrClient),
}

pub struct NostrTransport {
    host: Host,
    state: Rc<RefCell<ClientState>>,
}

impl NostrTransport {
    pub fn new(host: Host) -> NostrTransport {
        let state = Rc::new(RefCell::new(ClientState::NotRequested));
        NostrTransport { host, state }
    }

    fn client(&self) -> NostrClient {
        match &*self.state.borrow() {
            ClientState::Ready(client) => client.clone(),
            _ => panic!("the transport is used before it has loaded"),
        }
    }
}

impl Transport for NostrTransport {
    fn load_state(&self) -> LoadState {
        match *self.state.borrow() {
            ClientState::NotRequested => LoadState::NotRequested,
            ClientState::Loading => LoadState::Loading,
            ClientState::Failed => LoadState::Failed,
            ClientState::Ready(_) => LoadState::Ready,
        }
    }

    fn load(&mut self) {
        if matches!(self.load_state(), LoadState::Loading | LoadState::Ready) {
            return;
        }
        self.state.replace(ClientState::Loading);
        let state = Rc::clone(&self.state);
        let settle = move |new_state| {
            state.replace(new_state);
            dispatch(Event::Woken);
        };
        let settle_failed = settle.clone();
        dom::when_settled(
            &self.host.load_transport(&dom::callback(receive)),
            move |client| settle(ClientState::Ready(client.unchecked_into())),
            move |_| settle_failed(ClientState::Failed),
        );
    }

    fn public_key(&self, signer: &str) -> String {
        self.client().public_key(signer)
    }

    fn encrypt_for_link(&self, secret: &str, signer: &str, text: &str) -> String {
        self.client().encrypt_for_link(secret, signer, text)
    }

    fn decrypt_from_link(&self, secret: &str, encrypted: &str) -> Option<(String, String)> {
        let message = self.client().decrypt_from_link(secret, encrypted)?;
        let (from, text) = message.split_at_checked(KEY_DIGITS)?;
        Some((from.into(), text.into()))
    }

    fn qr(&self, text: &str) -> Option<String> {
        self.client().qr(text)
    }

    fn relays(&self) -> Vec<String> {
        let relays = self.client().relays();
        relays.iter().filter_map(|url| url.as_string()).collect()
    }

    fn watch(&mut self, channels: &[Channel]) {
        self.client().watch(&Channel::list_as_json(channels));
    }
}

/// Passes an event of the client's on to the controller.
fn receive(event: JsValue) {
    let event: ClientEvent = event.unchecked_into();
    let event = match event.kind().as_str() {
        "tick" => return dispatch(Event::Tick),
        "lead" => TransportEvent::Lead(event.is_leader()),
        "delivery" => {
            let Ok(delivery) = event.status().parse() else {
                return;
            };
            TransportEvent::Delivery(event.channel(), delivery)
        }
        "message" => TransportEvent::Message {
            channel: event.channel(),
            from: event.sender(),
            text: event.text(),
            age: event.age() as u64,
        },
        _ => return,
    };
    send(Input::Transport(event));
}
