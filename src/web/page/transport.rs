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
    fn relays(this: &NostrClient) -> String;
    #[wasm_bindgen(method)]
    fn watch(this: &NostrClient, channels: &str);
}

enum CellState {
    NotRequested,
    Loading,
    Failed,
    Ready(NostrClient),
}

pub struct NostrTransport {
    host: Host,
    state: Rc<RefCell<CellState>>,
}

impl NostrTransport {
    pub fn new(host: Host) -> NostrTransport {
        let state = Rc::new(RefCell::new(CellState::NotRequested));
        NostrTransport { host, state }
    }

    fn client(&self) -> NostrClient {
        match &*self.state.borrow() {
            CellState::Ready(client) => client.clone(),
            _ => panic!("the transport is used before it has loaded"),
        }
    }
}

impl Transport for NostrTransport {
    fn load_state(&self) -> LoadState {
        match *self.state.borrow() {
            CellState::NotRequested => LoadState::NotRequested,
            CellState::Loading => LoadState::Loading,
            CellState::Failed => LoadState::Failed,
            CellState::Ready(_) => LoadState::Ready,
        }
    }

    fn load(&mut self) {
        if matches!(self.load_state(), LoadState::Loading | LoadState::Ready) {
            return;
        }
        self.state.replace(CellState::Loading);
        let state = Rc::clone(&self.state);
        let succeed = move |new_state| {
            state.replace(new_state);
            dispatch(Event::Woken);
        };
        let fail = succeed.clone();
        dom::when_settled(
            &self.host.load_transport(&dom::callback(receive)),
            move |client| succeed(CellState::Ready(client.unchecked_into())),
            move |_| fail(CellState::Failed),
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
        relays.split(',').map(String::from).collect()
    }

    fn watch(&mut self, channels: &[Channel]) {
        self.client().watch(&Channel::list_as_json(channels));
    }
}

/// Passes on an event of the client's, which is a list of strings: its kind, a channel, a sender, a text and an age.
fn receive(event: JsValue) {
    let fields: js_sys::Array = event.unchecked_into();
    let field = |index| fields.get(index).as_string().unwrap_or_default();
    let channel = field(1);
    let text = field(3);
    let event = match field(0).as_str() {
        "tick" => return dispatch(Event::Tick),
        "lead" => TransportEvent::Lead(text == "true"),
        "delivery" => {
            let Ok(delivery) = text.parse() else { return };
            TransportEvent::Delivery(channel, delivery)
        }
        _ => TransportEvent::Message {
            channel,
            from: field(2),
            text,
            age: field(4).parse().unwrap_or(0),
        },
    };
    send(Input::Transport(event));
}
