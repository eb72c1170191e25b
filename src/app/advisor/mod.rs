//! The advisor: entering, correcting and undoing the answers of a game played elsewhere.

mod screen;

use super::frame::{Help, Question};
use super::game::{Notebook, Setup};
use super::language::msg;
use super::mode::{Mode, Outcome, Update};
use super::saved::{ADVISOR, Kept};
use super::{BoardName, Context, Effect, Gesture, Input, Route, Screen};
use crate::model::{Answer, Cell, Intel, IntelError, Naming, Rules, Shot};

const SHIP: &str = "advisor-ship";

pub struct Advisor {
    notebook: Kept<Notebook>,
    /// The cell that the next answer is for. With none, it is for the advised shot.
    selected: Option<Cell>,
    ship: Option<usize>,
    /// A change that waits for the engine to find a layout that explains it, and the answer that it enters.
    proposal: Option<(Intel, Option<Shot>)>,
}

choices! {
    Word { Miss: "miss", Hit: "hit", Sunk: "sunk" }
}

pub enum Action {
    Select(Cell),
    Type(String),
    Ship(Option<usize>),
    Answer(Word),
    Remove,
    Undo,
    ChooseRules,
    Help,
}

impl Advisor {
    pub fn open(cx: &mut Context) -> Advisor {
        let rules = Setup::first_visit(cx.language()).rules;
        let notebook = Kept::load(&mut cx.store, ADVISOR, || Notebook::new(&rules));
        Advisor { notebook, selected: None, ship: None, proposal: None }
    }

    fn rules(&self) -> &Rules {
        self.notebook.intel.rules()
    }

    fn entry(&self, cell: Cell) -> Option<Shot> {
        self.notebook.intel.shots().iter().copied().find(|shot| shot.cell == cell)
    }

    /// The cell that an answer would be for.
    fn cell(&self, cx: &Context) -> Option<Cell> {
        self.selected.or_else(|| cx.odds(&self.notebook.intel)?.ok()?.best(1).first().copied())
    }

    fn select(&mut self, cell: Cell) {
        (self.selected, self.ship) = (Some(cell), self.entry(cell).and_then(|shot| shot.answer.ship()).or(self.ship));
    }

    /// The shots with this one added, or corrected where it stands.
    fn with(&self, shot: Shot) -> Vec<Shot> {
        let mut shots = self.notebook.intel.shots().to_vec();
        match shots.iter_mut().find(|known| known.cell == shot.cell) {
            Some(known) => *known = shot,
            None => shots.push(shot),
        }
        shots
    }

    fn answer(&mut self, word: Word, cell: Cell, cx: &Context) -> Outcome {
        let (lengths, names_hits) = (self.rules().ships(), self.rules().named() == Naming::Hit);
        let sinking = |ship| self.with(Shot { cell, answer: Answer::Sunk(ship) });
        let answer = match (word, self.ship) {
            (Word::Miss, _) => Answer::Miss,
            (Word::Hit, _) if !names_hits => Answer::Hit(None),
            (Word::Hit, Some(ship)) => Answer::Hit(Some(ship)),
            (Word::Sunk, Some(ship)) => Answer::Sunk(ship),
            (Word::Sunk, None) if !names_hits => {
                let fits = (0..lengths.len()).rev().filter(|&ship| Intel::new(self.rules(), &sinking(ship)).is_ok());
                let afloat = (0..lengths.len()).find(|&ship| !self.notebook.intel.is_sunk(ship));
                Answer::Sunk(fits.max_by_key(|&ship| lengths[ship]).or(afloat).unwrap_or(0))
            }
            _ => return Outcome::refuse(cx.words().get(msg::ADVISOR_WHICH_SHIP)),
        };
        self.propose(&self.with(Shot { cell, answer }), Some(Shot { cell, answer }), cx).commit()
    }

    fn propose(&mut self, shots: &[Shot], entered: Option<Shot>, cx: &Context) -> Outcome {
        let words = cx.words();
        let sinking = |shot: usize| {
            let earlier = self.notebook.intel.shots().get(shot).filter(|shot| Some(shot.cell) != self.selected);
            earlier
                .filter(|shot| matches!(shot.answer, Answer::Sunk(_)))
                .map(|shot| words.cell(self.rules(), shot.cell))
        };
        Outcome::refuse(match Intel::new(self.rules(), shots) {
            // An answer still being checked is not lost to a quick second one.
            _ if self.proposal.is_some() => words.get(msg::ADVISOR_BUSY),
            Ok(intel) => {
                self.proposal = Some((intel, entered));
                return Outcome::default();
            }
            Err(IntelError::AlreadySunk { .. }) => words.get(msg::ADVISOR_ALREADY_SUNK),
            Err(IntelError::NoWreck { shot }) => sinking(shot)
                .map_or_else(|| words.get(msg::ADVISOR_NO_WRECK), |at| words.say(msg::ADVISOR_BREAKS_WRECK, [&at])),
            Err(_) => words.get(msg::ADVISOR_BREAKS_OTHERS),
        })
    }

