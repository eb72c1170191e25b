//! The Record: totals, a chart of shots per game, and the finished games.

use super::chart::Chart;
use super::{Parts, Screen};
use crate::app::language::{join, msg};
use crate::app::state::{Finished, Opponent, Origin, Totals};
use crate::app::{App, Field, Named};

const GAMES_A_PAGE: usize = 20;
const GAMES_CHARTED: usize = 60;
/// A few games keep narrow bars.
const FEWEST_COLUMNS: usize = 20;

impl App {
    pub(super) fn record_status(&self) -> String {
        let Some(record) = self.store.record_if_read().filter(|record| !record.0.is_empty()) else {
            return self.words.get(msg::RECORD_EMPTY);
        };
        let streak = record.daily_streak(self.now.date);
        let streak = if streak > 0 { self.words.say(msg::DAILY_STREAK, [&streak]) } else { String::new() };
        self.words.sentences(&[self.words.say(msg::GAMES_FINISHED, [&record.0.len()]), streak])
    }

    pub(super) fn draw_record(&self, screen: &mut Screen) {
        let parts = &mut screen.parts;
        screen.home = "record-title";
        parts.show("record");
        let Some(record) = self.store.record_if_read().filter(|record| !record.0.is_empty()) else { return };
        let totals = record.totals();
        parts.show("record-games");
        parts.rows("totals", totals.iter().map(|totals| self.totals_row(totals)).collect());

        let mut options = vec![Parts::option("", &self.words.get(msg::ALL_GAMES))];
        for (position, totals) in totals.iter().enumerate() {
            options.push(Parts::option(&position.to_string(), &self.words.matchup(&totals.rules, totals.opponent)));
        }
        let filter = self.ui.record_filter.filter(|&position| position < totals.len());
        parts.rows(Field::RecordFilter.name(), options);
        parts.value(Field::RecordFilter.name(), &filter.map(|position| position.to_string()).unwrap_or_default());

        let games: Vec<&Finished> =
            record.0.iter().filter(|game| filter.is_none_or(|at| totals[at].counts(game))).collect();
        self.draw_shots_chart(parts, &games[games.len().saturating_sub(GAMES_CHARTED)..]);
        let listed = GAMES_A_PAGE * (1 + self.ui.extra_record_pages);
        parts.rows("results", games.iter().rev().take(listed).map(|game| self.result_row(game)).collect());
        parts.show_if("more-results", games.len() > listed);
    }

    fn totals_row(&self, totals: &Totals) -> Parts {
        let mut row = Parts::default();
        // Solo and between two people, nobody at the screen can lose.
        let contested = |count: u32| if totals.opponent.is_computer() { count.to_string() } else { "–".into() };
        row.text("matchup", &self.words.matchup(&totals.rules, totals.opponent));
        row.text("played", &(totals.wins + totals.losses).to_string());
        row.text("wins", &contested(totals.wins));
        row.text("losses", &contested(totals.losses));
        row.text("streak", &contested(totals.streak));
        row.text("longest", &contested(totals.longest_streak));
        row.text("best", &totals.best.as_ref().map_or("–".into(), |(shots, _)| shots.to_string()));
        row
    }

    fn draw_shots_chart(&self, parts: &mut Parts, games: &[&Finished]) {
        let top = games.iter().map(|game| game.shots).max().unwrap_or(0).next_multiple_of(10);
        let chart = Chart { count: games.len().max(FEWEST_COLUMNS), top };
        for (path, won) in [("chart-won", true), ("chart-lost", false)] {
            parts.attribute(
                path,
                "d",
                &chart.bars(&|at| games.get(at).filter(|game| game.won() == won).map(|game| game.shots)),
            );
        }
        let mean = games.iter().map(|game| game.shots * 10).sum::<u32>() / games.len().max(1) as u32;
        parts.text("record-chart-top", &top.to_string());
        parts.text("record-chart-middle", &(top / 2).to_string());
        parts.text("record-chart-caption", &self.words.say(msg::SHOTS_CHART, [&games.len(), &self.words.tenths(mean)]));
    }

    fn result_row(&self, game: &Finished) -> Parts {
        let (words, mut row) = (&self.words, Parts::default());
        let outcome = match game.opponent {
            Opponent::None => String::new(),
            Opponent::Friend => words.say(msg::WON_BY, [&words.player(game.opponent, &game.names, game.winner)]),
            Opponent::Computer(_) => words.get(if game.won() { msg::WON } else { msg::LOST }),
        };
        let details = [
            outcome,
            words.say(msg::SHOTS, [&game.shots]),
            game.par.map(|par| words.say(msg::PAR_SHORT, [&words.tenths(par)])).unwrap_or_default(),
            if game.assisted { words.get(msg::ASSISTED) } else { String::new() },
            if game.origin == Origin::Seed { words.get(msg::SEEDED) } else { String::new() },
        ];
        row.flag(Parts::ROOT, "data-lost", !game.won());
        row.text("date", &words.date(game.date));
        row.text("matchup", &self.game_title(&game.rules, game.opponent, game.origin));
        row.text("details", &join(&details, " · "));
        row.show_if("open", game.replay.is_some());
        row.text("open", &words.get(msg::REVIEW));
        row.attribute("open", "value", &game.id);
        row
    }
}
