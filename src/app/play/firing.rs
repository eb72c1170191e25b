//! Shots, salvos, markers, hints and odds.

use super::volley;
use crate::app::frame::Question;
use crate::app::game::Session;
use crate::app::language::{Msg, msg};
use crate::app::mode::{News, Outcome};
use crate::app::preferences::Confirm;
use crate::app::{BoardName, Context, Effect, Gesture, Input, Route, Timer};
use crate::model::{Cell, CellSet, Intel, ParseError};

const FLASH_MILLISECONDS: u32 = 500;
const FIRE_AIMED: &str = "fire-aimed";

#[derive(Default)]
pub struct Gunnery {
    pub marking: bool,
    pub hint_wanted: bool,
    /// A refused cell, and the timer that ends its flash.
    pub flash: Option<(Cell, Timer)>,
}

pub enum Action {
    Click {
        cell: Cell,
        small: bool,
    },
    /// Enter or the Fire button, with the text in the box.
    Fire(String),
    /// A short salvo, once the player has agreed to it.
    FireAimed,
    Mark(Cell),
    MarkMode,
    Hint,
    Heat,
}

impl Action {
    pub fn read(input: &Input) -> Option<Action> {
        match *input {
            Input::Board(BoardName::Target, Gesture::Click { cell, small }) => Some(Action::Click { cell, small }),
            Input::Board(BoardName::Target, Gesture::Mark(cell)) => Some(Action::Mark(cell)),
            _ => match input.button()? {
                ("fire", text) => Some(Action::Fire(text.into())),
                (FIRE_AIMED, _) => Some(Action::FireAimed),
                ("mark", _) => Some(Action::MarkMode),
                ("hint", _) => Some(Action::Hint),
                ("heat", _) => Some(Action::Heat),
                _ => None,
            },
        }
    }
}

impl Gunnery {
    pub fn update(&mut self, action: Action, session: &mut Session, cx: &mut Context) -> Outcome {
        let Some(intel) = session.viewers_intel() else { return Outcome::default() };
        let done = match action {
            Action::Mark(cell) => Ok(toggle_mark(cell, &intel, session, cx)),
            Action::Click { cell, .. } if self.marking => Ok(toggle_mark(cell, &intel, session, cx)),
            Action::MarkMode => {
                self.marking ^= true;
                Ok(Outcome::default())
            }
            Action::Heat => {
                (session.heat, session.assisted) = (!session.heat, true);
                Ok(if session.heat { Outcome::tell(cx.words().get(msg::HEAT_ON)) } else { Outcome::default() })
            }
            _ if session.game_to_fire_in().is_none() => Ok(Outcome::default()),
            Action::Click { cell, small } => self.click(cell, small, &intel, session, cx),
            Action::Fire(text) => {
                self.type_in(&text, &intel, session, cx).inspect_err(|_| cx.effect(Effect::SelectBox))
            }
            Action::FireAimed => Ok(self.fire(session, cx)),
            Action::Hint => {
                (self.hint_wanted, session.assisted) = (true, true);
                Ok(Outcome::news(News::Status))
            }
        };
        done.unwrap_or_else(Outcome::refuse)
    }

    pub fn advance(&mut self, session: &Session, cx: &mut Context) {
        self.flash.take_if(|(_, timer)| !cx.is_running(*timer));
        if let Some(intel) = session.viewers_intel().filter(|_| self.hint_wanted || session.heat) {
            cx.ask_odds(&intel);
        }
    }

    /// The status line, while the player is in the middle of something.
    pub fn status(&self, session: &Session, cx: &Context) -> Option<String> {
        let (words, aim, intel) = (cx.words(), &session.aim, session.viewers_intel()?);
        let (rules, allowed) = (intel.rules(), session.game()?.shots_allowed());
        let chances = cx.odds(&intel).and_then(Result::ok).filter(|_| self.hint_wanted);
        Some(match (chances, &aim[..]) {
            _ if self.marking && session.game_to_fire_in().is_some() => words.get(msg::MARKING),
            (Some(chances), []) => words.advice(rules, &chances, &chances.best(allowed)),
            (None, []) if self.hint_wanted => words.get(msg::WORKING),
            (None, []) => return None,
            (_, &[cell]) if !session.is_salvo() => words.say(msg::CONFIRM_SHOT, [&words.cell(rules, cell)]),
            _ => words.say(msg::AIMED, [&aim.len(), &allowed, &words.cells(rules, aim)]),
        })
    }

