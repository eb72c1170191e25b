//! The fair score over time, against the computer's levels, and the habit that costs most.

use crate::app::coaching::{Scorer, whole};
use crate::app::game::{Opponent, Origin};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::record::{FairScore, FinishedGame, Mistake};
use crate::app::screen::{Chart, Parts};
use crate::engine::Level;
use crate::engine::coach::{ONE_SHOT, level_scores};

const GAMES_CHARTED: usize = 40;
/// The most games that count as lately.
const RECENT: usize = 10;
/// With fewer games than this in each half, a comparison would be mostly chance.
const FEWEST_COMPARED: usize = 3;
/// The line is the mean of so many games.
const SMOOTHING: usize = 5;
const LABELS: [Id; 4] = [Id::Level0, Id::Level1, Id::Level2, Id::Level3];
/// A label's height, in percent of the chart's.
const LABEL_HEIGHT: u64 = 11;

/// Those of the games that show the player's own skill, oldest first. Scores compare only under one set of rules, which
/// is that of the latest.
pub fn games<'a>(games: &[&'a FinishedGame]) -> Vec<&'a FinishedGame> {
    let mut charted: Vec<&FinishedGame> = Vec::new();
    for &game in games.iter().rev() {
        let telling =
            !game.assisted && !matches!(game.origin, Origin::Mission(_)) && game.is_scorable();
        if telling
            && charted.len() < GAMES_CHARTED
            && charted
                .first()
                .is_none_or(|other| other.rules == game.rules)
        {
            charted.insert(0, game);
        }
    }
    charted
}

pub fn draw(games: &[&FinishedGame], scorer: &Scorer, words: &Words, parts: &mut Parts) {
    let scored: Vec<FairScore> = games.iter().filter_map(|game| game.fair_score).collect();
    let waiting = games.iter().filter(|game| scorer.awaits(game)).count();
    let problem = scorer
        .failure()
        .map(|failure| words.engine_problem(failure));
    parts.show_if(Id::TrendWorking, waiting > 0 && problem.is_none());
    parts.attribute(Id::TrendProgress, "max", &games.len().to_string());
    parts.attribute(
        Id::TrendProgress,
        "value",
        &(games.len() - waiting).to_string(),
    );
    let (Some(game), Some(latest)) = (games.last(), scored.last()) else {
        let none = if waiting == 0 {
            words.get(msg::NO_TREND)
        } else {
            String::new()
        };
        return parts.text(Id::TrendText, &problem.unwrap_or(none));
    };

    // Only the presets have been measured for each level.
    let levels: Vec<(String, i32)> = match level_scores(&game.rules) {
        Some(scores) => Level::ALL
            .iter()
            .map(|&level| words.opponent(Opponent::Computer(level)))
            .zip(scores)
            .collect(),
        None => vec![(words.get(msg::BEST_PLAY), latest.best)],
    };
    let compared = scored.len() >= 2 * FEWEST_COMPARED;
    let count = if compared {
        RECENT.min(scored.len() / 2)
    } else {
        scored.len()
    };
    let (earlier, recent) = scored.split_at(scored.len() - count);
    let before = compared.then(|| {
        words.say(
            msg::TREND_BEFORE,
            [&count, &whole(mean(&earlier[earlier.len() - count..]))],
        )
    });
    let lately = match count {
        1 => words.say(
            msg::YOURS_AVERAGES,
            [&whole(latest.score), &whole(latest.best)],
        ),
        _ => words.say(msg::TREND, [&count, &whole(mean(recent))]),
    };
    parts.text(Id::TrendRules, &words.rules(&game.rules));
    parts.text(
        Id::TrendText,
        &words.sentences(&[
            lately,
            before.unwrap_or_default(),
            problem.unwrap_or_default(),
        ]),
    );
    draw_chart(&scored, levels, parts);
    if let Some(habit) = Mistake::costliest(recent) {
        parts.show(Id::Habit);
        parts.text(Id::HabitText, &words.lesson(habit, msg::HABIT_SAVES));
    }
}

fn mean(games: &[FairScore]) -> i32 {
    games.iter().map(|game| game.score).sum::<i32>() / games.len() as i32
}

/// Fewer shots are drawn higher, so that getting better is going up.
fn draw_chart(scored: &[FairScore], mut levels: Vec<(String, i32)>, parts: &mut Parts) {
    let all = scored
        .iter()
        .map(|game| game.score)
        .chain(levels.iter().map(|&(_, score)| score));
    let (best, worst) = all.fold((i32::MAX, 0), |(best, worst), it| {
        (best.min(it - ONE_SHOT), worst.max(it + ONE_SHOT))
    });
    let (chart, height) = (
        Chart {
            count: scored.len(),
            top: (worst - best) as u32,
        },
        |score| (worst - score) as u32,
    );
    let over = |games: usize| -> Vec<u32> {
        (1..=scored.len())
            .map(|end| height(mean(&scored[end.saturating_sub(games)..end])))
            .collect()
    };
    parts.show(Id::TrendChart);
    parts.show(Id::TrendKey);
    parts.attribute(Id::TrendGames, "d", &chart.dots(&over(1)));
    parts.attribute(Id::TrendLine, "d", &chart.line(&over(SMOOTHING)));

    // From the strongest down, each label clear of the one above.
    let (mut lines, mut free) = (String::new(), 0);
    for label in LABELS {
        let Some(strongest) = (0..levels.len()).rev().min_by_key(|&level| levels[level].1) else {
            break;
        };
        let (name, score) = levels.remove(strongest);
        let top = (chart.y(height(score)) / 10).max(free);
        free = top + LABEL_HEIGHT;
        lines += &chart.level(height(score));
        parts.text(label, &format!("{name} {}", whole(score)));
        parts.attribute(label, "y", &format!("{top}%"));
    }
    parts.attribute(Id::TrendLevels, "d", &lines);
}
