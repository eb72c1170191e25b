//! The controls for choosing, aiming and firing a weapon. A strike is always shown on the board before it is fired.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Aim, Session};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Feedback, Outcome};
use crate::app::screen::{Bindings, BoardBuilder, BoardName, CellClass, CellState, ElementRef};
use crate::model::{Cell, Edge, FireError, Rules, Stock, Strike, Weapon};

/// The edges at which a torpedo can enter, in the order in which its button goes through them.
const EDGES_CLOCKWISE: [Edge; 4] = [Edge::Left, Edge::Top, Edge::Right, Edge::Bottom];

#[derive(Default)]
pub struct WeaponControls {
    in_hand: Option<Weapon>,
    /// The number of times that the torpedo has been turned, which decides its edge.
    quarter_turns: usize,
    /// The cell that was clicked or typed.
    aimed: Option<Cell>,
    /// The cell under the pointer or the keyboard's focus.
    hovered: Option<Cell>,
    /// Whether the player has said "fire". That is carried out as soon as it is their turn.
    is_ordered: bool,
}

pub enum Command {
    /// Picks this weapon up, or puts it away if it is already in hand.
    Choose(Weapon),
    TurnTorpedo,
    Hover(Option<Cell>),
    PutAway,
}

impl Command {
    pub fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Board(BoardName::Target, Gesture::Hover(cell)) => Some(Command::Hover(*cell)),
            Input::Press(Action::Weapon, name) => Weapon::from_name(name).map(Command::Choose),
            Input::Press(Action::Heading, _) => Some(Command::TurnTorpedo),
            _ => None,
        }
    }
}

impl WeaponControls {
    pub fn is_in_hand(&self) -> bool {
        self.in_hand.is_some()
    }

    pub fn is_aimed(&self) -> bool {
        self.aimed.is_some()
    }

    /// Returns the strike that waits for the player's turn.
    pub fn ordered_strike(&self) -> Option<Strike> {
        if self.is_ordered {
            self.aimed_strike()
        } else {
            None
        }
    }

    /// Follows the order in a game that has just been read from the store.
    pub fn take_order_from(&mut self, session: &Session) {
        let Some(strike) = session.ordered_strike else {
            if self.is_ordered {
                self.put_away();
            }
            return;
        };
        if let Strike::Torpedo(edge, _) = strike {
            self.quarter_turns = EDGES_CLOCKWISE
                .iter()
                .position(|&other| other == edge)
                .unwrap_or(0);
        }
        self.in_hand = Some(strike.weapon());
        self.aimed = Some(strike.cell(session.rules()));
        self.is_ordered = true;
    }

    /// Forgets everything but the torpedo's direction.
    pub fn put_away(&mut self) {
        *self = WeaponControls {
            quarter_turns: self.quarter_turns,
            ..WeaponControls::default()
        };
    }

    pub fn update(&mut self, command: Command, session: &mut Session, cx: &Context) -> Outcome {
        match command {
            Command::Hover(cell) => self.hovered = cell,
            Command::TurnTorpedo => {
                self.quarter_turns += 1;
                self.is_ordered = false;
            }
            Command::Choose(weapon) => {
                if self.in_hand == Some(weapon) {
                    self.put_away();
                } else if let Err(reason) = self.pick_up(weapon, session, cx.words()) {
                    return Outcome::refuse(reason);
                }
            }
            Command::PutAway => self.put_away(),
        }
        Outcome::default()
    }

    /// Fires if the board already shows the strike at this cell, and otherwise aims there.
    pub fn click(&mut self, cell: Cell, session: &Session, cx: &Context) -> Outcome {
        let was_previewed = self.previewed_cell() == Some(cell);
        self.aimed = Some(cell);
        self.hovered = None;
        self.is_ordered = false;
        if was_previewed {
            self.order_fire(session, cx.words())
        } else {
            Outcome::feedback(Feedback::AnnounceStatus)
        }
    }

