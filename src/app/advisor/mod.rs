//! The advisor suggests shots for a game that is played elsewhere, such as on paper. The player enters each answer,
//! and can correct or undo it. This file handles the player's commands.

mod analysis;
mod document;
mod form;
mod game;
mod interpretations;
mod pending_change;
mod screen;
mod state;
mod status;
mod weapons;

pub use game::AdvisorGame;
pub use interpretations::Interpretations;
pub use state::{AdvisorState, Entry, OpenSalvo, SpokenAnswer};

use analysis::Analysis;
use form::Form;
use pending_change::PendingChange;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Opponent, Seats, Setup};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Question, Route, Update};
use crate::app::saved::Persisted;
use crate::app::screen::{BoardName, Screen};
use crate::model::{Cell, ParseError, Rules, Stock, Weapon};

/// The advisor's view.
pub struct Advisor {
    game: Persisted<AdvisorGame>,
    /// What the engine makes of the entries. It starts again whenever they change.
    analysis: Analysis,
    form: Form,
    /// A change that is not applied until the engine has checked it.
    pending_change: Option<PendingChange>,
}

/// What the player can ask of the advisor.
pub enum Command {
    SelectCell(Cell),
    /// The text in the cell box has changed.
    TypeCell(String),
    SelectTypedCell(String),
    SelectShip(Option<usize>),
    /// The player has this many ships left.
    SetShipsAfloat(usize),
    Edit(Edit),
    /// The player has used a bomb or a torpedo.
    UseWeapon(Weapon),
    EndSalvo,
    Undo,
    ChooseRules,
    Help,
}

/// A change to what is entered for the current cell.
#[derive(Clone, Copy)]
pub enum Edit {
    Answer(SpokenAnswer),
    Sonar { found_ship: bool },
    Remove,
}

impl Advisor {
    /// Opens the stored game, or an empty one with the default rules.
    pub fn open(cx: &mut Context) -> Advisor {
        let rules = Setup::first_visit(cx.language()).rules;
        let game = Persisted::load(&mut cx.store, AdvisorGame::NAME, || {
            AdvisorGame::new(&rules)
        });
        let analysis = Analysis::new(&game, &game.state);
        Advisor {
            game,
            analysis,
            form: Form::default(),
            pending_change: None,
        }
    }

    fn rules(&self) -> &Rules {
        &self.game.rules
    }

    fn state(&self) -> &AdvisorState {
        &self.game.state
    }

    /// Analyses the current state afresh, and drops the form and any pending change.
    fn reset_to_state(&mut self) {
        self.analysis = Analysis::new(&self.game, self.state());
        self.form = Form::default();
        self.pending_change = None;
    }

    fn select_cell(&mut self, cell: Cell, words: &Words) -> Outcome {
        if let Err(refusal) = self.refuse_island(cell, words) {
            return Outcome::refuse(refusal);
        }
        self.form.selected_cell = Some(cell);
        self.form.typed_cell.clear();
        Outcome::default()
    }

    fn select_typed_cell(&mut self, text: String, cx: &mut Context) -> Outcome {
        let parsed = cx.words().notation(self.rules()).parse(&text);
        self.form.typed_cell = text;
        match parsed {
            Ok(cell) => self.select_cell(cell, cx.words()),
            Err(error) => self.refuse_typed_cell(error, cx),
        }
    }

