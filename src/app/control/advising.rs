//! The advisor: entering, correcting and undoing the answers of a game played elsewhere.

use crate::app::job::Job;
use crate::app::language::msg;
use crate::app::state::{Advisor, Setup};
use crate::app::ui::{Prompt, View};
use crate::app::{App, Effect};
use crate::model::{Answer, Cell, IntelError, Naming, Preset, Rules, Shot};

impl App {
    pub(super) fn open_advisor(&mut self) {
        let language = self.chosen_language();
        self.advisor.get_or_insert_with(|| Advisor::new(&Setup::first_visit(language).rules));
        self.show(View::Advisor);
    }

    pub(super) fn offer_advisor_rules(&mut self, rules: Rules) {
        if self.advisor.as_ref().is_some_and(|advisor| !advisor.intel.shots().is_empty()) {
            self.ui.prompt = Some(Prompt::RestartAdvisor(rules));
        } else {
            self.restart_advisor(&rules);
        }
    }

    pub(super) fn restart_advisor(&mut self, rules: &Rules) {
        if Preset::of(rules).is_none() {
            self.settings.custom_rules = Some(rules.clone());
        }
        (self.advisor, self.ui.advisor_ship) = (Some(Advisor::new(rules)), None);
        self.show(View::Advisor);
    }

    pub(in crate::app) fn select_for_advisor(&mut self, cell: Cell) {
        if let Some(advisor) = &mut self.advisor {
            advisor.selected = Some(cell);
            self.ui.advisor_ship = advisor.entry(cell).and_then(|shot| shot.answer.ship()).or(self.ui.advisor_ship);
        }
    }

    pub(super) fn type_for_advisor(&mut self, text: &str) {
        let Some(rules) = self.advisor.as_ref().map(|advisor| advisor.intel.rules()) else { return };
        match self.words.notation(rules).parse(text) {
            Ok(cell) => {
                self.select_for_advisor(cell);
                self.effects.push(Effect::ClearBox);
            }
            Err(error) => {
                self.refuse(self.words.typing_problem(rules, error));
                self.effects.push(Effect::SelectBox);
            }
        }
    }

    pub(super) fn answer_for_advisor(&mut self, answer: &str) {
        let (Some(cell), Some(advisor)) = (self.advisors_cell(), &self.advisor) else { return };
        let names_hits = advisor.intel.rules().named() == Naming::Hit;
        let answer = match (answer, self.advisors_ship()) {
            ("miss", _) => Answer::Miss,
            ("hit", _) if !names_hits => Answer::Hit(None),
            ("hit", Some(ship)) => Answer::Hit(Some(ship)),
            ("sunk", Some(ship)) => Answer::Sunk(ship),
            ("sunk", None) if !names_hits => Answer::Sunk(likely_wreck(advisor, cell)),
            _ => return self.refuse(self.words.get(msg::ADVISOR_WHICH_SHIP)),
        };
        self.ui.committed = true;
        self.change_advisor(&|advisor| advisor.propose(Shot { cell, answer }));
    }

    pub(super) fn remove_for_advisor(&mut self) {
        if let Some(cell) = self.advisors_cell() {
            self.change_advisor(&|advisor| advisor.propose_removal(cell));
        }
    }

    pub(super) fn undo_for_advisor(&mut self) {
        match &mut self.advisor {
            Some(advisor) if !advisor.intel.shots().is_empty() => advisor.undo(),
            _ => self.refuse(self.words.get(msg::ADVISOR_NOTHING_TO_UNDO)),
        }
    }

    /// Takes or refuses a change once the engine has looked for a layout that explains it.
    pub(super) fn advance_advisor(&mut self) -> Option<()> {
        if let Some((intel, entered)) = self.advisor.as_ref()?.proposal.clone() {
            let explained = !self.ask(&Job::odds(&intel))?.is_empty();
            let advisor = self.advisor.as_mut()?;
            if explained {
                (*advisor, self.ui.advisor_ship) = (Advisor::of(intel), None);
            } else {
                advisor.proposal = None;
                let newest = entered.filter(|shot| advisor.entry(shot.cell).is_none());
                self.refuse(self.contradiction(intel.rules(), newest));
            }
        }
        let intel = &self.advisor.as_ref().filter(|_| matches!(self.ui.view, View::Advisor))?.intel;
        self.ask(&Job::odds(intel)).map(|_| ())
    }

    /// The cell that an answer would be for: the one selected, or else the advised shot.
    pub(in crate::app) fn advisors_cell(&self) -> Option<Cell> {
        let advisor = self.advisor.as_ref()?;
        advisor.selected.or_else(|| self.chances(&advisor.intel)?.best(1).first().copied())
    }

    pub(in crate::app) fn advisors_ship(&self) -> Option<usize> {
        self.ui
            .advisor_ship
            .filter(|&ship| self.advisor.as_ref().is_some_and(|it| ship < it.intel.rules().ships().len()))
    }

    fn change_advisor(&mut self, change: &dyn Fn(&mut Advisor) -> Result<(), IntelError>) {
        let Some(advisor) = &mut self.advisor else { return };
        // An answer still being checked is not lost to a quick second one.
        if advisor.proposal.is_some() {
            return self.refuse(self.words.get(msg::ADVISOR_BUSY));
        }
        let Err(error) = change(advisor) else { return };
        let rules = advisor.intel.rules();
        let cell_of = |shot: usize| advisor.intel.shots().get(shot).map(|shot| shot.cell);
        let reason = match error {
            IntelError::AlreadySunk { .. } => self.words.get(msg::ADVISOR_ALREADY_SUNK),
            IntelError::NoWreck { shot } => match cell_of(shot).filter(|&cell| Some(cell) != advisor.selected) {
                Some(later) if advisor.entry(later).is_some_and(|shot| matches!(shot.answer, Answer::Sunk(_))) => {
                    self.words.say(msg::ADVISOR_BREAKS_WRECK, [&self.words.cell(rules, later)])
                }
                _ => self.words.get(msg::ADVISOR_NO_WRECK),
            },
            _ => self.words.get(msg::ADVISOR_BREAKS_OTHERS),
        };
        self.refuse(reason);
    }

    fn contradiction(&self, rules: &Rules, newest: Option<Shot>) -> String {
        let Some(Shot { cell, answer }) = newest else { return self.words.get(msg::ADVISOR_BREAKS_OTHERS) };
        let reason = match answer {
            Answer::Miss => msg::ADVISOR_MUST_HIT,
            Answer::Hit(_) => msg::ADVISOR_CANNOT_HIT,
            Answer::Sunk(_) => msg::ADVISOR_CANNOT_SINK,
        };
        self.words.say(reason, [&self.words.cell(rules, cell)])
    }
}

/// For a sinking entered without its ship: the longest ship that the line of hits fits.
fn likely_wreck(advisor: &Advisor, cell: Cell) -> usize {
    let lengths = advisor.intel.rules().ships();
    let fits = |&ship: &usize| advisor.clone().propose(Shot { cell, answer: Answer::Sunk(ship) }).is_ok();
    let afloat = (0..lengths.len()).find(|&ship| !advisor.intel.is_sunk(ship));
    (0..lengths.len()).rev().filter(fits).max_by_key(|&ship| lengths[ship]).or(afloat).unwrap_or(0)
}
