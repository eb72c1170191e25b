//! All that a mode is lent: the words, the settings, the store, chance, the time, the engine and the effects.

use super::courier::{Courier, Reach, Readiness};
use super::game::{Entropy, Moment};
use super::job::{Failure, Job, Lane, Reply, Thinker, Thought};
use super::language::{Language, Speech, Words, msg};
use super::link::Link;
use super::mode::Outcome;
use super::preferences::Settings;
use super::saved::{self, Kept, Storage, Store};
use super::{Effect, Timer};
use crate::engine::coach::Chances;
use crate::model::{CellSet, Intel};

const SLOW_POST_MILLISECONDS: u32 = 1_500;

/// What the page knows when it opens.
pub struct Launch {
    /// The browser's storage.
    pub storage: Box<dyn Storage>,
    /// For games with distant friends.
    pub courier: Box<dyn Courier>,
    /// The whole address, with any link in it.
    pub address: String,
    /// Whether the code of the views is already in.
    pub has_views: bool,
    /// Whether the page is inside another.
    pub framed: bool,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// In the language that the player is expected to want. If that is wrong, the right one is asked for.
    pub words: Words,
    /// Fresh random bytes.
    pub secret: [u8; 16],
    /// The time.
    pub now: Moment,
}

pub struct Context {
    pub settings: Kept<Settings>,
    pub store: Store,
    pub courier: Box<dyn Courier>,
    /// Of the code that a first game does not need.
    pub views: Readiness,
    /// The id of the game at the table.
    pub at_table: String,
    pub entropy: Entropy,
    pub now: Moment,
    /// The page's address without a link.
    pub page: String,
    /// What the site's owner would have shared links begin with.
    pub public_page: Option<String>,
    pub framed: bool,
    /// By mailbox, each with a timer that runs while it is new.
    reaches: Vec<(String, Reach, Timer)>,
    speech: Speech,
    thinker: Thinker,
    timers_started: u32,
    running: Vec<Timer>,
    effects: Vec<Effect>,
    /// Until it has been asked for.
    lasting_storage: Option<Effect>,
}

impl Context {
    pub fn new(launch: Launch, link: &Link) -> Context {
        let mut store = Store::open(launch.storage);
        let mut cx = Context {
            settings: Kept::load(&mut store, saved::SETTINGS, Settings::default),
            store,
            courier: launch.courier,
            views: if launch.has_views { Readiness::Ready } else { Readiness::Unasked },
            at_table: String::new(),
            reaches: Vec::new(),
            entropy: Entropy::new(launch.secret, launch.now.milliseconds),
            now: launch.now,
            page: link.page.clone(),
            public_page: None,
            framed: launch.framed,
            speech: Speech::new(launch.words, Language::preferred(&launch.languages)),
            thinker: Thinker::default(),
            timers_started: 0,
            running: Vec::new(),
            effects: Vec::new(),
            lasting_storage: Some(Effect::KeepStorage),
        };
        cx.store.list_other_games();
        // The language decides a first visit's rules.
        if let Some(language) = link.language {
            cx.choose_language(language);
        }
        cx
    }

    pub fn catch_up(&mut self) {
        self.settings.catch_up(&mut self.store);
    }

    /// Saves the settings, and hands over the effects of this event.
    pub fn finish(&mut self) -> Vec<Effect> {
        self.effects.extend(self.speech.next_fetch(&self.settings).map(Effect::FetchCatalogue));
        self.settings.save(&mut self.store);
        std::mem::take(&mut self.effects)
    }

    /// Asks the browser not to erase what is stored. Some ask the player in turn, so it is done once in a visit.
    pub fn ask_for_lasting_storage(&mut self) {
        if let Some(effect) = self.lasting_storage.take() {
            self.effect(effect);
        }
    }

    pub fn fetch_views(&mut self) {
        if std::mem::replace(&mut self.views, Readiness::Loading) != Readiness::Loading {
            self.effect(Effect::FetchViews);
        }
    }

