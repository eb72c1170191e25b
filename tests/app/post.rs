//! A stand-in for the courier and the relays. The real ones have their own tests, and the browser's join the two.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use battleship::app::courier::{Courier, Mailbox, PostNews, Reach, Readiness};
use battleship::app::game::sha256;
use battleship::app::{Event, Input};

use crate::page::Page;

/// The latest letter under each secret and key.
#[derive(Default)]
pub struct Relay(pub BTreeMap<(String, String), String>);

#[derive(Default)]
pub struct Desk {
    pub readiness: Option<Readiness>,
    pub watched: Vec<Mailbox>,
    /// Another tab sends.
    pub follows: bool,
    told: Vec<PostNews>,
}

#[derive(Clone, Default)]
pub struct FakeCourier(pub Rc<RefCell<Desk>>);

impl Courier for FakeCourier {
    fn readiness(&self) -> Readiness {
        self.0.borrow().readiness.unwrap_or(Readiness::Unasked)
    }

    fn fetch(&mut self) {
        self.0.borrow_mut().readiness = Some(Readiness::Loading);
    }

    fn public_key(&self, signer: &str) -> String {
        assert_eq!(self.readiness(), Readiness::Ready);
        sha256(signer)
    }

    fn seal(&self, secret: &str, signer: &str, text: &str) -> String {
        format!("{secret}{}{}", self.public_key(signer), base16ct::lower::encode_string(text.as_bytes()))
    }

    fn open(&self, secret: &str, sealed: &str) -> Option<(String, String)> {
        let (from, text) = sealed.strip_prefix(secret)?.split_at_checked(64)?;
        Some((from.into(), String::from_utf8(base16ct::lower::decode_vec(text).ok()?).ok()?))
    }

    fn qr(&self, text: &str) -> Option<String> {
        Some(format!("QR {text}"))
    }

    fn relays(&self) -> Vec<String> {
        vec!["wss://relay.example".into()]
    }

    fn watch(&mut self, mailboxes: &[Mailbox]) {
        self.0.borrow_mut().watched = mailboxes.to_vec();
    }
}

impl Page {
    pub fn hear(&mut self, news: PostNews) {
        self.act(Event::Input(Input::Post(news)));
    }

    /// Reads what is new, and then sends. With no relay, it learns that none is in reach.
    pub fn connect(&mut self, mut relay: Option<&mut Relay>) {
        let desk = self.courier.0.clone();
        let leads = !desk.borrow().follows;
        self.hear(PostNews::Lead(leads));
        let watched = desk.borrow().watched.clone();
        for Mailbox { id, secret, .. } in watched {
            let letters = relay.iter().flat_map(|relay| relay.0.clone()).filter(|((under, _), _)| *under == secret);
            let letters = letters.map(|((_, from), text)| PostNews::Letter { mailbox: id.clone(), from, text });
            let reach = if relay.is_some() { Reach::Delivered } else { Reach::Unreachable };
            self.tell_once(letters.collect());
            self.hear(PostNews::Reach(id, reach));
        }
        for Mailbox { id, secret, text, .. } in desk.borrow().watched.clone() {
            if let (Some(relay), Some(text), true) = (&mut relay, text, leads) {
                relay.0.insert((secret, id), text);
            }
        }
    }

    fn tell_once(&mut self, mut letters: Vec<PostNews>) {
        letters.retain(|letter| !self.courier.0.borrow().told.contains(letter));
        self.courier.0.borrow_mut().told.extend(letters.clone());
        letters.into_iter().for_each(|letter| self.hear(letter));
    }
}
