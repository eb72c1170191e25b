//! A stand-in for a browser profile: its storage, and the opening of tabs.

use super::{Page, SITE};
use crate::transport::FakeTransport;
use battleship::app::game::{Moment, Session, parse_date};
use battleship::app::language::{Language, Words};
use battleship::app::saved::{Document, Storage, StorageError, game_name};
use battleship::app::{App, Environment};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct BrowserState {
    pub items: BTreeMap<String, String>,
    pub quota: Option<usize>,
    pub blocked: bool,
    pub offline: bool,
    pub framed: bool,
    /// Whether the browser has no notifications, as in a tab of iOS.
    pub cannot_notify: bool,
    /// Whether the engine's slowest jobs get a made-up answer, for tests that are not about them.
    pub has_quick_engine: bool,
    pub reads: usize,
    /// The items as each removal of a game left them, which another tab may see.
    pub after_removals: Vec<BTreeMap<String, String>>,
    pub launches: u32,
}

impl BrowserState {
    pub fn used(&self) -> usize {
        self.items
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum()
    }
}

/// One browser profile, which its tabs share.
#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<BrowserState>>);

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow_mut().reads += 1;
        self.0.borrow().items.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut state = self.0.borrow_mut();
        let freed = state.items.get(key).map_or(0, |old| key.len() + old.len());
        if state.blocked {
            return Err(StorageError::Blocked);
        } else if state
            .quota
            .is_some_and(|quota| state.used() - freed + key.len() + text.len() > quota)
        {
            return Err(StorageError::Full);
        }
        state.items.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        let state = &mut *self.0.borrow_mut();
        if state.items.remove(key).is_some() && key.contains(".game.") {
            state.after_removals.push(state.items.clone());
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }
}

impl Browser {
    pub fn open(&self, link: &str) -> Page {
        self.open_on(link, "2026-12-25", "en-GB")
    }

    pub fn open_on(&self, link: &str, date: &str, language: &str) -> Page {
        // Each visit is seven weeks after the last.
        let milliseconds = u64::from(self.0.borrow().launches + 1) << 32;
        self.launch(
            link,
            Moment {
                milliseconds,
                date: parse_date(date).unwrap(),
            },
            language,
        )
    }

    pub fn open_at(&self, link: &str, now: Moment) -> Page {
        self.launch(link, now, "en")
    }

    fn launch(&self, link: &str, now: Moment, language: &str) -> Page {
        self.0.borrow_mut().launches += 1;
        let (launches, framed) = (self.0.borrow().launches, self.0.borrow().framed);
        let can_notify = !self.0.borrow().cannot_notify;
        let transport = FakeTransport::default();
        let (app, effects) = App::launch(
            Environment {
                transport: Box::new(transport.clone()),

                address: format!("{SITE}{link}"),
                framed,
                can_notify,
                languages: vec![language.into()],
                words: Words::new(Language::ENGLISH, Language::ENGLISH.catalogue()),
                secret: u128::from(launches).to_le_bytes(),
                now,
            },
            Box::new(self.clone()),
        );
        let mut page = Page {
            app,
            transport,
            browser: self.clone(),
            now,
            effects: Vec::new(),
            jobs: Vec::new(),
            worker_busy: false,
            asked: Vec::new(),
        };
        page.perform(effects);
        page
    }

    pub fn item(&self, name: &str) -> Option<String> {
        self.0
            .borrow()
            .items
            .get(&format!("battleship.{name}"))
            .cloned()
    }

    /// Returns a browser whose only stored game is this one.
    pub fn with_own_game(text: &str) -> Browser {
        let browser = Browser::default();
        let id = Session::from_json(text).unwrap().id;
        browser.put(&game_name(&id), text);
        browser.put("data.current", &format!(r#"{{"version":1,"id":"{id}"}}"#));
        browser
    }

    pub fn put(&self, name: &str, text: &str) {
        self.0
            .borrow_mut()
            .items
            .insert(format!("battleship.{name}"), text.into());
    }

    pub fn results(&self) -> usize {
        self.keys()
            .iter()
            .filter(|key| key.contains(".result."))
            .count()
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }
}
