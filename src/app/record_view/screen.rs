//! The Record: totals, a chart of shots per game, and the finished games.

use super::{FILTER, RecordView, trend};
use crate::app::coaching::whole;
use crate::app::context::Context;
use crate::app::game::{GameResult, Origin, Seat, Seats};
use crate::app::language::{Words, join, msg};
use crate::app::markup::{Class, Id};
use crate::app::record::{FinishedGame, Totals};
use crate::app::screen::{Chart, Part, Parts, Screen};
use crate::model::Side;
use crate::protocol::Forfeit;

const GAMES_CHARTED: usize = 60;
/// A few games keep narrow bars.
const FEWEST_COLUMNS: usize = 20;

pub fn status(cx: &Context) -> String {
    let words = cx.words();
    let Some(record) = cx
        .store
        .record_if_read()
        .filter(|record| !record.0.is_empty())
    else {
        return words.get(msg::RECORD_EMPTY);
    };
    let streak = words.streak(record.daily_streak(cx.now.date));
    words.sentences(&[words.say(msg::GAMES_FINISHED, [&record.0.len()]), streak])
}

pub fn draw(view: &RecordView, cx: &Context, screen: &mut Screen) {
    let (words, parts) = (cx.words(), &mut screen.parts);
    screen.home = Id::RecordTitle;
    parts.show(Id::Record);
    let exported = cx
        .settings
        .exported
        .map(|date| words.say(msg::LAST_EXPORTED, [&words.date(date)]));
    parts.text(
        Id::LastExport,
        &exported.unwrap_or_else(|| words.get(msg::NEVER_EXPORTED)),
    );
    let Some(record) = cx
        .store
        .record_if_read()
        .filter(|record| !record.0.is_empty())
    else {
        return;
    };
    let totals = record.totals();
    parts.show(Id::RecordGames);
    parts.show_if(Id::RecordTotals, !totals.is_empty());
    parts.show_if(Id::RecordChart, !totals.is_empty());
    parts.rows(
        Id::Totals,
        totals
            .iter()
            .map(|totals| totals_row(words, totals))
            .collect(),
    );

    let mut options = vec![Parts::option("", &words.get(msg::ALL_GAMES))];
    for (position, totals) in totals.iter().enumerate() {
        options.push(Parts::option(
            &position.to_string(),
            &words.matchup(&totals.rules, totals.opponent),
        ));
    }
    let filter = view.filter.filter(|&position| position < totals.len());
    parts.rows(FILTER, options);
    parts.value(
        FILTER,
        &filter
            .map(|position| position.to_string())
            .unwrap_or_default(),
    );

    let games = view.games(record);
    trend::draw(&trend::games(&games), &view.scorer, words, parts);
    let charted: Vec<_> = games
        .iter()
        .copied()
        .filter(|game| !matches!(game.origin, Origin::Mission(_)))
        .collect();
    draw_shots_chart(
        words,
        parts,
        &charted[charted.len().saturating_sub(GAMES_CHARTED)..],
    );
    let listed = view.listed();
    parts.rows(
        Id::Results,
        games
            .iter()
            .rev()
            .take(listed)
            .map(|game| result_row(words, game))
            .collect(),
    );
    parts.show_if(Id::MoreResults, games.len() > listed);
}

fn totals_row(words: &Words, totals: &Totals) -> Parts {
    let mut row = Parts::default();
    let seats = Seats::new(totals.opponent, &Default::default());
    // Solo and between two people, nobody at the screen can lose.
    let contested = |count: u32| {
        if !seats.are_solo() && !seats[Side::Second].is_here() {
            count.to_string()
        } else {
            "–".into()
        }
    };
    row.text(
        Class::Matchup,
        &words.matchup(&totals.rules, totals.opponent),
    );
    row.text(Class::Played, &(totals.wins + totals.losses).to_string());
    row.text(Class::Wins, &contested(totals.wins));
    row.text(Class::Losses, &contested(totals.losses));
    row.text(Class::Streak, &contested(totals.streak));
    row.text(Class::Longest, &contested(totals.longest_streak));
    row.text(
        Class::Best,
        &totals
            .best
            .as_ref()
            .map_or("–".into(), |(shots, _)| shots.to_string()),
    );
    row
}

fn draw_shots_chart(words: &Words, parts: &mut Parts, games: &[&FinishedGame]) {
    let top = games
        .iter()
        .map(|game| game.shots)
        .max()
        .unwrap_or(0)
        .next_multiple_of(10);
    let chart = Chart {
        count: games.len().max(FEWEST_COLUMNS),
        top,
    };
    for (path, won) in [(Id::ChartWon, true), (Id::ChartLost, false)] {
        parts.attribute(
            path,
            "d",
            &chart.bars(|at| {
                games
                    .get(at)
                    .filter(|game| (game.game_result() != GameResult::Lost) == won)
                    .map(|game| game.shots)
            }),
        );
    }
    // A game that the computer won ended early, and would flatter the average.
    let hunts: Vec<u32> = games
        .iter()
        .filter(|game| game.sank_fleet())
        .map(|game| game.shots)
        .collect();
    let count = hunts.len() as u32;
    let caption = match (hunts.iter().sum::<u32>() * 10 + count / 2).checked_div(count) {
        Some(mean) => words.say(msg::SHOTS_CHART, [&count, &words.tenths(mean)]),
        None => words.get(msg::NO_FLEET_SUNK),
    };
    parts.text(Id::RecordChartTop, &top.to_string());
    parts.text(Id::RecordChartMiddle, &(top / 2).to_string());
    parts.text(Id::RecordChartCaption, &caption);
}

fn result_row(words: &Words, game: &FinishedGame) -> Parts {
    let mut row = Parts::default();
    let seats = game.seats();
    let to_beat = words.to_beat(game.origin);
    let outcome = match (&seats[Side::Second], game.game_result()) {
        (Seat::Player { .. }, _) => words.say(msg::WON_BY, [&words.player(&seats, game.winner)]),
        (Seat::Nobody, _) if to_beat.is_empty() => String::new(),
        (_, GameResult::Won) => words.get(msg::WON),
        (_, GameResult::Lost) => words.get(msg::LOST),
        (_, GameResult::Drawn | GameResult::Unproven) => words.get(msg::DRAW),
    };
    let details = [
        outcome,
        words.say(msg::SHOTS, [&game.shots]),
        to_beat,
        game.forfeit
            .map(|forfeit| {
                words.get(if forfeit == Forfeit::Resigned {
                    msg::BY_RESIGNATION
                } else {
                    msg::BY_FOUL
                })
            })
            .unwrap_or_default(),
        if game.origin == Origin::Online {
            game.names[1].clone()
        } else {
            String::new()
        },
        words.against_par(game),
        game.fair_score
            .map(|it| words.say(msg::FAIR_SHORT, [&whole(it.score)]))
            .unwrap_or_default(),
        if game.assisted {
            words.get(msg::ASSISTED)
        } else {
            String::new()
        },
        if game.origin == Origin::Seed {
            words.get(msg::SEEDED)
        } else {
            String::new()
        },
    ];
    row.flag(
        Part::Root,
        "data-lost",
        game.game_result() == GameResult::Lost,
    );
    row.text(Class::Date, &words.date(game.date));
    row.text(
        Class::Matchup,
        &words.title(&game.rules, game.opponent, game.origin),
    );
    row.text(Class::Details, &join(&details, " · "));
    row.show_if(Class::Open, game.replay.is_some());
    row.text(Class::Open, &words.get(msg::REVIEW));
    row.attribute(Class::Open, "value", &game.id);
    row
}