    fn click(
        &mut self,
        cell: Cell,
        small: bool,
        intel: &Intel,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Outcome, String> {
        self.check_open(&[cell], intel, session, cx)?;
        if session.is_salvo() {
            return Ok(add_to_salvo(&[cell], session, cx)
                .map_or_else(Outcome::refuse, |()| Outcome::default())
                .commit());
        }
        let confirm = cx.settings.confirm == Confirm::Always || (cx.settings.confirm == Confirm::SmallCells && small);
        let again = std::mem::replace(&mut session.aim, vec![cell]) == [cell];
        Ok(if confirm && !again { Outcome::default() } else { self.fire(session, cx) })
    }

    fn type_in(
        &mut self,
        text: &str,
        intel: &Intel,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Outcome, String> {
        let notation = cx.words().notation(intel.rules());
        let typed =
            if session.is_salvo() { notation.parse_many(text) } else { notation.parse(text).map(|cell| vec![cell]) };
        let cells = match typed {
            Err(ParseError::Empty) if !session.aim.is_empty() => return Ok(self.fire_or_ask(intel, session, cx)),
            typed => typed.map_err(|error| cx.words().typing_problem(intel.rules(), error))?,
        };
        self.check_open(&cells, intel, session, cx)?;
        if session.is_salvo() {
            add_to_salvo(&cells, session, cx)?;
        } else {
            session.aim = cells;
        }
        cx.effect(Effect::ClearBox);
        Ok(if !session.aim.is_empty() && is_whole(intel, session, cx) {
            self.fire(session, cx)
        } else {
            Outcome::default()
        })
    }

    fn fire_or_ask(&mut self, intel: &Intel, session: &mut Session, cx: &mut Context) -> Outcome {
        if is_whole(intel, session, cx) {
            return self.fire(session, cx);
        }
        let question = cx.words().say(msg::ASK_SHORT_SALVO, [&session.aim.len(), &allowed(session)]);
        Outcome::go(Route::Ask(Question::new(question, msg::FIRE_ANYWAY, |_| {
            Outcome::pass_on(Input::press(FIRE_AIMED))
        })))
    }

    fn fire(&mut self, session: &mut Session, cx: &mut Context) -> Outcome {
        self.hint_wanted = false;
        let cells = std::mem::take(&mut session.aim);
        volley::fire(session, &cells, cx).unwrap_or_default().commit()
    }

    /// Fails, with the reason, unless every cell is open.
    fn check_open(&mut self, cells: &[Cell], intel: &Intel, session: &Session, cx: &mut Context) -> Result<(), String> {
        let (marks, shaded) = (session.marks[session.viewer.index()], cx.shaded(intel));
        for (position, &cell) in cells.iter().enumerate() {
            let reason: Msg<1> = match cell {
                _ if !intel.unfired().contains(cell) => msg::ALREADY_FIRED,
                _ if cells[..position].contains(&cell) => msg::TYPED_TWICE,
                _ if marks.contains(cell) => msg::IS_MARKED,
                _ if shaded.contains(cell) => msg::IS_CLEAR,
                _ => continue,
            };
            if [msg::IS_MARKED, msg::IS_CLEAR].contains(&reason) {
                self.flash = Some((cell, cx.start_timer(FLASH_MILLISECONDS)));
            }
            return Err(cx.words().say(reason, [&cx.words().cell(intel.rules(), cell)]));
        }
        Ok(())
    }
}

fn toggle_mark(cell: Cell, intel: &Intel, session: &mut Session, cx: &Context) -> Outcome {
    let name = cx.words().cell(intel.rules(), cell);
    let marks = &mut session.marks[session.viewer.index()];
    let said = if !intel.unfired().contains(cell) {
        return Outcome::refuse(cx.words().say(msg::ALREADY_FIRED, [&name]));
    } else if marks.contains(cell) {
        marks.remove(cell);
        msg::UNMARKED
    } else {
        marks.insert(cell);
        session.aim.retain(|&aimed| aimed != cell);
        msg::MARKED
    };
    Outcome::tell(cx.words().say(said, [&name])).commit()
}

/// A cell given alone is taken out again if it was already aimed at.
fn add_to_salvo(cells: &[Cell], session: &mut Session, cx: &Context) -> Result<(), String> {
    let mut aim = session.aim.clone();
    match cells {
        [cell] if aim.contains(cell) => aim.retain(|aimed| aimed != cell),
        _ => aim.extend(cells.iter().filter(|cell| !session.aim.contains(cell))),
    }
    if aim.len() > allowed(session) {
        return Err(cx.words().say(msg::SALVO_FULL, [&allowed(session)]));
    }
    session.aim = aim;
    Ok(())
}

fn allowed(session: &Session) -> usize {
    session.game().map_or(0, |game| game.shots_allowed())
}

/// Whether nothing more could be aimed.
fn is_whole(intel: &Intel, session: &Session, cx: &Context) -> bool {
    let aimed: CellSet = session.aim.iter().copied().collect();
    session.aim.len() == allowed(session) || (intel.unfired() - cx.shaded(intel)).is_subset(aimed)
}
