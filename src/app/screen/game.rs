//! The game view: both boards, the fleet lists, the log and the controls of each phase.

use super::board::{Painter, State};
use super::fleets::hunted_fleet_list;
use super::{Parts, Screen};
use crate::app::language::msg;
use crate::app::state::{Opponent, Origin, Phase, Slot, Stage};
use crate::app::{App, BoardName, Named};
use crate::model::{Answer, Cell, Game, Intel, Rules, Shot, Side};

impl App {
    pub(super) fn draw_game(&self, screen: &mut Screen) {
        let session = &self.session;
        screen.parts.show_if("own-game", session.slot() != Slot::Own);
        if session.covered {
            screen.parts.show("cover");
            screen.parts.text("cover-title", &self.name(session.viewer));
            screen.parts.text("continue", &self.words.say(msg::CONTINUE, [&self.name(session.viewer)]));
            screen.home = "cover-title";
            return;
        }
        self.draw_table(&mut screen.parts);
        match &session.stage {
            Stage::Placing(placing) => self.draw_placing(screen, placing),
            Stage::Firing(game) => {
                self.draw_target(screen, game);
                self.draw_own(screen, game);
                self.draw_log(&mut screen.parts, game);
                screen.home = self.draw_controls(&mut screen.parts, game);
            }
        }
    }

    /// What stays the same all through a game.
    fn draw_table(&self, parts: &mut Parts) {
        let (session, words) = (&self.session, &self.words);
        let solo = session.setup.opponent == Opponent::None;
        parts.show("game");
        parts.attribute(
            "game",
            "data-mode",
            if solo {
                "solo"
            } else if session.face_up() {
                "face-up"
            } else {
                "duel"
            },
        );
        parts.attribute("game", "data-viewer", session.viewer.name());
        parts.show_if("own", !solo);
        parts.show_if("own-fleet", !solo);
        for (title, side, usual) in [
            ("own-title", session.viewer, msg::YOUR_FLEET),
            ("target-title", session.viewer.other(), msg::ENEMY_WATERS),
        ] {
            parts.text(
                title,
                &if session.two_people() { words.say(msg::FLEET_OF, [&self.name(side)]) } else { words.get(usual) },
            );
        }
        parts.attribute("target-fleet", "data-caption", &words.get(msg::ENEMY_FLEET));
        parts
            .text("touching", &words.get(if session.rules().touching() { msg::MAY_TOUCH } else { msg::MAY_NOT_TOUCH }));
        parts.show_if("seal-offer", !session.two_people());
    }

    fn draw_target(&self, screen: &mut Screen, game: &Game) {
        let (session, intel) = (&self.session, game.intel(self.session.viewer));
        let mut target = Painter::new(&self.words, game.rules(), State::Unknown);
        target.fill(self.shaded(&intel), State::Clear);
        target.fill(session.marks[session.viewer.index()], State::Marked);
        target.fill(session.aim.iter().copied().collect(), State::Aimed);
        target.shots(&intel);
        if session.phase() == Phase::Over {
            reveal(&mut target, game, &intel, session.viewer.other(), "missed");
        } else if session.heat || self.ui.hint_wanted {
            self.draw_odds(&mut screen.parts, &mut target, &intel, game.shots_allowed());
        }
        if let Some((cell, _)) = self.ui.flash {
            target.decorate(cell, "flash", None);
        }
        mark_last_volley(&mut target, game, session.viewer);
        screen.boards.push(target.finish(BoardName::Target));
        screen.parts.rows("target-fleet", hunted_fleet_list(&self.words, &intel));
        screen.parts.text("target-count", &self.words.say(msg::SHOTS, [&intel.shots().len()]));
    }

    fn draw_odds(&self, parts: &mut Parts, target: &mut Painter, intel: &Intel, shots: usize) {
        let chances = self.chances(intel);
        if self.session.heat {
            let working = || vec![Parts::line(&self.words.get(msg::WORKING))];
            parts.rows("heat-legend", chances.as_ref().map_or_else(working, |chances| target.heat(chances)));
        }
        for cell in chances.filter(|_| self.ui.hint_wanted).map(|chances| chances.best(shots)).unwrap_or_default() {
            target.decorate(cell, "hint", Some(msg::CELL_HINT));
        }
    }

