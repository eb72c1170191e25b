//! Choosing, aiming and firing a weapon. Nothing is fired that the board has not shown first.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::Session;
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Feedback, Outcome};
use crate::app::screen::{BoardName, Look, Painter, Part, Parts, State};
use crate::model::{Cell, Edge, FireError, Rules, Stock, Strike, Weapon};

/// As the heading button goes round.
const CLOCKWISE: [Edge; 4] = [Edge::Left, Edge::Top, Edge::Right, Edge::Bottom];

#[derive(Default)]
pub struct WeaponControls {
    chosen: Option<Weapon>,
    /// How often the torpedo has been turned.
    turns: usize,
    /// The cell that was chosen or typed.
    aimed: Option<Cell>,
    /// The cell under the mouse or the keyboard's focus.
    hovered: Option<Cell>,
    /// The player has said "fire". It is carried out as soon as it is their turn.
    ordered: bool,
}

pub enum Command {
    Choose(Weapon),
    Turn,
    Hover(Option<Cell>),
    PutAway,
}

impl Command {
    pub fn read(input: &Input) -> Option<Command> {
        match input {
            Input::Board(BoardName::Target, Gesture::Hover(cell)) => Some(Command::Hover(*cell)),
            Input::Press(Action::Weapon, name) => Weapon::from_name(name).map(Command::Choose),
            Input::Press(Action::Heading, _) => Some(Command::Turn),
            _ => None,
        }
    }
}

