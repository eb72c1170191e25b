//! The advisor: entering, correcting and undoing the answers of a game played elsewhere.

mod form;
mod inquiry;
mod proposal;
mod screen;

use super::frame::{Help, Question};
use super::game::{Entry, Notebook, Opponent, Seats, Setup, Sheet, Word};
use super::language::msg;
use super::mode::{Mode, Outcome, Update};
use super::saved::{ADVISOR, Kept};
use super::{BoardName, Context, Effect, Gesture, Input, Route, Screen};
use crate::model::{Cell, ParseError, Rules};
use form::Form;
use inquiry::Inquiry;
use proposal::Proposal;

const SHIP: &str = "advisor-ship";
const BOX: &str = "advisor-box";

pub struct Advisor {
    notebook: Kept<Notebook>,
    /// What follows from the notebook's entries. It is worked out afresh whenever they change.
    inquiry: Inquiry,
    form: Form,
    /// A change that waits for the engine.
    proposal: Option<Proposal>,
}

pub enum Action {
    Select(Cell),
    Type(String),
    SelectTyped(String),
    Ship(Option<usize>),
    Answer(Word),
    Remove,
    EndSalvo,
    Undo,
    ChooseRules,
    Help,
}

impl Advisor {
    pub fn open(cx: &mut Context) -> Advisor {
        let rules = Setup::first_visit(cx.language()).rules;
        let notebook = Kept::load(&mut cx.store, ADVISOR, || Notebook::new(&rules));
        let inquiry = Inquiry::new(&notebook.rules, &notebook.sheet.entries);
        Advisor { notebook, inquiry, form: Form::default(), proposal: None }
    }

    /// Forgets all that belonged to the sheet before.
    fn reread(&mut self) {
        self.inquiry = Inquiry::new(&self.notebook.rules, &self.notebook.sheet.entries);
        (self.form, self.proposal) = (Form::default(), None);
    }

    fn select(&mut self, cell: Cell) {
        (self.form.selected, self.form.typed) = (Some(cell), String::new());
    }

    /// Answers for the cell in question or, with no word, removes its entry.
    fn change(&mut self, word: Option<Word>, cx: &mut Context) -> Outcome {
        let cell = match self.cell(cx.words()) {
            Ok(Some(cell)) => cell,
            Ok(None) if self.inquiry.finding.is_none() => return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY)),
            Ok(None) => return Outcome::refuse(cx.words().get(msg::ADVISOR_WHICH_CELL)),
            Err(error) => return self.refuse_typing(error, cx),
        };
        let entry = word.and_then(|word| Entry::new(&self.notebook.rules, cell, word, self.ship(Some(cell))));
        if word.is_some() && entry.is_none() {
            return Outcome::refuse(cx.words().get(msg::ADVISOR_WHICH_SHIP));
        }
        self.propose(cell, entry);
        Outcome::default().commit()
    }

    fn refuse_typing(&self, error: ParseError, cx: &mut Context) -> Outcome {
        cx.effect(Effect::SelectBox);
        Outcome::refuse(cx.words().typing_problem(&self.notebook.rules, error))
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
            (BOX, text) => Some(Action::Type(text.into())),
            ("advisor-cell", text) => Some(Action::SelectTyped(text.into())),
            (SHIP, ship) => Some(Action::Ship(ship.parse().ok())),
            ("advisor-answer", word) => super::Named::from_name(word).map(Action::Answer),
            ("advisor-remove", _) => Some(Action::Remove),
            ("advisor-end-salvo", _) => Some(Action::EndSalvo),
            ("advisor-undo", _) => Some(Action::Undo),
            ("advisor-rules", _) => Some(Action::ChooseRules),
            ("help", _) => Some(Action::Help),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let rules = self.notebook.rules.clone();
        match action {
            Action::Select(cell) if rules.contains(cell) => self.select(cell),
            Action::Select(_) => {}
            Action::Type(text) => self.form.typed = text,
            Action::SelectTyped(text) => match cx.words().notation(&rules).parse(&text) {
                Ok(cell) => self.select(cell),
                Err(error) => {
                    self.form.typed = text;
                    return self.refuse_typing(error, cx);
                }
            },
            Action::Ship(ship) => self.form.ship = Some(ship),
            // An answer still being checked is not lost to a quick second one.
            Action::Answer(_) | Action::Remove | Action::EndSalvo if self.proposal.is_some() => {
                return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY));
            }
            Action::Answer(word) => return self.change(Some(word), cx),
            Action::Remove => return self.change(None, cx),
            Action::EndSalvo => {
                let sheet = Sheet { salvo: None, ..self.notebook.sheet.clone() };
                self.notebook.write(sheet);
                self.form = Form::default();
                return Outcome::default().commit();
            }
            // An answer still being checked is the last change, and is not yet written.
            Action::Undo if self.proposal.is_some() || self.notebook.undo() => self.reread(),
            Action::Undo => return Outcome::refuse(cx.words().get(msg::ADVISOR_NOTHING_TO_UNDO)),
            Action::ChooseRules => return Outcome::go(Route::ChooseRules(rules, offer_rules)),
            Action::Help => {
                let seats = Seats::new(Opponent::Online, &Default::default());
                return Outcome::go(Route::Help(Help { rules, seats }));
            }
        }
        Outcome::default()
    }
}

impl Mode for Advisor {
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        let changed = self.notebook.catch_up(&mut cx.store);
        if changed {
            self.reread();
        }
        changed
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // A change is judged against what was known before it, and a salvo keeps the advice from then.
        let outcome = if self.inquiry.advance(cx) { self.settle_proposal(cx) } else { None };
        self.notebook.save(&mut cx.store);
        outcome.unwrap_or_default()
    }

    fn status(&self, cx: &Context) -> String {
        screen::status(self, cx.words())
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
    }
}
