//! Draws the Record: the totals, a chart of the shots in each game, and the list of finished games.

use super::{RecordView, keep_most_played_rules, trend};
use crate::app::context::Context;
use crate::app::game::{GameResult, Origin, Seat, Seats};
use crate::app::language::{Words, join, msg};
use crate::app::markup::{Class, Id};
use crate::app::record::{FinishedGame, Record, Totals};
use crate::app::screen::{Bindings, Chart, ElementRef, Screen};
use crate::model::Side;
use crate::protocol::Forfeit;

const MAX_CHARTED_GAMES: usize = 60;
/// The chart has at least this many columns, so that its bars stay narrow when there are few games.
const MIN_CHART_COLUMNS: usize = 20;
/// This stands in the table of totals where a figure does not apply.
const NO_FIGURE: &str = "–";

pub fn status(view: &RecordView, cx: &Context) -> String {
    let words = cx.words();
    let Some(record) = non_empty_record(cx) else {
        return match view.puzzles.timed().len() {
            0 => words.get(msg::RECORD_EMPTY),
            count => words.say(msg::PUZZLES_SOLVED, [&count]),
        };
    };
    words.sentences(&[
        words.say(msg::GAMES_FINISHED, [&record.0.len()]),
        words.streak(record.daily_streak(cx.now.date)),
    ])
}

fn non_empty_record(cx: &Context) -> Option<&Record> {
    cx.store
        .record_if_read()
        .filter(|record| !record.0.is_empty())
}

pub fn draw(view: &RecordView, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    screen.address = cx.link("#record");
    screen.default_focus = if view.shows_backups_first {
        Id::Export
    } else {
        Id::RecordTitle
    };
    let bindings = &mut screen.bindings;
    bindings.show(Id::Record);
    bindings.flag(Id::Record, "data-backups-first", view.shows_backups_first);
    let last_export = match cx.settings.exported {
        Some(date) => words.say(msg::LAST_EXPORTED, [&words.date(date)]),
        None => words.get(msg::NEVER_EXPORTED),
    };
    bindings.text(Id::LastExport, &last_export);
    let Some(record) = non_empty_record(cx) else {
        return;
    };

    let all_totals = record.totals();
    let totals_rows = all_totals.iter().map(|totals| totals_row(totals, words));
    bindings.show(Id::RecordGames);
    bindings.show_if(Id::RecordTotals, !all_totals.is_empty());
    bindings.show_if(Id::RecordChart, !all_totals.is_empty());
    bindings.rows(Id::Totals, totals_rows.collect());
    draw_totals_note(record, words, bindings);
    draw_filter_menu(view.filter, &all_totals, words, bindings);

    let games = view.filtered_games(record);
    trend::draw(&trend::charted_games(&games), &view.scorer, words, bindings);
    draw_shots_chart(&games, words, bindings);
    let listed = games.iter().rev().take(view.list_limit());
    let game_rows = listed.map(|game| game_row(game, words));
    bindings.rows(Id::Results, game_rows.collect());
    bindings.show_if(Id::MoreResults, games.len() > view.list_limit());
}

/// Says how many of the games in the totals had help or were second tries.
fn draw_totals_note(record: &Record, words: &Words, bindings: &mut Bindings) {
    let counted = || record.0.iter().filter(|game| !game.is_mission());
    let helped = counted().filter(|game| game.assisted).count();
    let second_tries = counted().filter(|game| game.second_try).count();
    let mut sentences = Vec::new();
    if helped > 0 {
        sentences.push(words.say(msg::TOTALS_HELPED, [&helped]));
    }
    if second_tries > 0 {
        sentences.push(words.say(msg::TOTALS_SECOND_TRIES, [&second_tries]));
    }
    bindings.show_if(Id::TotalsNote, !sentences.is_empty());
    bindings.text(Id::TotalsNote, &words.sentences(&sentences));
}

fn draw_filter_menu(
    filter: Option<usize>,
    all_totals: &[Totals],
    words: &Words,
    bindings: &mut Bindings,
) {
    let mut options = vec![Bindings::option("", &words.get(msg::ALL_GAMES))];
    let mut selected = String::new();
    for (index, totals) in all_totals.iter().enumerate() {
        let label = words.matchup(&totals.rules, totals.opponent);
        options.push(Bindings::option(&index.to_string(), &label));
        if filter == Some(index) {
            selected = index.to_string();
        }
    }
    bindings.rows(Id::RecordFilter, options);
    bindings.value(Id::RecordFilter, &selected);
}