    /// Has the engine check an edit of the current cell, unless it can be refused at once.
    fn edit(&mut self, edit: Edit, cx: &mut Context) -> Outcome {
        // A quick second answer must not replace one that is still being checked.
        if self.pending_change.is_some() {
            return Outcome::refuse(cx.words().get(msg::ADVISOR_BUSY));
        }
        let cell = match self.current_cell(cx.words()) {
            Ok(cell) => cell,
            Err(error) => return self.refuse_typed_cell(error, cx),
        };
        let words = cx.words();
        let Some(cell) = cell else {
            if self.analysis.result.is_none() {
                return Outcome::refuse(words.get(msg::ADVISOR_BUSY));
            }
            return Outcome::refuse(words.get(msg::ADVISOR_WHICH_CELL));
        };
        let edited = match edit {
            Edit::Answer(answer) => self.state_with_answer(cell, answer, words),
            Edit::Sonar { found_ship } => self.state_with_sonar(cell, found_ship, words),
            Edit::Remove => Ok(self.state().without_cell(cell)),
        };
        match edited {
            Ok(state) => {
                self.start_change(cell, state);
                Outcome::default().ignore_second_click()
            }
            Err(refusal) => Outcome::refuse(refusal),
        }
    }

    /// Returns the state with this answer entered, or the sentence that refuses it.
    fn state_with_answer(
        &self,
        cell: Cell,
        answer: SpokenAnswer,
        words: &Words,
    ) -> Result<AdvisorState, String> {
        self.refuse_island(cell, words)?;
        let ship = self.current_ship(Some(cell));
        let Some(entry) = Entry::new(self.rules(), cell, answer, ship) else {
            return Err(words.get(msg::ADVISOR_WHICH_SHIP));
        };
        Ok(self.state().with_entry(entry))
    }

    /// Returns the state with this sonar result entered, or the sentence that refuses it. Sonar may be centred on an
    /// island, whose cell can be typed but not selected.
    fn state_with_sonar(
        &self,
        centre: Cell,
        found_ship: bool,
        words: &Words,
    ) -> Result<AdvisorState, String> {
        let state = self.state().with_sounding(centre, found_ship);
        let allowed = usize::from(self.rules().weapons().count(Weapon::Sonar));
        if state.soundings.len() > allowed {
            return Err(words.get(msg::ADVISOR_NO_SONAR));
        }
        Ok(state)
    }

    fn end_salvo(&mut self, words: &Words) -> Outcome {
        if self.pending_change.is_some() {
            return Outcome::refuse(words.get(msg::ADVISOR_BUSY));
        }
        let mut state = self.state().clone();
        state.salvo = None;
        self.game.set_state(state);
        self.form = Form::default();
        Outcome::default().ignore_second_click()
    }

    fn undo(&mut self, words: &Words) -> Outcome {
        // A pending change is the latest one and is not yet in the advisor's game, so dropping it is the whole undo.
        if self.pending_change.is_none() {
            let undone = self.game.undo();
            if !undone {
                return Outcome::refuse(words.get(msg::ADVISOR_NOTHING_TO_UNDO));
            }
        }
        self.reset_to_state();
        Outcome::default()
    }

    fn refuse_island(&self, cell: Cell, words: &Words) -> Result<(), String> {
        if self.rules().islands().contains(cell) {
            return Err(words.say(msg::IS_ISLAND, [&words.cell(self.rules(), cell)]));
        }
        Ok(())
    }

    fn refuse_typed_cell(&self, error: ParseError, cx: &mut Context) -> Outcome {
        cx.effect(Effect::SelectTextBox);
        Outcome::refuse(cx.words().typing_problem(self.rules(), error))
    }
}

/// Goes on with the game on paper that is under way or, if there is none, asks for the rules of a new one.
pub fn resume_or_ask_for_rules(cx: &mut Context) -> Outcome {
    let rules = match cx.store.load::<AdvisorGame>(AdvisorGame::NAME) {
        Some(game) if game.is_under_way() => return Outcome::go(Route::Advisor),
        Some(game) => game.rules,
        None => Setup::first_visit(cx.language()).rules,
    };
    Outcome::go(Route::ChooseRules(rules, restart_with_rules))
}

