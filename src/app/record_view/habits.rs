//! Draws what each bad habit has cost from game to game, with the way to practise it.

use crate::app::coaching::round_to_shots;
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::record::SkillScore;
use crate::app::screen::{Bindings, Chart};
use crate::engine::coach::{Mistake, ONE_SHOT};
use crate::sorting::sort_by_number;

/// A chart has at least this many columns, so that its bars stay narrow when there are few games.
const MIN_COLUMNS: usize = 10;
/// A chart reaches at least this high, so that a small cost looks small.
const MIN_TOP: i32 = 5 * ONE_SHOT;

/// Draws the advice for the costliest habit, and a row for each habit that has ever cost a shot, costliest first. The
/// games are oldest first.
pub fn draw(games: &[SkillScore], words: &Words, bindings: &mut Bindings) {
    if let Some((mistake, cost)) = SkillScore::costliest_mistake(games) {
        let saving = words.say(msg::HABIT_SAVES, [&round_to_shots(cost)]);
        bindings.show(Id::Habit);
        bindings.text(
            Id::HabitText,
            &words.sentences(&[words.lesson(mistake), saving]),
        );
        bindings.attribute(Id::HabitPractise, "value", mistake.as_ref());
    }
    let mut habits = Mistake::ALL.to_vec();
    habits.retain(|&habit| highest_cost(games, habit) >= ONE_SHOT);
    sort_by_number(&mut habits, |&habit| {
        SkillScore::present_cost(games, habit).max(0) as u64
    });
    let rows: Vec<Bindings> = habits
        .iter()
        .rev()
        .map(|&habit| row(games, habit, words))
        .collect();
    bindings.show_if(Id::Habits, !rows.is_empty());
    bindings.rows(Id::HabitList, rows);
}

fn highest_cost(games: &[SkillScore], habit: Mistake) -> i32 {
    games
        .iter()
        .map(|game| game.cost_of(habit))
        .max()
        .unwrap_or(0)
}

fn row(games: &[SkillScore], habit: Mistake, words: &Words) -> Bindings {
    let now = round_to_shots(SkillScore::present_cost(games, habit));
    let mut worst = now;
    for count in 1..games.len() {
        worst = worst.max(round_to_shots(SkillScore::present_cost(
            &games[..count],
            habit,
        )));
    }
    let cost = if worst == now {
        words.say(msg::HABIT_COST, [&now])
    } else {
        words.say(msg::HABIT_COST_FALLEN, [&now, &worst])
    };
    let chart = Chart {
        count: games.len().max(MIN_COLUMNS),
        top: highest_cost(games, habit).max(MIN_TOP) as u32,
    };
    let bars = chart.bars(|column| Some(games.get(column)?.cost_of(habit) as u32));
    let name = words.habit(habit);
    let label = words.get(msg::PRACTISE);

    let mut row = Bindings::default();
    row.text(Class::Name, &name);
    row.text(Class::Details, &cost);
    row.attribute(Class::Bars, "d", &bars);
    row.text(Class::Open, &label);
    row.attribute(Class::Open, "value", habit.as_ref());
    row.attribute(Class::Open, "aria-label", &words.list(&[label, name]));
    row
}
