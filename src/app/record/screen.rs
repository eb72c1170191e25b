//! The Record: totals, a chart of shots per game, and the finished games.

use super::{FILTER, RecordView, trend};
use crate::app::Context;
use crate::app::coaching::whole;
use crate::app::game::duel::Forfeit;
use crate::app::game::{Finished, Origin, Seat, Seats, Totals, Verdict};
use crate::app::language::{Words, join, msg};
use crate::app::screen::{Chart, Parts, Screen};
use crate::model::Side;

const GAMES_CHARTED: usize = 60;
/// A few games keep narrow bars.
const FEWEST_COLUMNS: usize = 20;

pub fn status(cx: &Context) -> String {
    let words = cx.words();
    let Some(record) = cx.store.record_if_read().filter(|record| !record.0.is_empty()) else {
        return words.get(msg::RECORD_EMPTY);
    };
    let streak = words.streak(record.daily_streak(cx.now.date));
    words.sentences(&[words.say(msg::GAMES_FINISHED, [&record.0.len()]), streak])
}

pub fn draw(view: &RecordView, cx: &Context, screen: &mut Screen) {
    let (words, parts) = (cx.words(), &mut screen.parts);
    screen.home = "record-title";
    parts.show("record");
    let exported = cx.settings.exported.map(|date| words.say(msg::LAST_EXPORTED, [&words.date(date)]));
    parts.text("last-export", &exported.unwrap_or_else(|| words.get(msg::NEVER_EXPORTED)));
    let Some(record) = cx.store.record_if_read().filter(|record| !record.0.is_empty()) else { return };
    let totals = record.totals();
    parts.show("record-games");
    parts.show_if("record-totals", !totals.is_empty());
    parts.show_if("record-chart", !totals.is_empty());
    parts.rows("totals", totals.iter().map(|totals| totals_row(words, totals)).collect());

    let mut options = vec![Parts::option("", &words.get(msg::ALL_GAMES))];
    for (position, totals) in totals.iter().enumerate() {
        options.push(Parts::option(&position.to_string(), &words.matchup(&totals.rules, totals.opponent)));
    }
    let filter = view.filter.filter(|&position| position < totals.len());
    parts.rows(FILTER, options);
    parts.value(FILTER, &filter.map(|position| position.to_string()).unwrap_or_default());

    let games = view.games(record);
    trend::draw(&trend::games(&games), &view.scorer, words, parts);
    let charted: Vec<_> = games.iter().copied().filter(|game| !matches!(game.origin, Origin::Mission(_))).collect();
    draw_shots_chart(words, parts, &charted[charted.len().saturating_sub(GAMES_CHARTED)..]);
    let listed = view.listed();
    parts.rows("results", games.iter().rev().take(listed).map(|game| result_row(words, game)).collect());
    parts.show_if("more-results", games.len() > listed);
}

fn totals_row(words: &Words, totals: &Totals) -> Parts {
    let mut row = Parts::default();
    let seats = Seats::new(totals.opponent, &Default::default());
    // Solo and between two people, nobody at the screen can lose.
    let contested =
        |count: u32| if !seats.are_solo() && !seats[Side::Second].is_here() { count.to_string() } else { "–".into() };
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
            &chart.bars(|at| {
                games.get(at).filter(|game| (game.verdict() != Verdict::Lost) == won).map(|game| game.shots)
            }),
        );
    }
    // A game that the computer won ended early, and would flatter the average.
    let hunts: Vec<u32> = games.iter().filter(|game| game.sank_fleet()).map(|game| game.shots).collect();
    let count = hunts.len() as u32;
    let caption = match (hunts.iter().sum::<u32>() * 10 + count / 2).checked_div(count) {
        Some(mean) => words.say(msg::SHOTS_CHART, [&count, &words.tenths(mean)]),
        None => words.get(msg::NO_FLEET_SUNK),
    };
    parts.text("record-chart-top", &top.to_string());
    parts.text("record-chart-middle", &(top / 2).to_string());
    parts.text("record-chart-caption", &caption);
}

fn result_row(words: &Words, game: &Finished) -> Parts {
    let mut row = Parts::default();
    let seats = game.seats();
    let to_beat = words.to_beat(game.origin);
    let outcome = match (&seats[Side::Second], game.verdict()) {
        (Seat::Player { .. }, _) => words.say(msg::WON_BY, [&words.player(&seats, game.winner)]),
        (Seat::Nobody, _) if to_beat.is_empty() => String::new(),
        (_, Verdict::Won) => words.get(msg::WON),
        (_, Verdict::Lost) => words.get(msg::LOST),
        (_, Verdict::Drawn | Verdict::Unproven) => words.get(msg::DRAW),
    };
    let details = [
        outcome,
        words.say(msg::SHOTS, [&game.shots]),
        to_beat,
        game.forfeit
            .map(|forfeit| words.get(if forfeit == Forfeit::Resigned { msg::BY_RESIGNATION } else { msg::BY_FOUL }))
            .unwrap_or_default(),
        if game.origin == Origin::Friend { game.names[1].clone() } else { String::new() },
        words.against_par(game),
        game.appraisal.map(|it| words.say(msg::FAIR_SHORT, [&whole(it.score)])).unwrap_or_default(),
        if game.assisted { words.get(msg::ASSISTED) } else { String::new() },
        if game.origin == Origin::Seed { words.get(msg::SEEDED) } else { String::new() },
    ];
    row.flag(Parts::ROOT, "data-lost", game.verdict() == Verdict::Lost);
    row.text("date", &words.date(game.date));
    row.text("matchup", &words.title(&game.rules, game.opponent, game.origin));
    row.text("details", &join(&details, " · "));
    row.show_if("open", game.replay.is_some());
    row.text("open", &words.get(msg::REVIEW));
    row.attribute("open", "value", &game.id);
    row
}
