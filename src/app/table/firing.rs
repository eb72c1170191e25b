//! Aiming, firing and marking.

use super::hint;
use super::weapons::{self, WeaponControls};
use crate::app::context::Context;
use crate::app::effect::{Effect, Timer};
use crate::app::game::{Aim, Session};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Action;
use crate::app::mode::{Feedback, Outcome, Question, Route};
use crate::app::screen::BoardName;
use crate::model::{Cell, CellSet, Intel, ParseError};

const FLASH_MILLISECONDS: u32 = 500;

#[derive(Default)]
pub struct FiringControls {
    pub weapons: WeaponControls,
    pub marking: bool,
    pub hint_wanted: bool,
    pub hint: hint::HintRequest,
    /// A refused cell, and the timer that ends its flash.
    pub flash: Option<(Cell, Timer)>,
    /// How many volleys had been fired when the player last did something. Any later one is news.
    pub seen: Option<usize>,
}

pub enum Command {
    Shot(Shot),
    Mark(Cell),
    MarkMode,
    Hint,
    Heat,
}

/// The ways to aim and fire.
pub enum Shot {
    Click {
        cell: Cell,
        small: bool,
    },
    /// Enter or the Fire button, with the text in the box.
    Typed(String),
    /// A short salvo, once the player has agreed to it.
    Aimed,
}

impl Command {
    pub fn read(input: &Input) -> Option<Command> {
        let command = match input {
            Input::Board(BoardName::Target, Gesture::Click { cell, small }) => {
                Command::Shot(Shot::Click {
                    cell: *cell,
                    small: *small,
                })
            }
            Input::Board(BoardName::Target, Gesture::Mark(cell)) => Command::Mark(*cell),
            Input::Press(Action::Fire, text) => Command::Shot(Shot::Typed(text.clone())),
            Input::ShortSalvoConfirmed => Command::Shot(Shot::Aimed),
            Input::Press(Action::Mark, _) => Command::MarkMode,
            Input::Press(Action::Hint, _) => Command::Hint,
            Input::Press(Action::Heat, _) => Command::Heat,
            _ => return None,
        };
        Some(command)
    }
}

impl FiringControls {
    pub fn update(&mut self, command: Command, session: &mut Session, cx: &mut Context) -> Outcome {
        let Some(intel) = session.viewers_intel() else {
            return Outcome::default();
        };
        self.seen = session
            .state
            .history()
            .map(|history| history.volleys().len());
        match command {
            Command::Mark(cell) => toggle_mark(cell, &intel, session, cx),
            Command::Shot(Shot::Click { cell, .. }) if self.marking => {
                toggle_mark(cell, &intel, session, cx)
            }
            Command::MarkMode => {
                self.weapons.put_away();
                (self.marking, self.hint_wanted) = (!self.marking, false);
                Outcome::default()
            }
            Command::Hint | Command::Heat if session.online().is_some() => {
                Outcome::refuse(cx.words().get(msg::NO_HELP_ONLINE))
            }
            Command::Heat => {
                (session.shows_odds, session.assisted) = (!session.shows_odds, true);
                if session.shows_odds {
                    Outcome::tell(cx.words().get(msg::HEAT_ON))
                } else {
                    Outcome::default()
                }
            }
            _ if session.waits_for_pass() => Outcome::default(),
            Command::Shot(Shot::Click { cell, .. }) if self.weapons.is_in_hand() => {
                self.weapons.click(cell, session, cx)
            }
            Command::Shot(Shot::Typed(text))
                if let Some(outcome) = self.weapons.typed(&text, session, cx) =>
            {
                (self.marking, self.hint_wanted) = (false, false);
                outcome
            }
            Command::Shot(shot) => {
                let typed = matches!(shot, Shot::Typed(_));
                self.take_aim(shot, &intel, session, cx)
                    .unwrap_or_else(|why| {
                        if typed {
                            cx.effect(Effect::SelectBox);
                        }
                        Outcome::refuse(why)
                    })
            }
            Command::Hint if session.aim.is_ordered() => {
                Outcome::refuse(one_waits(session, cx.words()))
            }
            Command::Hint if session.is_salvo() && is_whole(&intel, session, cx) => {
                Outcome::refuse(salvo_full(session, cx.words()))
            }
            Command::Hint => {
                self.weapons.put_away();
                (self.hint_wanted, self.marking, session.assisted) = (true, false, true);
                Outcome::feedback(Feedback::Status)
            }
        }
    }

