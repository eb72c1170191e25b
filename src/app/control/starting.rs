//! Starting a game: from the dialog, as a rematch, as the daily puzzle or as a challenge.

use crate::app::language::Language;
use crate::app::saved::Store;
use crate::app::saved::share::Challenge;
use crate::app::state::{
    Entropy, Form, FormField, Memory, Opponent, Origin, Phase, Purpose, RulesProblem, Session, Settings, Setup, Slot,
    daily_fleet,
};
use crate::app::ui::{Dialog, Prompt, View};
use crate::app::{App, Effect, Named};
use crate::engine::Level;
use crate::model::{Preset, Side};

/// The game for a page with none saved: the last choice, or else the language's own.
pub(in crate::app) fn opening_game(
    settings: &Settings,
    language: Language,
    store: &mut Store,
    entropy: &mut Entropy,
) -> Session {
    let mut choices = settings.setup.iter().cloned().chain([Setup::first_visit(language)]);
    let game = choices.find_map(|setup| {
        let past = memory_for(&setup, settings, store).fleets;
        Session::new(setup, None, past, entropy).ok()
    });
    game.expect("the presets always fit")
}

pub(super) fn memory_for(setup: &Setup, settings: &Settings, store: &mut Store) -> Memory {
    match setup.opponent {
        Opponent::Computer(Level::Admiral) => store.record().memory(&setup.rules, settings.forgotten_until),
        _ => Memory::default(),
    }
}

impl App {
    pub(super) fn open_form(&mut self, purpose: Purpose) {
        let setup = match (purpose, &self.advisor) {
            (Purpose::Advisor, Some(advisor)) => Setup::solo(advisor.intel.rules().clone()),
            _ if self.session.slot() == Slot::Own => self.session.setup.clone(),
            _ => self.settings.setup.clone().unwrap_or_else(|| Setup::first_visit(self.chosen_language())),
        };
        self.ui.dialog =
            Some(Dialog::NewGame(Box::new(Form::new(purpose, &setup, self.settings.custom_rules.as_ref()))));
        self.ui.committed = true;
    }

    pub(in crate::app) fn set_form(&mut self, field: FormField, value: String) {
        if let Some(Dialog::NewGame(form)) = &mut self.ui.dialog {
            form.set(field, value);
        }
    }

    pub(super) fn submit_form(&mut self) {
        let Some(Dialog::NewGame(form)) = &self.ui.dialog else { return };
        match (form.setup(), form.purpose) {
            (Ok(setup), Purpose::Game) => {
                let Some(mut session) = self.new_session(setup, None) else { return };
                session.take_draft_from(&self.session);
                self.offer(session, String::new());
            }
            (Ok(setup), Purpose::Advisor) => self.offer_advisor_rules(setup.rules),
            (Err(problem), _) => self.effects.push(Effect::Announce(self.words.rules_problem(problem))),
        }
    }

    pub(super) fn rematch(&mut self) {
        if self.session.phase() == Phase::Over {
            self.offer_game(self.session.setup.clone(), None, String::new());
        }
    }

    /// Starts this game, asking first if one in progress would be lost.
    pub(super) fn offer_game(&mut self, setup: Setup, seed: Option<u32>, notice: String) {
        if let Some(session) = self.new_session(setup, seed) {
            self.offer(session, notice);
        }
    }

    pub(super) fn begin(&mut self, session: Session, notice: String) {
        if session.slot() == Slot::Own {
            self.settings.setup = Some(session.setup.clone());
            if Preset::of(session.rules()).is_none() {
                self.settings.custom_rules = Some(session.rules().clone());
            }
        }
        // Reading the slot first sets aside anything unreadable in it.
        self.session_in(session.slot());
        self.show_game(session);
        self.refuse(notice);
    }

    pub(super) fn open_own_game(&mut self) {
        if self.session.slot() == Slot::Own {
            return self.show(View::Game);
        }
        let saved = self.session_in(Slot::Own);
        let game = saved.unwrap_or_else(|| {
            opening_game(&self.settings, self.chosen_language(), &mut self.store, &mut self.entropy)
        });
        self.show_game(game);
    }

    /// Today's puzzle, unless an earlier one was left half solved.
    pub(super) fn open_daily(&mut self) {
        let today = Origin::Daily(self.now.date);
        if let Some(saved) = self.session_in(Slot::Daily).filter(|saved| saved.origin == today || saved.in_progress()) {
            self.show_game(saved);
        } else if let Ok(fleet) = daily_fleet(self.now.date) {
            let puzzle = Session::solo(Preset::Classic.rules(), fleet, today, &mut self.entropy);
            self.show_game(puzzle);
        }
    }

    pub(super) fn open_challenge(&mut self, Challenge { rules, fleet, to_beat }: Challenge) {
        let origin = Origin::Challenge(to_beat);
        let same = |saved: &Session| {
            saved.origin == origin
                && *saved.rules() == rules
                && saved.game().is_some_and(|game| game.fleet(Side::Second) == Some(&fleet))
        };
        if let Some(saved) = self.session_in(Slot::Challenge).filter(same) {
            return self.show_game(saved);
        }
        let challenge = Session::solo(rules, fleet, origin, &mut self.entropy);
        self.offer(challenge, String::new());
    }

    pub(super) fn session_in(&mut self, slot: Slot) -> Option<Session> {
        if self.session.slot() == slot { Some(self.session.clone()) } else { self.store.load(slot.name()) }
    }

    pub(super) fn replace_session(&mut self, session: Session) {
        self.save();
        self.session = session;
        self.ui.leave_game();
    }

    fn new_session(&mut self, setup: Setup, seed: Option<u32>) -> Option<Session> {
        let past = if seed.is_some() { Vec::new() } else { memory_for(&setup, &self.settings, &mut self.store).fleets };
        let session = Session::new(setup, seed, past, &mut self.entropy);
        session.map_err(|error| self.refuse(self.words.rules_problem(RulesProblem::Fit(error)))).ok()
    }

    fn offer(&mut self, session: Session, notice: String) {
        if self.session_in(session.slot()).is_some_and(|saved| saved.in_progress()) {
            self.refuse(notice.clone());
            self.ui.prompt = Some(Prompt::Replace(Box::new(session), notice));
        } else {
            self.begin(session, notice);
        }
    }

    fn show_game(&mut self, session: Session) {
        self.replace_session(session);
        self.effects.push(Effect::ClearBox);
        self.show(View::Game);
    }
}
