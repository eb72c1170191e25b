//! Turns clicks and typed cells into an order for ordinary shots, which `volley.rs` fires when the player's turn comes.

use super::FiringControls;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Aim, Session};
use crate::app::input::Input;
use crate::app::language::{Words, msg};
use crate::app::mode::{Outcome, Question, Route};
use crate::model::{Cell, CellSet, Intel, ParseError};

const FLASH_MILLISECONDS: u32 = 500;

/// The ways in which the player can aim and fire.
pub enum AimInput {
    Click {
        cell: Cell,
        /// Whether a finger touched a cell that is too small to hit reliably.
        is_small: bool,
    },
    /// The player pressed Enter or Fire, with this text in the box.
    Typed(String),
    /// The player agreed to fire a salvo with fewer shots than they have.
    ShortSalvoConfirmed,
}

impl FiringControls {
    /// Changes the aim, and orders it fired if it is ready. The error is the reason why the aim was left as it was.
    pub fn aim_or_fire(
        &mut self,
        input: &AimInput,
        intel: &Intel,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Outcome, String> {
        if session.aim.is_ordered() {
            return Err(shot_waiting_message(session, cx.words()));
        }
        let cells = match input {
            AimInput::Click { cell, .. } => vec![*cell],
            AimInput::Typed(text) => match parse_cells(text, session, cx.words()) {
                Ok(cells) => cells,
                Err(ParseError::Empty) if !session.aim.cells().is_empty() => {
                    return Ok(self.order_or_ask(intel, session, cx));
                }
                Err(error) => return Err(cx.words().typing_problem(intel.rules(), error)),
            },
            AimInput::ShortSalvoConfirmed => return Ok(self.order_fire(session)),
        };
        self.check_targets(&cells, intel, session, cx)?;

        // Choosing a cell again confirms a single shot, but takes the cell out of a salvo.
        let is_repeat = cells.len() == 1 && session.aim.cells().contains(&cells[0]);
        if is_repeat && session.is_salvo() {
            session.aim.remove(cells[0]);
        } else {
            add_to_aim(&cells, session, cx.words())?;
        }

        let is_ready = if let AimInput::Click { is_small, .. } = *input {
            !session.is_salvo() && (is_repeat || !cx.settings.confirm.needs_second_tap(is_small))
        } else {
            cx.effect(Effect::ClearTextBox);
            is_aim_complete(intel, session, cx)
        };
        if is_ready {
            return Ok(self.order_fire(session));
        }
        if !session.is_salvo() {
            return Ok(Outcome::default());
        }
        if !is_repeat {
            return Ok(Outcome::default().ignore_second_click());
        }
        let words = cx.words();
        let removed = words.say(msg::TAKEN_BACK, [&words.cells(intel.rules(), &cells)]);
        let prompt = self.prompt(session, cx).unwrap_or_default();
        Ok(Outcome::tell(words.sentences(&[removed, prompt])).ignore_second_click())
    }

    /// Orders the aim fired if it is complete, and otherwise asks whether to fire a short salvo.
    fn order_or_ask(&mut self, intel: &Intel, session: &mut Session, cx: &Context) -> Outcome {
        if is_aim_complete(intel, session, cx) {
            return self.order_fire(session);
        }
        let text = cx.words().say(
            msg::ASK_SHORT_SALVO,
            [&session.aim.cells().len(), &session.shots_allowed()],
        );
        let question = Question::new(text, msg::FIRE_ANYWAY, |_| {
            Outcome::forward(Input::ShortSalvoConfirmed)
        });
        Outcome::go(Route::Ask(question))
    }

    fn order_fire(&mut self, session: &mut Session) -> Outcome {
        if !session.aim.cells().is_empty() {
            session.aim = Aim::Ordered(session.aim.cells().to_vec());
            self.shows_hint = false;
        }
        Outcome::default().ignore_second_click()
    }

    /// Fails, with the reason, unless the player may fire at every cell. A marked or shaded cell also flashes.
    fn check_targets(
        &mut self,
        cells: &[Cell],
        intel: &Intel,
        session: &Session,
        cx: &mut Context,
    ) -> Result<(), String> {
        let marks = session.viewers_marks();
        let shaded = cx.shaded(intel);
        for (index, &cell) in cells.iter().enumerate() {
            let reason = if intel.rules().islands().contains(cell) {
                msg::IS_ISLAND
            } else if !intel.unfired().contains(cell)
                || session.state.pending_shots().contains(&cell)
            {
                msg::ALREADY_FIRED
            } else if cells[..index].contains(&cell) {
                msg::TYPED_TWICE
            } else if marks.contains(cell) {
                msg::IS_MARKED
            } else if intel.silent().contains(cell) {
                msg::IS_SILENT
            } else if shaded.contains(cell) {
                msg::IS_CLEAR
            } else {
                continue;
            };
            if [msg::IS_MARKED, msg::IS_CLEAR, msg::IS_SILENT].contains(&reason) {
                self.flash = Some((cell, cx.start_timer(FLASH_MILLISECONDS)));
            }
            let words = cx.words();
            return Err(words.say(reason, [&words.cell(intel.rules(), cell)]));
        }
        Ok(())
    }
}

fn parse_cells(text: &str, session: &Session, words: &Words) -> Result<Vec<Cell>, ParseError> {
    let notation = words.notation(session.rules());
    if session.is_salvo() {
        notation.parse_many(text)
    } else {
        Ok(vec![notation.parse(text)?])
    }
}

/// Adds the cells to a salvo, or aims a single shot afresh. It fails if the player has too few shots.
fn add_to_aim(cells: &[Cell], session: &mut Session, words: &Words) -> Result<(), String> {
    let kept = if session.is_salvo() {
        session.aim.cells()
    } else {
        &[]
    };
    let mut aimed = kept.to_vec();
    aimed.extend(cells.iter().filter(|cell| !kept.contains(cell)));
    if aimed.len() > session.shots_allowed() {
        return Err(salvo_full_message(session, words));
    }
    session.aim = Aim::Choosing(aimed);
    Ok(())
}

/// Returns whether nothing can be added to the aim, because it uses every shot or covers every cell that is left.
pub fn is_aim_complete(intel: &Intel, session: &Session, cx: &Context) -> bool {
    let aimed: CellSet = session.aim.cells().iter().copied().collect();
    let targets = intel.unfired() - cx.shaded(intel);
    let covers_every_target = !aimed.is_empty() && targets.is_subset(aimed);
    aimed.len() == session.shots_allowed() || covers_every_target
}

pub fn salvo_full_message(session: &Session, words: &Words) -> String {
    words.say(msg::SALVO_FULL, [&session.shots_allowed()])
}

/// Says that an ordered shot is already waiting for the player's turn.
pub fn shot_waiting_message(session: &Session, words: &Words) -> String {
    let cells = words.cells(session.rules(), session.aim.cells());
    words.say(msg::ONE_WAITS, [&cells])
}