impl WeaponControls {
    pub fn is_in_hand(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn is_aimed(&self) -> bool {
        self.aimed.is_some()
    }

    pub fn put_away(&mut self) {
        *self = WeaponControls {
            turns: self.turns,
            ..WeaponControls::default()
        };
    }

    pub fn update(&mut self, command: Command, session: &mut Session, cx: &Context) -> Outcome {
        match command {
            Command::Hover(cell) => self.hovered = cell,
            Command::Turn => (self.turns, self.ordered) = (self.turns + 1, false),
            Command::Choose(weapon) if self.chosen != Some(weapon) => {
                return self
                    .take(weapon, session, cx.words())
                    .map_or_else(Outcome::refuse, |()| Outcome::default());
            }
            Command::Choose(_) | Command::PutAway => self.put_away(),
        }
        Outcome::default()
    }

    /// A click on the cell that is already shown fires. Any other aims.
    pub fn click(&mut self, cell: Cell, session: &Session, cx: &Context) -> Outcome {
        let fires = self.shown() == Some(cell);
        (self.aimed, self.hovered, self.ordered) = (Some(cell), None, false);
        if fires {
            self.fire(session, cx)
        } else {
            Outcome::feedback(Feedback::Status)
        }
    }

    /// Takes `bomb E5`, a cell for the weapon in hand, or nothing to fire that. OtherFleet text is left to ordinary shots.
    pub fn typed(
        &mut self,
        text: &str,
        session: &mut Session,
        cx: &mut Context,
    ) -> Option<Outcome> {
        let (named, rest) = cx
            .words()
            .weapon_in(text)
            .filter(|_| session.rules().weapons() != Stock::NONE)
            .unzip();
        let (weapon, rest) = (named.or(self.chosen)?, rest.unwrap_or(text.into()));
        if named.is_none() && rest.trim().is_empty() && self.aimed.is_some() {
            return Some(self.fire(session, cx));
        }
        let (words, rules) = (cx.words(), session.rules().clone());
        let cell = words
            .notation(&rules)
            .parse(&rest)
            .map_err(|error| words.typing_problem(&rules, error));
        let outcome = match cell.and_then(|cell| self.take(weapon, session, words).map(|()| cell)) {
            Ok(cell) => {
                self.aim_from_box(cell, &rules);
                cx.effect(Effect::ClearBox);
                Outcome::feedback(Feedback::Status)
            }
            Err(why) => {
                cx.effect(Effect::SelectBox);
                Outcome::refuse(why)
            }
        };
        Some(outcome)
    }

    /// What the player has ordered, once their turn has come.
    pub fn due(&mut self, session: &Session) -> Option<Strike> {
        // Another tab may have used the last one.
        if self
            .chosen
            .is_some_and(|weapon| stock(session).count(weapon) == 0)
        {
            self.put_away();
        }
        let strike = self
            .strike(self.aimed?)
            .filter(|_| self.ordered && session.can_fire())?;
        self.put_away();
        Some(strike)
    }

    /// What the status line ends with while a weapon is in hand.
    pub fn prompt(&self, session: &Session, words: &Words) -> Option<String> {
        let Some(strike) = self.aimed.and_then(|cell| self.strike(cell)) else {
            return Some(words.get(match self.chosen? {
                Weapon::Bomb => msg::AIM_BOMB,
                Weapon::Torpedo => msg::AIM_TORPEDO,
                Weapon::Sonar => msg::AIM_SONAR,
            }));
        };
        let message = if self.ordered {
            msg::STRIKE_WAITS
        } else {
            msg::STRIKE_AIMED
        };
        Some(words.say(message, [&words.strike(session.rules(), strike)]))
    }

    pub fn draw_preview(&self, rules: &Rules, board: &mut Painter) {
        let Some((cell, strike)) = self
            .shown()
            .and_then(|cell| Some((cell, self.strike(cell)?)))
        else {
            return;
        };
        for reached in strike.reach(rules) {
            board.decorate(reached, Look::InRange, Some(msg::CELL_IN_REACH));
        }
        match strike {
            Strike::Torpedo(edge, _) => {
                board.decorate(strike.cell(rules), Look::entering(edge), None)
            }
            _ => board.fill_open(cell, State::Aimed),
        }
    }

    pub fn draw_buttons(&self, session: &Session, words: &Words, parts: &mut Parts) {
        let (given, left) = (session.rules().weapons_of(session.viewer), stock(session));
        let button = |&weapon: &Weapon| {
            let (mut row, count) = (Parts::default(), left.count(weapon));
            row.attribute(Part::Root, "value", weapon.name());
            row.pressed(Part::Root, self.chosen == Some(weapon));
            row.flag(Part::Root, "aria-disabled", count == 0);
            row.attribute(Class::Drawing, "href", &format!("#icon-{}", weapon.name()));
            row.text(Class::Name, &words.weapon(weapon));
            row.text(Class::Count, &count.to_string());
            row
        };
        parts.show_if(Id::Armoury, given != Stock::NONE);
        parts.flag(Id::Game, "data-armed", given != Stock::NONE);
        parts.rows(
            Id::Weapons,
            Weapon::ALL
                .iter()
                .filter(|&&weapon| given.count(weapon) > 0)
                .map(button)
                .collect(),
        );
        parts.show_if(Id::Heading, given.count(Weapon::Torpedo) > 0);
        parts.flag(Id::Heading, "inert", self.chosen != Some(Weapon::Torpedo));
        parts.attribute(Id::Heading, "data-edge", self.edge().name());
        parts.attribute(
            Id::Heading,
            "aria-label",
            &words.say(msg::TURN_TORPEDO, [&words.edge(self.edge())]),
        );
    }

    /// Fails with the reason.
    fn take(&mut self, weapon: Weapon, session: &mut Session, words: &Words) -> Result<(), String> {
        if stock(session).count(weapon) == 0 {
            return Err(words.say(msg::NONE_LEFT, [&words.weapon(weapon)]));
        }
        *self = WeaponControls {
            chosen: Some(weapon),
            turns: self.turns,
            ..WeaponControls::default()
        };
        session.aim = Default::default();
        Ok(())
    }

    /// A torpedo that is typed at the edge of the board enters there.
    fn aim_from_box(&mut self, cell: Cell, rules: &Rules) {
        let enters = |turns: &usize| {
            let edge = CLOCKWISE[turns % 4];
            self.chosen == Some(Weapon::Torpedo)
                && Strike::Torpedo(edge, edge.line_through(cell)).cell(rules) == cell
        };
        (self.turns, self.aimed) = (
            (self.turns..self.turns + 4)
                .find(enters)
                .unwrap_or(self.turns),
            Some(cell),
        );
    }

    fn fire(&mut self, session: &Session, cx: &Context) -> Outcome {
        let (Some(history), Some(strike)) = (
            session.state.history(),
            self.aimed.and_then(|cell| self.strike(cell)),
        ) else {
            return Outcome::default();
        };
        match history.check_strike(session.viewer, strike) {
            Ok(_) => self.ordered = true,
            Err(FireError::NoneLeft(weapon)) => {
                return Outcome::refuse(
                    cx.words().say(msg::NONE_LEFT, [&cx.words().weapon(weapon)]),
                );
            }
            Err(_) => return Outcome::refuse(cx.words().get(msg::NOTHING_IN_REACH)),
        }
        Outcome::default().commit()
    }

    fn shown(&self) -> Option<Cell> {
        if self.ordered {
            self.aimed
        } else {
            self.hovered.or(self.aimed)
        }
    }

    fn edge(&self) -> Edge {
        CLOCKWISE[self.turns % 4]
    }

    fn strike(&self, cell: Cell) -> Option<Strike> {
        Some(match self.chosen? {
            Weapon::Bomb => Strike::Bomb(cell),
            Weapon::Sonar => Strike::Sonar(cell),
            Weapon::Torpedo => Strike::Torpedo(self.edge(), self.edge().line_through(cell)),
        })
    }
}

fn stock(session: &Session) -> Stock {
    session
        .state
        .history()
        .map_or(Stock::NONE, |history| history.stock(session.viewer))
}
