//! Shots, salvos, markers, and passing the device.

use crate::app::language::{Msg, msg};
use crate::app::state::{Confirm, Finished, Phase, Stage};
use crate::app::ui::{Prompt, View};
use crate::app::{App, Effect, Sound};
use crate::model::{Answer, Cell, CellSet, Intel, ParseError, Side, Turn};

const FLASH_MILLISECONDS: u32 = 500;

impl App {
    pub(in crate::app) fn aim_at(&mut self, cell: Cell, small: bool) {
        if self.ui.marking {
            return self.toggle_mark(cell);
        } else if self.session.game_to_fire_in().is_none() || !self.may_fire_at(&[cell]) {
            return;
        }
        let confirm =
            self.settings.confirm == Confirm::Always || (self.settings.confirm == Confirm::SmallCells && small);
        if self.is_salvo() {
            self.ui.committed = true;
            self.add_to_salvo(&[cell]);
        } else if confirm && self.session.aim != [cell] {
            self.session.aim = vec![cell];
        } else {
            self.session.aim = vec![cell];
            self.fire_aimed();
        }
    }

    /// Enter or the Fire button.
    pub(super) fn fire_typed(&mut self, text: &str) {
        let Some(allowed) = self.session.game_to_fire_in().map(|game| game.shots_allowed()) else { return };
        let notation = self.words.notation(self.session.rules());
        let typed =
            if self.is_salvo() { notation.parse_many(text) } else { notation.parse(text).map(|cell| vec![cell]) };
        let cells = match typed {
            Ok(cells) => cells,
            Err(ParseError::Empty) if !self.session.aim.is_empty() => return self.fire_or_ask(allowed),
            Err(error) => {
                self.effects.push(Effect::SelectBox);
                return self.refuse(self.words.typing_problem(self.session.rules(), error));
            }
        };
        if !self.may_fire_at(&cells) || (self.is_salvo() && !self.add_to_salvo(&cells)) {
            return self.effects.push(Effect::SelectBox);
        }
        self.effects.push(Effect::ClearBox);
        if !self.is_salvo() {
            self.session.aim = cells;
        }
        if self.session.aim.len() == allowed || (!self.session.aim.is_empty() && self.open_cells().is_empty()) {
            self.fire_aimed();
        }
    }

    pub(super) fn fire_aimed(&mut self) {
        if self.session.game_to_fire_in().is_some() {
            let cells = std::mem::take(&mut self.session.aim);
            (self.ui.committed, self.ui.hint_wanted) = (true, false);
            self.fire(&cells);
        }
    }

    /// Fires for whoever's turn it is.
    pub(super) fn fire(&mut self, cells: &[Cell]) {
        let Stage::Firing(game) = &mut self.session.stage else { return };
        let side = game.turn();
        let Ok(shots) = game.fire(cells) else { return };
        let sound = match game.winner() {
            Some(Side::Second) if self.session.setup.opponent.is_computer() => Sound::Loss,
            Some(_) => Sound::Win,
            None if shots.iter().any(|shot| matches!(shot.answer, Answer::Sunk(_))) => Sound::Sunk,
            None if shots.iter().any(|shot| shot.answer.is_hit()) => Sound::Hit,
            None => Sound::Miss,
        };
        let turn_passes = game.turn() != side;
        if self.settings.sound {
            self.effects.push(Effect::Sound(sound));
        }
        if turn_passes && self.session.face_up() {
            self.change_players();
        }
        self.record_result();
        // Each volley is read out by itself, so that the next one cannot swallow it.
        self.effects.push(Effect::Announce(self.last_volley_in_full()));
        if matches!(self.ui.view, View::Game) {
            self.ui.notice = None;
            self.ui.spoken = self.message();
        }
    }

    /// Does nothing until the game is over.
    pub(super) fn record_result(&mut self) {
        if let Some(mut result) = Finished::of(&self.session, self.now) {
            // A clock that was set back must not make the admiral forget this game too.
            result.ended = result.ended.max(self.settings.forgotten_until + 1);
            self.store.add_result(result);
        }
    }

