//! The Record: totals, a chart of shots per game, and the finished games.

use super::{FILTER, RecordView};
use crate::app::Context;
use crate::app::game::{Finished, Origin, Seat, Seats, Totals};
use crate::app::language::{Words, join, msg};
use crate::app::screen::{Chart, Parts, Screen};
use crate::model::Side;

const GAMES_A_PAGE: usize = 20;
const GAMES_CHARTED: usize = 60;
/// A few games keep narrow bars.
const FEWEST_COLUMNS: usize = 20;

pub fn status(cx: &Context) -> String {
    let words = cx.words();
    let Some(record) = cx.store.record_if_read().filter(|record| !record.0.is_empty()) else {
        return words.get(msg::RECORD_EMPTY);
    };
    let streak = record.daily_streak(cx.now.date);
    let streak = if streak > 0 { words.say(msg::DAILY_STREAK, [&streak]) } else { String::new() };
    words.sentences(&[words.say(msg::GAMES_FINISHED, [&record.0.len()]), streak])
}

pub fn draw(view: &RecordView, cx: &Context, screen: &mut Screen) {
    let (words, parts) = (cx.words(), &mut screen.parts);
    screen.home = "record-title";
    parts.show("record");
    let Some(record) = cx.store.record_if_read().filter(|record| !record.0.is_empty()) else { return };
    let totals = record.totals();
    parts.show("record-games");
    parts.rows("totals", totals.iter().map(|totals| totals_row(words, totals)).collect());

    let mut options = vec![Parts::option("", &words.get(msg::ALL_GAMES))];
    for (position, totals) in totals.iter().enumerate() {
        options.push(Parts::option(&position.to_string(), &words.matchup(&totals.rules, totals.opponent)));
    }
    let filter = view.filter.filter(|&position| position < totals.len());
    parts.rows(FILTER, options);
    parts.value(FILTER, &filter.map(|position| position.to_string()).unwrap_or_default());

    let games: Vec<&Finished> =
        record.0.iter().filter(|game| filter.is_none_or(|at| totals[at].counts(game))).collect();
    draw_shots_chart(words, parts, &games[games.len().saturating_sub(GAMES_CHARTED)..]);
    let listed = GAMES_A_PAGE * (1 + view.extra_pages);
    parts.rows("results", games.iter().rev().take(listed).map(|game| result_row(words, game)).collect());
    parts.show_if("more-results", games.len() > listed);
}

fn totals_row(words: &Words, totals: &Totals) -> Parts {
    let mut row = Parts::default();
    let seats = Seats::new(totals.opponent, &Default::default());
    // Solo and between two people, nobody at the screen can lose.
    let contested = |count: u32| if seats.computer().is_some() { count.to_string() } else { "–".into() };
    row.text("matchup", &words.matchup(&totals.rules, totals.opponent));
    row.text("played", &(totals.wins + totals.losses).to_string());
    row.text("wins", &contested(totals.wins));
    row.text("losses", &contested(totals.losses));
    row.text("streak", &contested(totals.streak));
    row.text("longest", &contested(totals.longest_streak));
    row.text("best", &totals.best.as_ref().map_or("–".into(), |(shots, _)| shots.to_string()));
    row
}

fn draw_shots_chart(words: &Words, parts: &mut Parts, games: &[&Finished]) {
    let top = games.iter().map(|game| game.shots).max().unwrap_or(0).next_multiple_of(10);
    let chart = Chart { count: games.len().max(FEWEST_COLUMNS), top };
    for (path, won) in [("chart-won", true), ("chart-lost", false)] {
        parts.attribute(
            path,
            "d",
            &chart.bars(|at| games.get(at).filter(|game| game.won() == won).map(|game| game.shots)),
        );
    }
    let mean = games.iter().map(|game| game.shots * 10).sum::<u32>() / games.len().max(1) as u32;
    parts.text("record-chart-top", &top.to_string());
    parts.text("record-chart-middle", &(top / 2).to_string());
    parts.text("record-chart-caption", &words.say(msg::SHOTS_CHART, [&games.len(), &words.tenths(mean)]));
}

fn result_row(words: &Words, game: &Finished) -> Parts {
    let mut row = Parts::default();
    let seats = game.seats();
    let outcome = match seats[Side::Second] {
        Seat::Computer(_) => words.get(if game.won() { msg::WON } else { msg::LOST }),
        Seat::Player { .. } => words.say(msg::WON_BY, [&words.player(&seats, game.winner)]),
        Seat::You | Seat::Nobody => String::new(),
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
    row.text("matchup", &words.title(&game.rules, game.opponent, game.origin));
    row.text("details", &join(&details, " · "));
    row.show_if("open", game.replay.is_some());
    row.text("open", &words.get(msg::REVIEW));
    row.attribute("open", "value", &game.id);
    row
}