    pub fn effect(&mut self, effect: Effect) {
        // What is announced in the same breath is for the new reader, and must stay.
        let position = if effect == Effect::ClearAnnouncements { 0 } else { self.effects.len() };
        self.effects.insert(position, effect);
    }

    /// The page's address, with this fragment.
    pub fn link(&self, fragment: &str) -> String {
        format!("{}{fragment}", self.page)
    }

    /// The same, as others should open it.
    pub fn shared_link(&self, ending: &str) -> String {
        format!("{}{ending}", self.public_page.as_ref().unwrap_or(&self.page))
    }

    pub fn words(&self) -> &Words {
        &self.speech.words
    }

    /// The language that the page is in, or is about to be.
    pub fn language(&self) -> Language {
        self.speech.wanted(&self.settings)
    }

    pub fn choose_language(&mut self, language: Language) {
        self.speech.choose(language, &mut self.settings);
    }

    pub fn receive_catalogue(&mut self, language: Language, text: Option<String>) -> Outcome {
        match self.speech.receive(language, text, &mut self.settings) {
            Ok(()) => Outcome::default(),
            Err(_) => Outcome::refuse(self.words().get(msg::LANGUAGE_MISSING)),
        }
    }

    /// The cells that are shown as sure to be empty.
    pub fn shaded(&self, intel: &Intel) -> CellSet {
        if self.settings.shade_clear { intel.clear() } else { intel.silent() }
    }

    pub fn reach(&self, mailbox: &str) -> Reach {
        self.reaches.iter().find(|(id, ..)| id == mailbox).map_or(Reach::Connecting, |&(_, reach, _)| reach)
    }

    /// Whether a letter has been on its way for long enough to be worth a word.
    pub fn is_slow(&self, mailbox: &str) -> bool {
        self.reaches
            .iter()
            .any(|(id, reach, timer)| id == mailbox && *reach == Reach::Sending && !self.is_running(*timer))
    }

    pub fn note_reach(&mut self, mailbox: String, reach: Reach) {
        let timer = self.start_timer(if reach == Reach::Sending { SLOW_POST_MILLISECONDS } else { 0 });
        self.reaches.retain(|(id, ..)| *id != mailbox);
        self.reaches.push((mailbox, reach, timer));
    }

    pub fn start_timer(&mut self, milliseconds: u32) -> Timer {
        self.timers_started += 1;
        let timer = Timer(self.timers_started);
        if milliseconds > 0 {
            self.running.push(timer);
            self.effect(Effect::Wait { timer, milliseconds });
        }
        timer
    }

    pub fn is_running(&self, timer: Timer) -> bool {
        self.running.contains(&timer)
    }

    pub fn elapse(&mut self, timer: Timer) -> Outcome {
        self.running.retain(|&running| running != timer);
        Outcome::default()
    }

    /// The engine's answer, if it is known. If not, the job is started as soon as the worker is free.
    pub fn ask(&mut self, job: &Job) -> Option<Thought> {
        let known = self.thinker.known(job).cloned();
        if known.is_none() && self.thinker.start(job) {
            self.effect(Effect::Think(job.clone()));
        }
        known
    }

    pub fn receive_reply(&mut self, lane: Lane, thought: Thought) -> Outcome {
        self.thinker.receive(lane, thought);
        Outcome::default()
    }

    pub fn retry_jobs(&mut self) {
        self.thinker.retry();
    }

    /// [`Context::ask`], for the odds of a position.
    pub fn ask_odds(&mut self, intel: &Intel) -> Option<Result<Chances, Failure>> {
        self.ask(&Job::Odds(intel.clone())).and_then(|_| self.odds(intel))
    }

    /// The odds of a position, if they were asked for and are in.
    pub fn odds(&self, intel: &Intel) -> Option<Result<Chances, Failure>> {
        match self.thinker.known(&Job::Odds(intel.clone()))? {
            Ok(Reply::Chances(chances)) => Some(Ok(chances.clone())),
            Ok(_) => None,
            Err(error) => Some(Err(*error)),
        }
    }
}
