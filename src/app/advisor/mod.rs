//! The advisor: entering, correcting and undoing the answers of a game played elsewhere.

mod form;
mod inquiry;
mod proposal;
mod screen;

use super::frame::{Help, Question};
use super::game::{Entry, Notebook, Opponent, Seats, Setup, Sheet, Word};
use super::language::{Words, msg};
use super::mode::{Mode, Outcome, Update};
use super::saved::{ADVISOR, Kept};
use super::{BoardName, Context, Effect, Gesture, Input, Route, Screen};
use crate::model::{Cell, ParseError, Rules, Weapon};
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

/// A new sheet, or why there is none.
type Changed = Result<Sheet, String>;

pub enum Action {
    Select(Cell),
    Type(String),
    SelectTyped(String),
    Ship(Option<usize>),
    Answer(Word),
    /// Whether sonar heard a ship around the cell in question.
    Sonar(bool),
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
        let inquiry = Inquiry::new(&notebook.rules, &notebook.sheet);
        Advisor { notebook, inquiry, form: Form::default(), proposal: None }
    }

    /// Forgets all that belonged to the sheet before.
    fn reread(&mut self) {
        self.inquiry = Inquiry::new(&self.notebook.rules, &self.notebook.sheet);
        (self.form, self.proposal) = (Form::default(), None);
    }

    fn select(&mut self, cell: Cell, cx: &Context) -> Outcome {
        if let Err(refusal) = self.check_water(cell, cx.words()) {
            return Outcome::refuse(refusal);
        }
        (self.form.selected, self.form.typed) = (Some(cell), String::new());
        Outcome::default()
    }

    /// Proposes what `changed` makes of the sheet at the cell in question, or gives its refusal.
    fn change(&mut self, cx: &mut Context, changed: &dyn Fn(&Advisor, Cell, &Words) -> Changed) -> Outcome {
        let cell = match self.cell(cx.words()) {
            Ok(Some(cell)) => cell,
            Ok(None) if self.inquiry.finding.is_none() => return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY)),
            Ok(None) => return Outcome::refuse(cx.words().get(msg::ADVISOR_WHICH_CELL)),
            Err(error) => return self.refuse_typing(error, cx),
        };
        match changed(self, cell, cx.words()) {
            Ok(sheet) => self.propose(cell, sheet),
            Err(refusal) => return Outcome::refuse(refusal),
        }
        Outcome::default().commit()
    }

    fn answered(&self, cell: Cell, word: Word, words: &Words) -> Changed {
        self.check_water(cell, words)?;
        let entry = Entry::new(&self.notebook.rules, cell, word, self.ship(Some(cell)));
        Ok(self.notebook.sheet.with(cell, Some(entry.ok_or_else(|| words.get(msg::ADVISOR_WHICH_SHIP))?)))
    }

    /// Sonar may be centred on land, which can be typed though not selected.
    fn sounded(&self, cell: Cell, found: bool, words: &Words) -> Changed {
        let sheet = self.notebook.sheet.with_sounding(cell, found);
        let is_in_stock = sheet.soundings.len() <= self.notebook.rules.weapons().count(Weapon::Sonar).into();
        if is_in_stock { Ok(sheet) } else { Err(words.get(msg::ADVISOR_NO_SONAR)) }
    }

    fn check_water(&self, cell: Cell, words: &Words) -> Result<(), String> {
        let rules = &self.notebook.rules;
        if rules.islands().contains(cell) { Err(words.say(msg::IS_ISLAND, [&words.cell(rules, cell)])) } else { Ok(()) }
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
            ("advisor-sonar", said) => Some(Action::Sonar(said == "echo")),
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
            Action::Select(cell) if rules.contains(cell) => return self.select(cell, cx),
            Action::Select(_) => {}
            Action::Type(text) => self.form.typed = text,
            Action::SelectTyped(text) => {
                let cell = cx.words().notation(&rules).parse(&text);
                self.form.typed = text;
                return match cell {
                    Ok(cell) => self.select(cell, cx),
                    Err(error) => self.refuse_typing(error, cx),
                };
            }
            Action::Ship(ship) => self.form.ship = Some(ship),
            // An answer still being checked is not lost to a quick second one.
            Action::Answer(_) | Action::Sonar(_) | Action::Remove | Action::EndSalvo if self.proposal.is_some() => {
                return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY));
            }
            Action::Answer(word) => {
                return self.change(cx, &|advisor, cell, words| advisor.answered(cell, word, words));
            }
            Action::Sonar(found) => {
                return self.change(cx, &|advisor, cell, words| advisor.sounded(cell, found, words));
            }
            Action::Remove => return self.change(cx, &|advisor, cell, _| Ok(advisor.notebook.sheet.with(cell, None))),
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