    /// Acts on typed text: `bomb E5` or a bare cell aims a weapon, and an empty text fires the one that is aimed.
    /// Returns `None` if no weapon is named or in hand, so that the text is for ordinary shots.
    pub fn handle_text(
        &mut self,
        text: &str,
        session: &mut Session,
        cx: &mut Context,
    ) -> Option<Outcome> {
        let words = cx.words();
        let has_weapons = session.rules().weapons() != Stock::NONE;
        let result = if has_weapons && let Some((weapon, rest)) = words.find_weapon(text) {
            self.aim_at_typed_cell(weapon, &rest, session, words)
        } else {
            let weapon = self.in_hand?;
            if text.trim().is_empty() && self.is_aimed() {
                return Some(self.order_fire(session, words));
            }
            self.aim_at_typed_cell(weapon, text, session, words)
        };
        match result {
            Ok(()) => {
                cx.effect(Effect::ClearTextBox);
                Some(Outcome::feedback(Feedback::AnnounceStatus))
            }
            Err(reason) => {
                cx.effect(Effect::SelectTextBox);
                Some(Outcome::refuse(reason))
            }
        }
    }

    /// Returns the strike that the player has ordered and puts the weapon away, once their turn has come.
    pub fn take_due_strike(&mut self, session: &Session) -> Option<Strike> {
        // Another tab may have used the last one.
        if let Some(weapon) = self.in_hand
            && weapons_left(session).count(weapon) == 0
        {
            self.put_away();
        }
        if !self.is_ordered || !session.can_fire() {
            return None;
        }
        let strike = self.aimed_strike()?;
        self.put_away();
        Some(strike)
    }

    /// Returns the end of the status line, if a weapon is in hand.
    pub fn prompt(&self, session: &Session, words: &Words) -> Option<String> {
        if let Some(strike) = self.aimed_strike() {
            let message = if self.is_ordered {
                msg::STRIKE_WAITS
            } else {
                msg::STRIKE_AIMED
            };
            return Some(words.say(message, [&words.strike(session.rules(), strike)]));
        }
        let message = match self.in_hand? {
            Weapon::Bomb => msg::AIM_BOMB,
            Weapon::Torpedo => msg::AIM_TORPEDO,
            Weapon::Sonar => msg::AIM_SONAR,
        };
        Some(words.get(message))
    }

    /// Shows the cells that the weapon in hand would reach.
    pub fn draw_preview(&self, rules: &Rules, board: &mut BoardBuilder) {
        let Some(cell) = self.previewed_cell() else {
            return;
        };
        let Some(strike) = self.strike_at(cell) else {
            return;
        };
        for reached in strike.reach(rules) {
            board.add_class(reached, CellClass::InRange, Some(msg::CELL_IN_REACH));
        }
        if let Strike::Torpedo(edge, _) = strike {
            board.add_class(strike.cell(rules), CellClass::torpedo_from(edge), None);
        } else {
            board.fill_if_unknown(cell, CellState::Aimed);
        }
    }

    pub fn draw_buttons(&self, session: &Session, words: &Words, bindings: &mut Bindings) {
        let at_start = session.rules().weapons_of(session.viewer);
        let left = weapons_left(session);
        let mut buttons = Vec::new();
        for &weapon in Weapon::ALL {
            if at_start.count(weapon) == 0 {
                continue;
            }
            let mut button = Bindings::default();
            button.attribute(ElementRef::Root, "value", weapon.name());
            button.pressed(ElementRef::Root, self.in_hand == Some(weapon));
            button.flag(ElementRef::Root, "aria-disabled", left.count(weapon) == 0);
            button.attribute(Class::Drawing, "href", &format!("#icon-{}", weapon.name()));
            button.text(Class::Name, &words.weapon(weapon));
            button.text(Class::Count, &left.count(weapon).to_string());
            buttons.push(button);
        }
        bindings.show_if(Id::Armoury, at_start != Stock::NONE);
        bindings.flag(Id::Game, "data-armed", at_start != Stock::NONE);
        bindings.rows(Id::Weapons, buttons);

        let edge = self.torpedo_edge();
        let label = words.say(msg::TURN_TORPEDO, [&words.edge(edge)]);
        bindings.show_if(Id::Heading, at_start.count(Weapon::Torpedo) > 0);
        bindings.flag(Id::Heading, "inert", self.in_hand != Some(Weapon::Torpedo));
        bindings.attribute(Id::Heading, "data-edge", edge.name());
        bindings.attribute(Id::Heading, "aria-label", &label);
    }

