//! The advisor: entering, correcting and undoing the answers of a game played elsewhere.

mod analysis;
mod document;
mod form;
mod interpretations;
mod notebook;
mod proposal;
mod screen;

pub use interpretations::Interpretations;
pub use notebook::{Entry, Notebook, Salvo, Sheet, SpokenAnswer};

use analysis::Analysis;
use form::Form;
use proposal::Proposal;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Opponent, Seats, Setup};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Question, Route, Update};
use crate::app::saved::Persisted;
use crate::app::screen::{BoardName, Screen};
use crate::model::{Cell, ParseError, Rules, Weapon};

const SHIP: Id = Id::AdvisorShip;
const BOX: Id = Id::AdvisorBox;

pub struct Advisor {
    notebook: Persisted<Notebook>,
    /// What follows from the notebook's entries. It is worked out afresh whenever they change.
    analysis: Analysis,
    form: Form,
    /// A change that waits for the engine.
    proposal: Option<Proposal>,
}

/// A new sheet, or why there is none.
type Changed = Result<Sheet, String>;

pub enum Command {
    Select(Cell),
    Type(String),
    SelectTyped(String),
    Ship(Option<usize>),
    Answer(SpokenAnswer),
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
        let notebook = Persisted::load(&mut cx.store, Notebook::NAME, || Notebook::new(&rules));
        let analysis = Analysis::new(&notebook.rules, &notebook.sheet);
        Advisor {
            notebook,
            analysis,
            form: Form::default(),
            proposal: None,
        }
    }

    /// Forgets all that belonged to the sheet before.
    fn reread(&mut self) {
        self.analysis = Analysis::new(&self.notebook.rules, &self.notebook.sheet);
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
    fn change(
        &mut self,
        cx: &mut Context,
        changed: &dyn Fn(&Advisor, Cell, &Words) -> Changed,
    ) -> Outcome {
        let cell = match self.cell(cx.words()) {
            Ok(Some(cell)) => cell,
            Ok(None) if self.analysis.finding.is_none() => {
                return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY));
            }
            Ok(None) => return Outcome::refuse(cx.words().get(msg::ADVISOR_WHICH_CELL)),
            Err(error) => return self.refuse_typing(error, cx),
        };
        match changed(self, cell, cx.words()) {
            Ok(sheet) => self.propose(cell, sheet),
            Err(refusal) => return Outcome::refuse(refusal),
        }
        Outcome::default().commit()
    }

    fn answered(&self, cell: Cell, word: SpokenAnswer, words: &Words) -> Changed {
        self.check_water(cell, words)?;
        let entry = Entry::new(&self.notebook.rules, cell, word, self.ship(Some(cell)));
        Ok(self.notebook.sheet.with(
            cell,
            Some(entry.ok_or_else(|| words.get(msg::ADVISOR_WHICH_SHIP))?),
        ))
    }

    /// Sonar may be centred on land, which can be typed though not selected.
    fn sounded(&self, cell: Cell, found: bool, words: &Words) -> Changed {
        let sheet = self.notebook.sheet.with_sounding(cell, found);
        let is_in_stock =
            sheet.soundings.len() <= self.notebook.rules.weapons().count(Weapon::Sonar).into();
        if is_in_stock {
            Ok(sheet)
        } else {
            Err(words.get(msg::ADVISOR_NO_SONAR))
        }
    }

    fn check_water(&self, cell: Cell, words: &Words) -> Result<(), String> {
        let rules = &self.notebook.rules;
        if rules.islands().contains(cell) {
            Err(words.say(msg::IS_ISLAND, [&words.cell(rules, cell)]))
        } else {
            Ok(())
        }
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
        cx.store.save(Notebook::NAME, &Notebook::new(&rules));
        Outcome::go(Route::Advisor)
    };
    if cx
        .store
        .load::<Notebook>(Notebook::NAME)
        .is_none_or(|notebook| notebook.is_empty())
    {
        return restart(cx);
    }
    Outcome::go(Route::Ask(Question::new(
        cx.words().get(msg::ASK_RESTART_ADVISOR),
        msg::START_OVER,
        restart,
    )))
}

impl Update for Advisor {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        if let Input::Board(BoardName::Advisor, Gesture::Click { cell, .. }) = *input {
            return Some(Command::Select(cell));
        }
        if let Some((id, value)) = input.field() {
            return match id {
                BOX => Some(Command::Type(value.into())),
                SHIP => Some(Command::Ship(value.parse().ok())),
                _ => None,
            };
        }
        match input.button()? {
            (Action::AdvisorCell, text) => Some(Command::SelectTyped(text.into())),
            (Action::AdvisorAnswer, answer) => answer.parse().ok().map(Command::Answer),
            (Action::AdvisorSonar, answer) => Some(Command::Sonar(answer == "echo")),
            (Action::AdvisorRemove, _) => Some(Command::Remove),
            (Action::AdvisorEndSalvo, _) => Some(Command::EndSalvo),
            (Action::AdvisorUndo, _) => Some(Command::Undo),
            (Action::AdvisorRules, _) => Some(Command::ChooseRules),
            (Action::Help, _) => Some(Command::Help),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        let rules = self.notebook.rules.clone();
        match command {
            Command::Select(cell) if rules.contains(cell) => return self.select(cell, cx),
            Command::Select(_) => {}
            Command::Type(text) => self.form.typed = text,
            Command::SelectTyped(text) => {
                let cell = cx.words().notation(&rules).parse(&text);
                self.form.typed = text;
                return match cell {
                    Ok(cell) => self.select(cell, cx),
                    Err(error) => self.refuse_typing(error, cx),
                };
            }
            Command::Ship(ship) => self.form.ship = Some(ship),
            // An answer still being checked is not lost to a quick second one.
            Command::Answer(_) | Command::Sonar(_) | Command::Remove | Command::EndSalvo
                if self.proposal.is_some() =>
            {
                return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY));
            }
            Command::Answer(word) => {
                return self.change(cx, &|advisor, cell, words| {
                    advisor.answered(cell, word, words)
                });
            }
            Command::Sonar(found) => {
                return self.change(cx, &|advisor, cell, words| {
                    advisor.sounded(cell, found, words)
                });
            }
            Command::Remove => {
                return self.change(cx, &|advisor, cell, _| {
                    Ok(advisor.notebook.sheet.with(cell, None))
                });
            }
            Command::EndSalvo => {
                let sheet = Sheet {
                    salvo: None,
                    ..self.notebook.sheet.clone()
                };
                self.notebook.write(sheet);
                self.form = Form::default();
                return Outcome::default().commit();
            }
            // An answer still being checked is the last change, and is not yet written.
            Command::Undo if self.proposal.is_some() || self.notebook.undo() => self.reread(),
            Command::Undo => return Outcome::refuse(cx.words().get(msg::ADVISOR_NOTHING_TO_UNDO)),
            Command::ChooseRules => return Outcome::go(Route::ChooseRules(rules, offer_rules)),
            Command::Help => {
                let seats = Seats::new(Opponent::Online, &Default::default());
                return Outcome::go(Route::Help(rules, seats));
            }
        }
        Outcome::default()
    }
}

impl Mode for Advisor {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        let changed = self.notebook.sync_with_store(&mut cx.store);
        if changed {
            self.reread();
        }
        changed
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // A change is judged against what was known before it, and a salvo keeps the advice from then.
        let outcome = if self.analysis.advance(cx) {
            self.settle_proposal(cx)
        } else {
            None
        };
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
