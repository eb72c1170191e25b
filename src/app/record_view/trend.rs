//! Draws the trend of the skill score against the computer's levels.

use super::{habits, keep_most_played_rules};
use crate::app::coaching::{Scorer, round_to_shots};
use crate::app::game::Opponent;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::record::{FinishedGame, SkillScore};
use crate::app::screen::{Bindings, Chart};
use crate::engine::Level;
use crate::engine::coach::{ONE_SHOT, level_scores};
use crate::model::Rules;
use crate::sorting::sort_by_number;

const MAX_CHARTED_GAMES: usize = 40;
/// At most this many games count as recent.
const MAX_RECENT_GAMES: usize = 10;
/// With fewer games than this on each side, a comparison of recent and earlier games would be mostly chance.
const MIN_COMPARED_GAMES: usize = 3;
/// The chart's line is a moving average over this many games.
const MOVING_AVERAGE_GAMES: usize = 5;
const LABELS: [Id; 4] = [Id::Level0, Id::Level1, Id::Level2, Id::Level3];
/// The height of a label, in percent of the chart's height.
const LABEL_HEIGHT: u64 = 11;

/// A labelled horizontal line that the player's scores can be compared with.
struct ReferenceLine {
    name: String,
    score: i32,
}

/// Returns the latest games that show the player's own skill, oldest first. Scores can be compared only under one rule
/// set, so all have the rules that have been played most of late.
pub fn charted_games<'a>(games: &[&'a FinishedGame]) -> Vec<&'a FinishedGame> {
    let shows_skill =
        |game: &&FinishedGame| game.is_unaided() && !game.is_mission() && game.is_scorable();
    let mut charted: Vec<&FinishedGame> = games
        .iter()
        .copied()
        .rev()
        .filter(shows_skill)
        .take(MAX_CHARTED_GAMES)
        .collect();
    charted.reverse();
    keep_most_played_rules(&mut charted);
    charted
}

/// Draws the trend of the games that [`charted_games`] chose.
pub fn draw(games: &[&FinishedGame], scorer: &Scorer, words: &Words, bindings: &mut Bindings) {
    let waiting_count = games
        .iter()
        .filter(|game| scorer.needs_scoring(game))
        .count();
    let done_count = games.len() - waiting_count;
    let problem = scorer
        .failure()
        .map(|failure| words.engine_problem(failure));
    bindings.show_if(Id::TrendWorking, waiting_count > 0 && problem.is_none());
    bindings.attribute(Id::TrendProgress, "max", &games.len().to_string());
    bindings.attribute(Id::TrendProgress, "value", &done_count.to_string());

    let scores: Vec<SkillScore> = games.iter().filter_map(|game| game.skill_score).collect();
    let Some(latest_score) = scores.last() else {
        let text = if let Some(problem) = problem {
            problem
        } else if waiting_count == 0 {
            words.get(msg::NO_TREND)
        } else {
            String::new()
        };
        bindings.text(Id::TrendText, &text);
        return;
    };

    let rules = &games[0].rules;
    let mut sentences = trend_sentences(&scores, words);
    sentences.extend(problem);
    bindings.text(Id::TrendRules, &words.rules(rules));
    bindings.text(Id::TrendText, &words.sentences(&sentences));
    draw_chart(
        &scores,
        reference_lines(rules, latest_score, words),
        bindings,
    );
    habits::draw(&scores, words, bindings);
}

/// Returns two runs of equal length to compare: the earlier scores and the recent ones. If there are too few to
/// compare, all are recent.
fn split_off_recent(scores: &[SkillScore]) -> (&[SkillScore], &[SkillScore]) {
    if scores.len() < 2 * MIN_COMPARED_GAMES {
        return (&[], scores);
    }
    let count = MAX_RECENT_GAMES.min(scores.len() / 2);
    scores[scores.len() - 2 * count..].split_at(count)
}