    /// Takes a weapon in hand, in place of any aimed shots. It fails, with the reason, if none is left.
    fn pick_up(
        &mut self,
        weapon: Weapon,
        session: &mut Session,
        words: &Words,
    ) -> Result<(), String> {
        if weapons_left(session).count(weapon) == 0 {
            return Err(words.say(msg::NONE_LEFT, [&words.weapon(weapon)]));
        }
        self.put_away();
        self.in_hand = Some(weapon);
        session.aim = Aim::default();
        Ok(())
    }

    fn aim_at_typed_cell(
        &mut self,
        weapon: Weapon,
        text: &str,
        session: &mut Session,
        words: &Words,
    ) -> Result<(), String> {
        let rules = session.rules();
        let cell = words
            .notation(rules)
            .parse(text)
            .map_err(|error| words.typing_problem(rules, error))?;
        self.pick_up(weapon, session, words)?;
        self.aimed = Some(cell);
        if weapon == Weapon::Torpedo {
            self.turn_torpedo_to_enter_at(cell, session.rules());
        }
        Ok(())
    }

    /// Turns the torpedo as little as is needed to enter the board at this cell, if the cell is on an edge.
    fn turn_torpedo_to_enter_at(&mut self, cell: Cell, rules: &Rules) {
        for quarter_turns in self.quarter_turns..self.quarter_turns + 4 {
            let edge = EDGES_CLOCKWISE[quarter_turns % 4];
            if Strike::Torpedo(edge, edge.line_through(cell)).cell(rules) == cell {
                self.quarter_turns = quarter_turns;
                return;
            }
        }
    }

    fn order_fire(&mut self, session: &Session, words: &Words) -> Outcome {
        let Some(history) = session.state.history() else {
            return Outcome::default();
        };
        let Some(strike) = self.aimed_strike() else {
            return Outcome::default();
        };
        match history.check_strike(session.viewer, strike) {
            Ok(_) => {
                self.is_ordered = true;
                Outcome::default().ignore_second_click()
            }
            Err(FireError::NoneLeft(weapon)) => {
                Outcome::refuse(words.say(msg::NONE_LEFT, [&words.weapon(weapon)]))
            }
            Err(_) => Outcome::refuse(words.get(msg::NOTHING_IN_REACH)),
        }
    }

    /// Returns the cell at which the board shows the strike. It follows the pointer until the strike is ordered.
    fn previewed_cell(&self) -> Option<Cell> {
        if self.is_ordered {
            self.aimed
        } else {
            self.hovered.or(self.aimed)
        }
    }

    fn torpedo_edge(&self) -> Edge {
        EDGES_CLOCKWISE[self.quarter_turns % 4]
    }

    fn aimed_strike(&self) -> Option<Strike> {
        self.strike_at(self.aimed?)
    }

    fn strike_at(&self, cell: Cell) -> Option<Strike> {
        let edge = self.torpedo_edge();
        match self.in_hand? {
            Weapon::Bomb => Some(Strike::Bomb(cell)),
            Weapon::Sonar => Some(Strike::Sonar(cell)),
            Weapon::Torpedo => Some(Strike::Torpedo(edge, edge.line_through(cell))),
        }
    }
}

fn weapons_left(session: &Session) -> Stock {
    match session.state.history() {
        Some(history) => history.stock(session.viewer),
        None => Stock::NONE,
    }
}