fn totals_row(totals: &Totals, words: &Words) -> Bindings {
    let mut row = Bindings::default();
    let matchup = words.matchup(&totals.rules, totals.opponent);
    row.text(Class::Matchup, &matchup);
    row.text(Class::Played, &totals.played.to_string());

    // Between two people on one device the winner is always at the screen, and few solo games can be lost.
    let seats = Seats::new(totals.opponent, &Default::default());
    let has_opponent = !seats.are_solo() && !seats[Side::Second].is_local_player();
    let can_lose = has_opponent || totals.losses > 0;
    for (column, count) in [
        (Class::Wins, totals.wins),
        (Class::Losses, totals.losses),
        (Class::Streak, totals.streak),
        (Class::Longest, totals.longest_streak),
    ] {
        if can_lose {
            row.text(column, &count.to_string());
        } else {
            row.text(column, NO_FIGURE);
        }
    }
    match &totals.best {
        Some((shots, _)) => row.text(Class::Best, &shots.to_string()),
        None => row.text(Class::Best, NO_FIGURE),
    }
    row
}

/// Draws a bar for the shots in each of the latest games, other than missions.
fn draw_shots_chart(games: &[&FinishedGame], words: &Words, bindings: &mut Bindings) {
    let mut games = games.to_vec();
    games.retain(|game| !game.is_mission());
    let games = &games[games.len().saturating_sub(MAX_CHARTED_GAMES)..];

    let most_shots = games.iter().map(|game| game.shots).max().unwrap_or(0);
    let chart = Chart {
        count: games.len().max(MIN_CHART_COLUMNS),
        top: most_shots.max(1).next_multiple_of(10),
    };
    for (path, draws_losses) in [(Id::ChartWon, false), (Id::ChartLost, true)] {
        let bars = chart.bars(|column| {
            let game = games.get(column)?;
            let is_loss = game.game_result() == GameResult::Lost;
            (is_loss == draws_losses).then_some(game.shots)
        });
        bindings.attribute(path, "d", &bars);
    }
    bindings.text(Id::RecordChartTop, &chart.top.to_string());
    bindings.text(Id::RecordChartMiddle, &(chart.top / 2).to_string());
    bindings.text(Id::RecordChartCaption, &mean_shots_caption(games, words));
}

/// Gives the mean shots under the rules that are played most. A game that ended early, had help or was a second try
/// would flatter the mean, and is left out.
fn mean_shots_caption(games: &[&FinishedGame], words: &Words) -> String {
    let mut games = games.to_vec();
    games.retain(|game| game.sank_fleet() && game.is_unaided());
    keep_most_played_rules(&mut games);
    let Some(first) = games.first() else {
        return words.get(msg::NO_FLEET_SUNK);
    };
    let count = games.len() as u32;
    let total: u32 = games.iter().map(|game| game.shots).sum();
    let mean_in_tenths = (total * 10 + count / 2) / count;
    words.say(
        msg::SHOTS_CHART,
        [
            &words.rules(&first.rules),
            &count,
            &words.tenths(mean_in_tenths),
        ],
    )
}

fn game_row(game: &FinishedGame, words: &Words) -> Bindings {
    let is_loss = game.game_result() == GameResult::Lost;
    let title = words.title(&game.rules, game.opponent, game.origin);
    let mut row = Bindings::default();
    row.flag(ElementRef::Root, "data-lost", is_loss);
    row.text(Class::Date, &words.date(game.date));
    row.text(Class::Matchup, &title);
    row.text(Class::Details, &game_details(game, words));
    row.show_if(Class::Open, game.replay.is_some());
    row.text(Class::Open, &words.get(msg::REVIEW));
    row.attribute(Class::Open, "value", &game.id);
    row
}

fn game_details(game: &FinishedGame, words: &Words) -> String {
    let mut details = vec![
        who_won(game, words),
        words.say(msg::SHOTS, [&game.shots]),
        words.to_beat(game.origin),
    ];
    match game.forfeit {
        Some(Forfeit::Resigned) => details.push(words.get(msg::BY_RESIGNATION)),
        Some(_) => details.push(words.get(msg::BY_FOUL)),
        None => {}
    }
    if game.opponent.is_remote() {
        details.push(game.names[Side::Second.index()].clone());
    }
    details.push(words.against_par(game));
    if let Some(skill_score) = game.skill_score {
        details.push(words.say(msg::FAIR_SHORT, [&words.score_or_range(&skill_score)]));
    }
    details.extend(words.advantage_labels(game.assisted, game.second_try));
    if game.origin == Origin::Seed {
        details.push(words.get(msg::SEEDED));
    }
    join(&details, " · ")
}

/// Says who won. The text is empty for a solo game that was finished with no score to beat.
fn who_won(game: &FinishedGame, words: &Words) -> String {
    let seats = game.seats();
    if matches!(seats[Side::Second], Seat::Player { .. }) {
        return words.say(msg::WON_BY, [&words.player(&seats, game.winner)]);
    }
    if seats.are_solo() && game.sank_fleet() && words.to_beat(game.origin).is_empty() {
        return String::new();
    }
    match game.game_result() {
        GameResult::Won => words.get(msg::WON),
        GameResult::Lost => words.get(msg::LOST),
        GameResult::Drawn | GameResult::Unproven => words.get(msg::DRAW),
    }
}
