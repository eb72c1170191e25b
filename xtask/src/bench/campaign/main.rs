//! `cargo xtask bench campaign` plays every mission by simulation, and prints the table of docs/missions.md.

mod player;
mod simulation;

use battleship::app::campaign::MissionSpec;
use battleship::app::game::{Mission, Opponent};
use battleship::app::language::{Language, Words};
use clap::Parser;
use player::SimulatedPlayer;
use simulation::{Averages, Simulation};

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask bench campaign",
    about = "Plays every mission by simulation"
)]
struct Options {
    /// Games for each figure
    #[arg(long, default_value_t = 2000)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Tries other rules in the missions, spelled as in a link
    #[arg(long, value_parser = check_rules)]
    rules: Option<String>,
    /// Tries another level in the missions
    #[arg(long, value_parser = ["easy", "normal", "hard", "admiral"])]
    level: Option<String>,
    /// The missions' numbers. All of them unless some are named.
    missions: Vec<u8>,
}

fn check_rules(text: &str) -> Result<String, String> {
    match battleship::encoding::read_rules(text) {
        Ok(_) => Ok(text.into()),
        Err(problem) => Err(format!("{problem:?}")),
    }
}

fn main() {
    let options = Options::parse();
    let words = Words::new(Language::ENGLISH, Language::ENGLISH.catalogue());
    println!("| Mission | Against | Checkerboard | Without the lesson | With it | Every lesson |");
    println!("|---|---|---|---|---|---|");
    let mut previous: Option<Averages> = None;
    let mut out_of_order = Vec::new();
    for mission in Mission::all() {
        if !options.missions.is_empty() && !options.missions.contains(&mission.number()) {
            continue;
        }
        let checkerboard = print_row(mission, &options, &words);
        if previous.is_some_and(|previous| !is_harder(checkerboard, previous)) {
            out_of_order.push(mission.number());
        }
        previous = Some(checkerboard);
    }
    if !out_of_order.is_empty() {
        println!("\nThese missions were no harder than the one before: {out_of_order:?}");
    }
}

/// Compares the games won or, where none is lost, the shots.
fn is_harder(mission: Averages, previous: Averages) -> bool {
    if mission.win_percent == 100.0 && previous.win_percent == 100.0 {
        return mission.shots > previous.shots;
    }
    mission.win_percent < previous.win_percent
}

/// Prints a mission's row, and returns how the checkerboard player did.
fn print_row(mission: Mission, options: &Options, words: &Words) -> Averages {
    let mut spec = *MissionSpec::of(mission);
    if let Some(rules) = &options.rules {
        spec.rules = rules.clone().leak();
    }
    if let Some(opponent) = options.level.as_deref().and_then(Opponent::from_name) {
        spec.opponent = opponent;
    }
    let mut simulation = Simulation::new(mission, spec);
    let mut measure =
        |player: &SimulatedPlayer| simulation.measure(player, options.games, options.seed);

    // The checkerboard player either keeps the lesson or does not, so it is always one of the two that are compared.
    let lesson = spec.goals().lesson;
    let pupil = SimulatedPlayer::checkerboard().with(lesson);
    let with_lesson = measure(&pupil);
    let without_lesson = measure(&pupil.clone().without(lesson));
    let checkerboard = if pupil == SimulatedPlayer::checkerboard() {
        with_lesson
    } else {
        without_lesson
    };
    let graduate = measure(&SimulatedPlayer::graduate(mission.captain()).with(lesson));

    let opponent = match mission.captain() {
        Some(captain) => format!("{} ({})", words.get(captain.title()), spec.opponent.name()),
        None => String::new(),
    };
    let can_be_lost = mission.captain().is_some() || checkerboard.win_percent < 100.0;
    let figure = |averages: Averages| {
        if can_be_lost {
            format!("{:.0}%", averages.win_percent)
        } else {
            format!("{:.1} shots", averages.shots)
        }
    };
    println!(
        "| {} | {opponent} | {} | {}, {:.1} stars | {}, {:.1} stars | {} |",
        words.mission(mission),
        figure(checkerboard),
        figure(without_lesson),
        without_lesson.stars,
        figure(with_lesson),
        with_lesson.stars,
        figure(graduate),
    );
    checkerboard
}