    pub fn handle_weapon(
        &mut self,
        command: weapons::Command,
        session: &mut Session,
        cx: &Context,
    ) -> Outcome {
        if session.viewers_intel().is_none() || session.waits_for_pass() {
            return Outcome::default();
        } else if let weapons::Command::Choose(_) = command {
            (self.marking, self.hint_wanted) = (false, false);
            self.seen = session
                .state
                .history()
                .map(|history| history.volleys().len());
        }
        self.weapons.update(command, session, cx)
    }

    pub fn advance(&mut self, session: &Session, cx: &mut Context) {
        self.flash.take_if(|(_, timer)| !cx.is_running(*timer));
        if let Some(intel) = session.viewers_intel().filter(|_| self.hint_wanted) {
            self.hint.advance(&intel, session, cx);
        }
        if let Some(intel) = session.viewers_intel().filter(|_| session.shows_odds) {
            cx.request_odds(&intel);
        }
    }

    /// What the status line ends with, while the player is in the middle of something.
    pub fn prompt(&self, session: &Session, cx: &Context) -> Option<String> {
        let (words, intel) = (
            cx.words(),
            session
                .viewers_intel()
                .filter(|_| !session.waits_for_pass())?,
        );
        let (count, cells) = (
            session.aim.cells().len(),
            words.cells(intel.rules(), session.aim.cells()),
        );
        let advice = if self.hint_wanted {
            self.hint.in_words(&intel, session, cx)
        } else {
            String::new()
        };
        Some(match cx.odds(&intel) {
            _ if self.weapons.is_in_hand() => self.weapons.prompt(session, words)?,
            _ if !advice.is_empty() => advice,
            _ if session.aim.is_ordered() => words.say(msg::SHOT_WAITS, [&cells]),
            _ if self.marking => words.get(msg::MARKING),
            _ if count > 0 && session.is_salvo() => {
                words.say(msg::AIMED, [&count, &session.shots_allowed(), &cells])
            }
            _ if count > 0 => words.say(msg::CONFIRM_SHOT, [&cells]),
            Some(Err(error)) if session.shows_odds => words.engine_problem(error),
            _ => return None,
        })
    }