    /// Takes or refuses a change once the engine has looked for a layout that explains it.
    fn settle_proposal(&mut self, cx: &mut Context) -> Option<Outcome> {
        let explained = cx.ask_odds(&self.proposal.as_ref()?.0)?.is_ok();
        let (intel, entered) = self.proposal.take()?;
        if explained {
            (self.notebook.intel, self.selected, self.ship) = (intel, None, None);
            return None;
        }
        let Some(Shot { cell, answer }) = entered.filter(|shot| self.entry(shot.cell).is_none()) else {
            return Some(Outcome::refuse(cx.words().get(msg::ADVISOR_BREAKS_OTHERS)));
        };
        let reason = match answer {
            Answer::Miss => msg::ADVISOR_MUST_HIT,
            Answer::Hit(_) => msg::ADVISOR_CANNOT_HIT,
            Answer::Sunk(_) => msg::ADVISOR_CANNOT_SINK,
        };
        Some(Outcome::refuse(cx.words().say(reason, [&cx.words().cell(self.rules(), cell)])))
    }
}

/// Starts over under these rules, asking first if entries would be lost.
fn offer_rules(rules: Rules, cx: &mut Context) -> Outcome {
    let restart = move |cx: &mut Context| {
        cx.settings.remember_rules(&rules);
        cx.store.save(ADVISOR, &Notebook::new(&rules));
        Outcome::go(Route::Advisor)
    };
    if cx.store.load::<Notebook>(ADVISOR).is_none_or(|notebook| notebook.is_empty()) {
        return restart(cx);
    }
    Outcome::go(Route::Ask(Question::new(cx.words().get(msg::ASK_RESTART_ADVISOR), msg::START_OVER, restart)))
}

impl Update for Advisor {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        if let Input::Board(BoardName::Advisor, Gesture::Click { cell, .. }) = *input {
            return Some(Action::Select(cell));
        }
        match input.control()? {
            ("advisor-cell", text) => Some(Action::Type(text.into())),
            (SHIP, ship) => Some(Action::Ship(ship.parse().ok())),
            ("advisor-answer", word) => super::Named::from_name(word).map(Action::Answer),
            ("advisor-remove", _) => Some(Action::Remove),
            ("advisor-undo", _) => Some(Action::Undo),
            ("advisor-rules", _) => Some(Action::ChooseRules),
            ("help", _) => Some(Action::Help),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let (rules, mut shots) = (self.rules().clone(), self.notebook.intel.shots().to_vec());
        match (action, self.cell(cx)) {
            (Action::Select(cell), _) => self.select(cell),
            (Action::Type(text), _) => match cx.words().notation(&rules).parse(&text) {
                Ok(cell) => {
                    self.select(cell);
                    cx.effect(Effect::ClearBox);
                }
                Err(error) => {
                    cx.effect(Effect::SelectBox);
                    return Outcome::refuse(cx.words().typing_problem(&rules, error));
                }
            },
            (Action::Ship(ship), _) => self.ship = ship.filter(|&ship| ship < rules.ships().len()),
            (Action::Answer(word), Some(cell)) => return self.answer(word, cell, cx),
            (Action::Remove, Some(cell)) => {
                shots.retain(|shot| shot.cell != cell);
                return self.propose(&shots, None, cx);
            }
            (Action::Answer(_) | Action::Remove, None) => {}
            (Action::Undo, _) => {
                if shots.pop().is_none() {
                    return Outcome::refuse(cx.words().get(msg::ADVISOR_NOTHING_TO_UNDO));
                }
                (self.notebook.intel, self.selected, self.proposal) =
                    (Intel::from_true_answers(&rules, shots), None, None);
            }
            (Action::ChooseRules, _) => return Outcome::go(Route::ChooseRules(rules, offer_rules)),
            (Action::Help, _) => return Outcome::go(Route::Help(Help { rules, solo: false })),
        }
        Outcome::default()
    }
}

impl Mode for Advisor {
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        let changed = self.notebook.catch_up(&mut cx.store);
        if changed {
            (self.selected, self.ship, self.proposal) = (None, None, None);
        }
        changed
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        let outcome = self.settle_proposal(cx).unwrap_or_default();
        cx.ask_odds(&self.notebook.intel);
        self.notebook.save(&mut cx.store);
        outcome
    }

    fn status(&self, cx: &Context) -> String {
        screen::status(&self.notebook.intel, cx)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
    }
}