/// Gives the recent mean and the one before it. A game that has only a range is left out, unless all are such games.
fn trend_sentences(scores: &[SkillScore], words: &Words) -> Vec<String> {
    let mut known = scores.to_vec();
    known.retain(|game| game.range.is_none());
    if known.is_empty()
        && let Some(latest) = scores.last()
    {
        return vec![words.say(msg::TREND_RANGE, [&words.score_or_range(latest)])];
    }
    let (earlier, recent) = split_off_recent(&known);
    if let [only] = recent {
        let score = round_to_shots(only.score);
        let best_play_score = round_to_shots(only.best_play_score);
        return vec![words.say(msg::YOURS_AVERAGES, [&score, &best_play_score])];
    }
    let recent_mean = round_to_shots(mean_score(recent));
    let mut sentences = vec![words.say(msg::TREND, [&recent.len(), &recent_mean])];
    if !earlier.is_empty() {
        let earlier_mean = round_to_shots(mean_score(earlier));
        sentences.push(words.say(msg::TREND_BEFORE, [&earlier.len(), &earlier_mean]));
    }
    sentences
}

fn mean_score(scores: &[SkillScore]) -> i32 {
    scores.iter().map(|game| game.score).sum::<i32>() / scores.len() as i32
}

/// Returns a line for each level of the computer, lowest score first. The levels are measured only under the preset
/// rules, so any other rules get one line, for the best play.
fn reference_lines(rules: &Rules, latest: &SkillScore, words: &Words) -> Vec<ReferenceLine> {
    let Some(scores) = level_scores(rules) else {
        return vec![ReferenceLine {
            name: words.get(msg::BEST_PLAY),
            score: latest.best_play_score,
        }];
    };
    let mut lines = Vec::new();
    for (&level, score) in Level::ALL.iter().zip(scores) {
        let name = words.opponent(Opponent::Computer(level));
        lines.push(ReferenceLine { name, score });
    }
    // Of two levels with the same score, the stronger comes first.
    lines.reverse();
    sort_by_number(&mut lines, |line| line.score.max(0) as u64);
    lines
}

/// Draws the chart. Fewer shots are drawn higher, so that getting better is going up.
fn draw_chart(scores: &[SkillScore], lines: Vec<ReferenceLine>, bindings: &mut Bindings) {
    let game_scores = scores.iter().flat_map(SkillScore::bounds);
    let line_scores = lines.iter().map(|line| line.score);
    let mut top_score = i32::MAX;
    let mut bottom_score = 0;
    for score in game_scores.chain(line_scores) {
        top_score = top_score.min(score - ONE_SHOT);
        bottom_score = bottom_score.max(score + ONE_SHOT);
    }
    let height_of = |score: i32| (bottom_score - score) as u32;
    let chart = Chart {
        count: scores.len(),
        top: height_of(top_score),
    };

    let mut dots = String::new();
    let mut ranges = String::new();
    let mut average_dots = String::new();
    let mut known = Vec::new();
    for (column, game) in scores.iter().enumerate() {
        if let Some([low, high]) = game.range {
            ranges += &chart.span(column, height_of(low), height_of(high));
            continue;
        }
        known.push(*game);
        let window = &known[known.len().saturating_sub(MOVING_AVERAGE_GAMES)..];
        dots += &chart.dot(column, height_of(game.score));
        average_dots += &chart.dot(column, height_of(mean_score(window)));
    }
    bindings.show_if(Id::TrendRangeKey, !ranges.is_empty());
    bindings.attribute(Id::TrendRanges, "d", &ranges);
    bindings.show(Id::TrendChart);
    bindings.show(Id::TrendKey);
    bindings.attribute(Id::TrendGames, "d", &dots);
    bindings.attribute(Id::TrendLine, "d", &Chart::line_through(&average_dots));

    draw_reference_lines(lines, &chart, &height_of, bindings);
}

/// Draws the lines. Their labels are placed from the top down, each clear of the one above.
fn draw_reference_lines(
    lines: Vec<ReferenceLine>,
    chart: &Chart,
    height_of: &dyn Fn(i32) -> u32,
    bindings: &mut Bindings,
) {
    let mut path = String::new();
    let mut first_free_y = 0;
    for (label, line) in LABELS.into_iter().zip(lines) {
        let height = height_of(line.score);
        let label_y = (chart.y(height) / 10).max(first_free_y);
        first_free_y = label_y + LABEL_HEIGHT;
        path += &chart.level(height);
        bindings.text(
            label,
            &format!("{} {}", line.name, round_to_shots(line.score)),
        );
        bindings.attribute(label, "y", &format!("{label_y}%"));
    }
    bindings.attribute(Id::TrendLevels, "d", &path);
}
