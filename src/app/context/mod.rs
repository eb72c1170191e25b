//! All that a mode is lent: the words, the settings, the store, randomness, the time, the engine and the effects.

mod delivery;
mod jobs;
mod timers;

use delivery::ChannelStatus;

use crate::app::effect::{Effect, Timer};
use crate::app::game::{Moment, Randomness};
use crate::app::job::JobQueues;
use crate::app::language::{Language, Words};
use crate::app::language_loader::{FetchFailed, LanguageLoader};
use crate::app::link::{Link, break_long_runs};
use crate::app::preferences::{Pace, Settings, Theme};
use crate::app::saved;
use crate::app::saved::{Persisted, Store};
use crate::app::transport::Transport;
use crate::model::{CellSet, Intel, Preset};

/// What the page knows when it opens.
pub struct Environment {
    pub transport: Box<dyn Transport>,
    /// The whole address, with any link in it.
    pub address: String,
    /// Whether the page is in a frame of another page.
    pub framed: bool,
    /// Whether the browser can show notifications here.
    pub can_notify: bool,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// The messages in the language that the player is expected to want. If that is wrong, the right one is fetched.
    pub words: Words,
    /// Fresh random bytes.
    pub secret: [u8; 16],
    pub now: Moment,
}

#[derive(Default)]
struct FrameChoices {
    /// The query, which stays in the address so that a reload brings back the frame's own game.
    query: String,
    theme: Option<Theme>,
    pace: Option<Pace>,
    named_preset: Option<Preset>,
}

pub struct Context {
    pub settings: Persisted<Settings>,
    pub store: Store,
    pub transport: Box<dyn Transport>,
    /// The id of the game at the table.
    pub at_table: String,
    pub randomness: Randomness,
    pub now: Moment,
    /// The page's address without a query or a fragment.
    pub page: String,
    /// What the site's owner wants shared links to begin with.
    pub public_page: Option<String>,
    pub framed: bool,
    pub can_notify: bool,
    /// Whether the player has done anything since the page was loaded.
    pub player_has_acted: bool,
    /// What a frame's address asks for. It holds in that frame alone, and is never saved.
    frame_choices: FrameChoices,
    channels: Vec<ChannelStatus>,
    languages: LanguageLoader,
    jobs: JobQueues,
    timers_started: u32,
    running_timers: Vec<Timer>,
    effects: Vec<Effect>,
    has_asked_for_lasting_storage: bool,
}

impl Context {
    pub fn new(environment: Environment, mut store: Store, link: &Link) -> Context {
        let browser_language = Language::preferred(&environment.languages);
        let mut cx = Context {
            settings: Persisted::load(&mut store, saved::SETTINGS, Settings::default),
            store,
            transport: environment.transport,
            at_table: String::new(),
            randomness: Randomness::new(environment.secret, environment.now.milliseconds),
            now: environment.now,
            page: link.page.clone(),
            public_page: None,
            framed: environment.framed,
            can_notify: environment.can_notify,
            player_has_acted: false,
            frame_choices: FrameChoices::default(),
            channels: Vec::new(),
            languages: LanguageLoader::new(environment.words, browser_language),
            jobs: JobQueues::default(),
            timers_started: 0,
            running_timers: Vec::new(),
            effects: Vec::new(),
            has_asked_for_lasting_storage: false,
        };
        if cx.framed && link.opens_game {
            cx.store.keep_own_game_private();
        }
        cx.store.list_other_games();
        // This cannot wait for the rest of the link, because the language decides a first visit's rules.
        cx.take_settings_from(link);
        cx
    }

    /// Takes a link's language, theme and pace. They become the player's settings, unless the link is a frame's.
    pub fn take_settings_from(&mut self, link: &Link) {
        if self.framed {
            if !link.query.is_empty() && link.query != self.frame_choices.query {
                self.frame_choices = FrameChoices {
                    query: link.query.clone(),
                    theme: link.theme,
                    pace: link.pace,
                    named_preset: link.named_preset,
                };
                self.languages.use_in_frame(link.language);
            }
            return;
        }
        if let Some(language) = link.language {
            self.choose_language(language);
        }
        if let Some(theme) = link.theme {
            self.choose_theme(theme);
        }
        if let Some(pace) = link.pace {
            self.choose_pace(pace);
        }
    }

    /// Returns the preset that the frame's address asks for by name.
    pub fn frames_preset(&self) -> Option<Preset> {
        self.frame_choices.named_preset
    }

    pub fn theme(&self) -> Theme {
        self.frame_choices.theme.unwrap_or(self.settings.theme)
    }

    pub fn choose_theme(&mut self, theme: Theme) {
        self.frame_choices.theme = None;
        self.settings.theme = theme;
    }

    pub fn pace(&self) -> Pace {
        self.frame_choices.pace.unwrap_or(self.settings.pace)
    }

    pub fn choose_pace(&mut self, pace: Pace) {
        self.frame_choices.pace = None;
        self.settings.pace = pace;
    }

    pub fn sync_with_store(&mut self) {
        self.settings.sync_with_store(&mut self.store);
    }

    /// Saves the settings, and returns the effects of this event.
    pub fn finish(&mut self) -> Vec<Effect> {
        if let Some(language) = self.languages.next_fetch(&self.settings) {
            self.effect(Effect::FetchCatalogue(language));
        }
        self.settings.save(&mut self.store);
        std::mem::take(&mut self.effects)
    }

    /// Has the page do something once it has drawn the screen. A sound is dropped while the sound is off.
    pub fn effect(&mut self, effect: Effect) {
        if matches!(effect, Effect::Sound(_)) && !self.settings.sound {
            return;
        }
        if effect == Effect::ClearAnnouncements {
            // What this same event announces is for the new player, and must stay.
            self.effects.insert(0, effect);
        } else {
            self.effects.push(effect);
        }
    }

    /// Asks the browser not to erase what is stored. Some browsers ask the player, so it is done once in a visit.
    pub fn ask_for_lasting_storage(&mut self) {
        if !self.has_asked_for_lasting_storage {
            self.has_asked_for_lasting_storage = true;
            self.effect(Effect::PersistStorage);
        }
    }

    /// Returns the page's address with this fragment.
    pub fn link(&self, fragment: &str) -> String {
        if fragment.is_empty() && !self.frame_choices.query.is_empty() {
            return format!("{}?{}", self.page, self.frame_choices.query);
        }
        format!("{}{}", self.page, break_long_runs(fragment))
    }

    /// Returns the address that other people should open, with this query or fragment.
    pub fn shared_link(&self, ending: &str) -> String {
        format!(
            "{}{}",
            self.public_page.as_ref().unwrap_or(&self.page),
            break_long_runs(ending)
        )
    }

    pub fn words(&self) -> &Words {
        &self.languages.words
    }

    /// Returns the language that the page is in, or is about to be in.
    pub fn language(&self) -> Language {
        self.languages.wanted(&self.settings)
    }

    pub fn choose_language(&mut self, language: Language) {
        self.languages.choose(language, &mut self.settings);
    }

    pub fn receive_catalogue(
        &mut self,
        language: Language,
        text: Option<String>,
    ) -> Result<(), FetchFailed> {
        self.languages.receive(language, text, &mut self.settings)
    }

    /// Returns the cells that are shown as sure to be empty.
    pub fn shaded(&self, intel: &Intel) -> CellSet {
        if self.settings.shade_clear {
            intel.clear()
        } else {
            intel.silent()
        }
    }
}