    /// Fails with the reason, having changed nothing.
    fn take_aim(
        &mut self,
        shot: Shot,
        intel: &Intel,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Outcome, String> {
        if session.aim.is_ordered() {
            return Err(one_waits(session, cx.words()));
        }
        let cells = match &shot {
            Shot::Click { cell, .. } => vec![*cell],
            Shot::Typed(text) => match read_cells(text, session, cx.words()) {
                Err(ParseError::Empty) if !session.aim.cells().is_empty() => {
                    let whole = is_whole(intel, session, cx);
                    return Ok(if whole {
                        self.order(session)
                    } else {
                        ask_to_fire_short(session, cx.words())
                    });
                }
                typed => typed.map_err(|error| cx.words().typing_problem(intel.rules(), error))?,
            },
            Shot::Aimed => return Ok(self.order(session)),
        };
        self.check_open(&cells, intel, session, cx)?;
        let again = matches!(cells[..], [cell] if session.aim.cells().contains(&cell));
        if again && session.is_salvo() {
            session.aim.take_back(cells[0]);
        } else {
            session.aim = Aim::Choosing(aim_with(&cells, session, cx.words())?);
        }
        let fires = match shot {
            Shot::Click { .. } if session.is_salvo() => false,
            Shot::Click { small, .. } => again || !cx.settings.confirm.takes_second_tap(small),
            Shot::Typed(_) | Shot::Aimed => {
                cx.effect(Effect::ClearBox);
                is_whole(intel, session, cx)
            }
        };
        Ok(match (fires, session.is_salvo()) {
            (true, _) => self.order(session),
            (false, true) if again => {
                let taken_back = cx
                    .words()
                    .say(msg::TAKEN_BACK, [&cx.words().cells(intel.rules(), &cells)]);
                Outcome::tell(
                    cx.words()
                        .sentences(&[taken_back, self.prompt(session, cx).unwrap_or_default()]),
                )
                .commit()
            }
            (false, true) => Outcome::default().commit(),
            (false, false) => Outcome::default(),
        })
    }

    fn order(&mut self, session: &mut Session) -> Outcome {
        if !session.aim.cells().is_empty() {
            (session.aim, self.hint_wanted) = (Aim::Ordered(session.aim.cells().to_vec()), false);
        }
        Outcome::default().commit()
    }

    /// Fails, with the reason, unless every cell is open.
    fn check_open(
        &mut self,
        cells: &[Cell],
        intel: &Intel,
        session: &Session,
        cx: &mut Context,
    ) -> Result<(), String> {
        let (marks, shaded) = (session.viewers_marks(), cx.shaded(intel));
        for (position, &cell) in cells.iter().enumerate() {
            let reason: Msg<1> = match cell {
                _ if intel.rules().islands().contains(cell) => msg::IS_ISLAND,
                _ if !intel.unfired().contains(cell)
                    || session.state.pending_shots().contains(&cell) =>
                {
                    msg::ALREADY_FIRED
                }
                _ if cells[..position].contains(&cell) => msg::TYPED_TWICE,
                _ if marks.contains(cell) => msg::IS_MARKED,
                _ if intel.silent().contains(cell) => msg::IS_SILENT,
                _ if shaded.contains(cell) => msg::IS_CLEAR,
                _ => continue,
            };
            if [msg::IS_MARKED, msg::IS_CLEAR, msg::IS_SILENT].contains(&reason) {
                self.flash = Some((cell, cx.start_timer(FLASH_MILLISECONDS)));
            }
            return Err(cx
                .words()
                .say(reason, [&cx.words().cell(intel.rules(), cell)]));
        }
        Ok(())
    }
}

fn read_cells(text: &str, session: &Session, words: &Words) -> Result<Vec<Cell>, ParseError> {
    let notation = words.notation(session.rules());
    if session.is_salvo() {
        notation.parse_many(text)
    } else {
        notation.parse(text).map(|cell| vec![cell])
    }
}

fn toggle_mark(cell: Cell, intel: &Intel, session: &mut Session, cx: &Context) -> Outcome {
    let name = cx.words().cell(intel.rules(), cell);
    let was_fired =
        !intel.unfired().contains(cell) || session.state.pending_shots().contains(&cell);
    let marks = &mut session.marks[session.viewer.index()];
    let said = if intel.rules().islands().contains(cell) {
        return Outcome::refuse(cx.words().say(msg::IS_ISLAND, [&name]));
    } else if was_fired {
        return Outcome::refuse(cx.words().say(msg::ALREADY_FIRED, [&name]));
    } else if marks.contains(cell) {
        marks.remove(cell);
        msg::UNMARKED
    } else {
        marks.insert(cell);
        session.aim.take_back(cell);
        msg::MARKED
    };
    Outcome::tell(cx.words().say(said, [&name])).commit()
}

/// The cells join a salvo, and replace a single shot.
fn aim_with(cells: &[Cell], session: &Session, words: &Words) -> Result<Vec<Cell>, String> {
    let kept = if session.is_salvo() {
        session.aim.cells()
    } else {
        &[]
    };
    let aim: Vec<Cell> = kept
        .iter()
        .chain(cells.iter().filter(|cell| !kept.contains(cell)))
        .copied()
        .collect();
    if aim.len() > session.shots_allowed() {
        Err(salvo_full(session, words))
    } else {
        Ok(aim)
    }
}

/// Whether something is aimed at, and nothing more could be.
fn is_whole(intel: &Intel, session: &Session, cx: &Context) -> bool {
    let aimed: CellSet = session.aim.cells().iter().copied().collect();
    let no_cell_left = !aimed.is_empty() && (intel.unfired() - cx.shaded(intel)).is_subset(aimed);
    aimed.len() == session.shots_allowed() || no_cell_left
}

fn ask_to_fire_short(session: &Session, words: &Words) -> Outcome {
    let question = words.say(
        msg::ASK_SHORT_SALVO,
        [&session.aim.cells().len(), &session.shots_allowed()],
    );
    Outcome::go(Route::Ask(Question::new(
        question,
        msg::FIRE_ANYWAY,
        |_| Outcome::forward(Input::ShortSalvoConfirmed),
    )))
}

fn salvo_full(session: &Session, words: &Words) -> String {
    words.say(msg::SALVO_FULL, [&session.shots_allowed()])
}

fn one_waits(session: &Session, words: &Words) -> String {
    words.say(
        msg::ONE_WAITS,
        [&words.cells(session.rules(), session.aim.cells())],
    )
}