    pub(in crate::app) fn toggle_mark(&mut self, cell: Cell) {
        let Some(intel) = self.viewers_intel() else { return };
        let name = self.words.cell(intel.rules(), cell);
        let marks = &mut self.session.marks[self.session.viewer.index()];
        let said = if !intel.unfired().contains(cell) {
            return self.refuse(self.words.say(msg::ALREADY_FIRED, [&name]));
        } else if marks.contains(cell) {
            marks.remove(cell);
            msg::UNMARKED
        } else {
            marks.insert(cell);
            self.session.aim.retain(|&aimed| aimed != cell);
            msg::MARKED
        };
        self.ui.committed = true;
        self.tell(self.words.say(said, [&name]));
    }

    pub(super) fn toggle_marking(&mut self) {
        self.ui.marking = !self.ui.marking && self.session.phase() == Phase::Playing;
    }

    pub(super) fn pass_device(&mut self) {
        if self.session.waits_for_pass() {
            self.change_players();
            self.ui.committed = true;
            self.effects.extend([Effect::ClearBox, Effect::FocusHome]);
        }
    }

    pub(super) fn lift_cover(&mut self) {
        if std::mem::take(&mut self.session.covered) {
            self.ui.committed = true;
            self.effects.push(Effect::FocusHome);
        }
    }

    /// What the person at the screen has been told, while the game is on.
    pub(in crate::app) fn viewers_intel(&self) -> Option<Intel> {
        let game = self.session.game().filter(|_| self.session.phase() == Phase::Playing)?;
        Some(game.intel(self.session.viewer))
    }

    pub(in crate::app) fn shaded(&self, intel: &Intel) -> CellSet {
        if self.settings.shade_clear { intel.clear() } else { CellSet::EMPTY }
    }

    pub(in crate::app) fn is_salvo(&self) -> bool {
        self.session.rules().turn() == Turn::Salvo
    }

    fn change_players(&mut self) {
        self.session.hand_over();
        self.session.heat = false;
        self.ui.leave_game();
    }

    /// Refuses, with the reason, unless every cell is open.
    fn may_fire_at(&mut self, cells: &[Cell]) -> bool {
        let Some(intel) = self.viewers_intel() else { return false };
        let (marks, shaded) = (self.session.marks[self.session.viewer.index()], self.shaded(&intel));
        for (position, &cell) in cells.iter().enumerate() {
            let reason: Msg<1> = match cell {
                _ if !intel.unfired().contains(cell) => msg::ALREADY_FIRED,
                _ if cells[..position].contains(&cell) => msg::TYPED_TWICE,
                _ if marks.contains(cell) => msg::IS_MARKED,
                _ if shaded.contains(cell) => msg::IS_CLEAR,
                _ => continue,
            };
            if [msg::IS_MARKED, msg::IS_CLEAR].contains(&reason) {
                self.ui.flash = Some((cell, self.start_timer(FLASH_MILLISECONDS)));
            }
            self.refuse(self.words.say(reason, [&self.words.cell(intel.rules(), cell)]));
            return false;
        }
        true
    }

    /// A cell given alone is taken out again if it was already aimed at.
    fn add_to_salvo(&mut self, cells: &[Cell]) -> bool {
        let allowed = self.session.game().map_or(0, |game| game.shots_allowed());
        let mut aim = self.session.aim.clone();
        match cells {
            [cell] if aim.contains(cell) => aim.retain(|aimed| aimed != cell),
            _ => aim.extend(cells.iter().filter(|cell| !self.session.aim.contains(cell))),
        }
        if aim.len() > allowed {
            self.refuse(self.words.say(msg::SALVO_FULL, [&allowed]));
            return false;
        }
        self.session.aim = aim;
        true
    }

    fn fire_or_ask(&mut self, allowed: usize) {
        if self.session.aim.len() < allowed && !self.open_cells().is_empty() {
            self.ui.prompt = Some(Prompt::ShortSalvo);
        } else {
            self.fire_aimed();
        }
    }

    fn open_cells(&self) -> CellSet {
        let aimed = self.session.aim.iter().copied().collect();
        self.viewers_intel().map_or(CellSet::EMPTY, |intel| intel.unfired() - self.shaded(&intel) - aimed)
    }
}