    fn draw_own(&self, screen: &mut Screen, game: &Game) {
        let viewer = self.session.viewer;
        if game.fleet(viewer).is_none() {
            return;
        }
        let intel = game.intel(viewer.other());
        let mut own = Painter::new(&self.words, game.rules(), State::Water);
        own.shots(&intel);
        if !self.session.face_up() || game.winner().is_some() {
            reveal(&mut own, game, &intel, viewer, "afloat");
        }
        mark_last_volley(&mut own, game, viewer.other());
        screen.boards.push(own.finish(BoardName::Own));
        screen.parts.rows("own-fleet", hunted_fleet_list(&self.words, &intel));
        screen.parts.text("own-count", &self.words.say(msg::SHOTS, [&intel.shots().len()]));
    }

    fn draw_log(&self, parts: &mut Parts, game: &Game) {
        let mut rows = Vec::new();
        for volley in game.volleys() {
            for &shot in &volley.shots {
                let mut row = self.log_row(game.rules(), shot);
                row.attribute(Parts::ROOT, "data-side", volley.side.name());
                row.text("who", &self.name(volley.side));
                rows.push(row);
            }
        }
        parts.show("log-panel");
        parts.rows("log", rows);
    }

    pub(super) fn log_row(&self, rules: &Rules, Shot { cell, answer }: Shot) -> Parts {
        let mut row = Parts::default();
        let result = match answer {
            Answer::Miss => "miss",
            Answer::Hit(_) => "hit",
            Answer::Sunk(_) => "sunk",
        };
        row.attribute(Parts::ROOT, "data-result", result);
        row.text("where", &self.words.cell(rules, cell));
        row.text("what", &self.words.answer(rules, answer));
        row
    }

    /// Gives the home of the focus.
    fn draw_controls(&self, parts: &mut Parts, game: &Game) -> &'static str {
        let (session, words) = (&self.session, &self.words);
        if let Some(winner) = game.winner() {
            self.draw_ending(parts, winner);
            return "outcome";
        } else if session.waits_for_pass() {
            parts.show("passing");
            parts.text("pass", &words.say(msg::PASS, [&self.name(game.turn())]));
            return "pass";
        }
        let example = [Cell::new(4, 4), Cell::new(1, 2)];
        let example = words.cells(game.rules(), &example[..if self.is_salvo() { 2 } else { 1 }]);
        let count = session.game_to_fire_in().filter(|_| self.is_salvo()).map(Game::shots_allowed);
        parts.show("firing");
        parts.attribute("shot", "placeholder", &words.say(msg::FOR_EXAMPLE, [&example]));
        parts.text("fire-count", &count.map(|allowed| format!("{}/{allowed}", session.aim.len())).unwrap_or_default());
        parts.pressed("mark", self.ui.marking);
        parts.pressed("heat", session.heat);
        parts.flag("game", "data-marking", self.ui.marking);
        parts.flag("game", "data-heat", session.heat);
        "shot"
    }

    fn draw_ending(&self, parts: &mut Parts, winner: Side) {
        let (session, words) = (&self.session, &self.words);
        let lost = winner != session.viewer;
        parts.show("ending");
        parts.attribute("game", "data-outcome", if lost { "lost" } else { "won" });
        parts.text("outcome", &words.get(if lost { msg::DEFEAT } else { msg::VICTORY }));
        parts.text("standing", &self.standing());
        // A daily puzzle or a challenge is played once, so what follows it is an ordinary game.
        parts.text("rematch", &words.get(if session.slot() == Slot::Own { msg::REMATCH } else { msg::ANOTHER_FLEET }));
        parts.show_if("copy-challenge", session.setup.opponent == Opponent::None && session.slot() != Slot::Daily);
        parts.show_if("copy-daily", session.slot() == Slot::Daily);
        parts.show_if("todays-daily", matches!(session.origin, Origin::Daily(date) if date != self.now.date));
    }
}

/// Shows a side's fleet as it truly lies. `intel` is the other side's.
fn reveal(board: &mut Painter, game: &Game, intel: &Intel, side: Side, afloat: &'static str) {
    for (ship, &place) in game.fleet(side).iter().flat_map(|fleet| fleet.places()).enumerate() {
        board.ship(ship, place, if intel.is_sunk(ship) { "sunk" } else { afloat });
    }
}

fn mark_last_volley(board: &mut Painter, game: &Game, side: Side) {
    for shot in game.volleys().iter().rfind(|volley| volley.side == side).iter().flat_map(|volley| &volley.shots) {
        board.decorate(shot.cell, "last", Some(msg::CELL_LAST));
    }
}