/// Starts over under these rules, asking first if entries would be lost.
fn restart_with_rules(rules: Rules, cx: &mut Context) -> Outcome {
    let restart = move |cx: &mut Context| {
        cx.settings.remember_rules(&rules);
        cx.store.save(AdvisorGame::NAME, &AdvisorGame::new(&rules));
        Outcome::go(Route::Advisor)
    };
    let stored = cx.store.load::<AdvisorGame>(AdvisorGame::NAME);
    if stored.is_none_or(|game| game.is_empty()) {
        return restart(cx);
    }
    let text = cx.words().get(msg::ASK_RESTART_ADVISOR);
    Outcome::go(Route::Ask(Question::new(text, msg::START_OVER, restart)))
}

impl Update for Advisor {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        if let Input::Board(BoardName::Advisor, Gesture::Click { cell, .. }) = *input {
            return Some(Command::SelectCell(cell));
        }
        if let Some((id, value)) = input.field() {
            return match id {
                Id::AdvisorBox => Some(Command::TypeCell(value.into())),
                Id::AdvisorAfloat => value.parse().ok().map(Command::SetShipsAfloat),
                Id::AdvisorShip => Some(Command::SelectShip(value.parse().ok())),
                _ => None,
            };
        }
        let (action, value) = input.button()?;
        match action {
            Action::AdvisorCell => Some(Command::SelectTypedCell(value.into())),
            Action::AdvisorAnswer => Some(Command::Edit(Edit::Answer(value.parse().ok()?))),
            Action::AdvisorSonar => Some(Command::Edit(Edit::Sonar {
                found_ship: value == "echo",
            })),
            Action::AdvisorBomb => Some(Command::UseWeapon(Weapon::Bomb)),
            Action::AdvisorTorpedo => Some(Command::UseWeapon(Weapon::Torpedo)),
            Action::AdvisorRemove => Some(Command::Edit(Edit::Remove)),
            Action::AdvisorEndSalvo => Some(Command::EndSalvo),
            Action::AdvisorUndo => Some(Command::Undo),
            Action::AdvisorRules => Some(Command::ChooseRules),
            Action::Help => Some(Command::Help),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::SelectCell(cell) => {
                if !self.rules().contains(cell) {
                    return Outcome::default();
                }
                self.select_cell(cell, cx.words())
            }
            Command::TypeCell(text) => {
                self.form.typed_cell = text;
                Outcome::default()
            }
            Command::SelectTypedCell(text) => self.select_typed_cell(text, cx),
            Command::SelectShip(ship) => {
                self.form.ship_choice = Some(ship);
                Outcome::default()
            }
            Command::SetShipsAfloat(count) => {
                self.game.ships_lost = self.rules().ships().len().saturating_sub(count.max(1));
                // A weapon takes the whole turn, so its worth depends on the size of the salvo.
                if self.rules().weapons() != Stock::NONE {
                    self.analysis = Analysis::new(&self.game, self.state());
                }
                Outcome::default()
            }
            Command::Edit(edit) => self.edit(edit, cx),
            Command::UseWeapon(weapon) => self.use_weapon(weapon, cx),
            Command::EndSalvo => self.end_salvo(cx.words()),
            Command::Undo => self.undo(cx.words()),
            Command::ChooseRules => {
                Outcome::go(Route::ChooseRules(self.rules().clone(), restart_with_rules))
            }
            Command::Help => {
                let seats = Seats::new(Opponent::Online, &Default::default());
                Outcome::go(Route::Help(self.rules().clone(), seats))
            }
        }
    }
}

impl Mode for Advisor {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        let changed = self.game.sync_with_store(&mut cx.store);
        if changed {
            self.reset_to_state();
        }
        changed
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // The current state is analysed first: a change is compared with it, and a new salvo keeps its advice.
        let is_analysed = self.analysis.advance(cx);
        let outcome = if is_analysed {
            self.advance_pending_change(cx)
        } else {
            Outcome::default()
        };
        self.game.save(&mut cx.store);
        outcome
    }

    fn status(&self, cx: &Context) -> String {
        status::status(self, cx.words())
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
    }
}
