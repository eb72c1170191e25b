//! A stand-in for the transport and the relays. The real ones have their own tests, and the browser's join the two.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use battleship::app::transport::{Channel, Delivery, LoadState, Transport, TransportEvent};
use battleship::app::{Event, Input};
use battleship::encoding::sha256;

use crate::page::Page;

/// The latest message under each secret and key.
#[derive(Default)]
pub struct Relay(pub BTreeMap<(String, String), String>);

#[derive(Default)]
pub struct FakeTransportState {
    pub load_state: Option<LoadState>,
    pub watched: Vec<Channel>,
    /// The relay that the site lists, if it is not the usual one.
    pub site_relay: Option<&'static str>,
    /// Another tab sends.
    pub follows: bool,
    told: Vec<TransportEvent>,
}

#[derive(Clone, Default)]
pub struct FakeTransport(pub Rc<RefCell<FakeTransportState>>);

impl Transport for FakeTransport {
    fn load_state(&self) -> LoadState {
        self.0
            .borrow()
            .load_state
            .unwrap_or(LoadState::NotRequested)
    }

    fn load(&mut self) {
        self.0.borrow_mut().load_state = Some(LoadState::Loading);
    }

    fn public_key(&self, signer: &str) -> String {
        assert_eq!(self.load_state(), LoadState::Ready);
        sha256(signer)
    }

    fn encrypt_for_link(&self, secret: &str, signer: &str, text: &str) -> String {
        format!(
            "{secret}{}{}",
            self.public_key(signer),
            base16ct::lower::encode_string(text.as_bytes())
        )
    }

    fn decrypt_from_link(&self, secret: &str, sealed: &str) -> Option<(String, String)> {
        let (from, text) = sealed.strip_prefix(secret)?.split_at_checked(64)?;
        Some((
            from.into(),
            String::from_utf8(base16ct::lower::decode_vec(text).ok()?).ok()?,
        ))
    }

    fn qr(&self, text: &str) -> Option<String> {
        Some(format!("QR {text}"))
    }

    fn relays(&self) -> Vec<String> {
        let listed = self.0.borrow().site_relay.unwrap_or("wss://relay.example");
        vec![listed.into()]
    }

    fn watch(&mut self, channels: &[Channel]) {
        self.0.borrow_mut().watched = channels.to_vec();
    }
}

impl Page {
    pub fn hear(&mut self, news: TransportEvent) {
        self.dispatch(Event::Input(Input::Transport(news)));
    }

    /// Reads what is new, and then sends. With no relay, it learns that none is in reach.
    pub fn connect(&mut self, mut relay: Option<&mut Relay>) {
        let state = self.transport.0.clone();
        let leads = !state.borrow().follows;
        self.hear(TransportEvent::Lead(leads));
        let watched = state.borrow().watched.clone();
        for Channel { id, secret, .. } in watched {
            let messages = relay
                .iter()
                .flat_map(|relay| relay.0.clone())
                .filter(|((under, _), _)| *under == secret);
            let messages = messages.map(|((_, from), text)| TransportEvent::Message {
                channel: id.clone(),
                from,
                text,
                age: 0,
            });
            let reach = if relay.is_some() {
                Delivery::Delivered
            } else {
                Delivery::Unreachable
            };
            self.tell_once(messages.collect());
            self.hear(TransportEvent::Delivery(id, reach));
        }
        for Channel {
            id, secret, text, ..
        } in state.borrow().watched.clone()
        {
            if let (Some(relay), Some(text), true) = (&mut relay, text, leads) {
                relay.0.insert((secret, id), text);
            }
        }
    }

    fn tell_once(&mut self, mut messages: Vec<TransportEvent>) {
        messages.retain(|message| !self.transport.0.borrow().told.contains(message));
        self.transport.0.borrow_mut().told.extend(messages.clone());
        messages.into_iter().for_each(|message| self.hear(message));
    }
}
