//! `cargo xtask bench campaign` plays every mission by simulation, and prints the table of docs/campaign.md.

mod player;

use battleship::app::campaign::{Achievements, MissionSpec};
use battleship::app::game::{
    FleetDraft, LocalMatch, Match, Mission, OtherFleet, Randomness, Seat, Session,
};
use battleship::app::job::Reply;
use battleship::app::language::{Language, Words};
use battleship::engine::{Hiding, Level, place_fleet};
use battleship::model::{Game, Side};
use clap::Parser;

use player::SimulatedPlayer;

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask bench campaign",
    about = "Plays every mission by simulation"
)]
struct Options {
    /// Games for each figure
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The missions' numbers. All of them unless some are named.
    missions: Vec<u8>,
}

/// How one simulated player did in one mission.
struct Averages {
    win_percent: f64,
    stars: f64,
    shots: f64,
}

fn main() {
    let options = Options::parse();
    let words = Words::new(Language::ENGLISH, Language::ENGLISH.catalogue());
    println!("| Mission | Against | Checkerboard wins | Without the lesson | With it |");
    println!("|---|---|---|---|---|");
    for mission in Mission::all() {
        if options.missions.is_empty() || options.missions.contains(&mission.number()) {
            print_row(mission, &options, &words);
        }
    }
}

fn print_row(mission: Mission, options: &Options, words: &Words) {
    let spec = MissionSpec::of(mission);
    let checkerboard = measure(mission, SimulatedPlayer::CHECKERBOARD, options);
    let without_lesson = measure(mission, SimulatedPlayer::without(spec.lesson), options);
    let with_lesson = measure(mission, SimulatedPlayer::with(spec.lesson), options);
    let opponent = match mission.captain() {
        Some(captain) => format!("{} ({})", words.get(captain.title()), spec.opponent.name()),
        None => String::new(),
    };
    println!(
        "| {} | {opponent} | {:.0}% | {} | {} |",
        words.mission(mission),
        checkerboard.win_percent,
        format_averages(&without_lesson, mission),
        format_averages(&with_lesson, mission)
    );
}

fn format_averages(averages: &Averages, mission: Mission) -> String {
    let Averages {
        win_percent,
        stars,
        shots,
    } = *averages;
    // Where no game is lost, only the number of shots tells players apart.
    if mission.captain().is_none() && win_percent == 100.0 {
        format!("{shots:.1} shots, {stars:.1} stars")
    } else {
        format!("{win_percent:.0}%, {stars:.1} stars")
    }
}

fn measure(mission: Mission, player: SimulatedPlayer, options: &Options) -> Averages {
    let mut wins = 0.0;
    let mut stars = 0.0;
    let mut shots = 0.0;
    for index in 0..options.games {
        let game = play(mission, player, options.seed << 16 | index);
        wins += f64::from(game.winner() == Some(Side::First));
        stars += f64::from(Achievements::of(&game, MissionSpec::of(mission)).stars(false));
        shots += game.shot_count(Side::First) as f64;
    }
    let games = f64::from(options.games);
    Averages {
        win_percent: 100.0 * (wins / games),
        stars: stars / games,
        shots: shots / games,
    }
}

/// Plays one game to its end. The computer moves as it does at the table.
fn play(mission: Mission, player: SimulatedPlayer, seed: u32) -> Game {
    let session = start_mission(mission, player, seed);
    let mut game = session
        .state
        .game()
        .expect("both fleets are placed")
        .clone();
    while game.winner().is_none() {
        let intel = game.intel(game.turn());
        let shot_count = game.shots_allowed();
        let order = if let Seat::Computer(computer) = &session.seats[game.turn()] {
            match computer.aim_job(&intel, shot_count, computer.level).run() {
                Ok(Reply::Order(order)) => computer.apply_bias(order, &intel),
                other => panic!("the computer has no move: {other:?}"),
            }
        } else {
            player.choose_order(&intel, shot_count, seed)
        };
        game.carry_out(&order).expect("both sides keep the rules");
    }
    game
}

/// Returns the mission with both fleets placed.
fn start_mission(mission: Mission, player: SimulatedPlayer, seed: u32) -> Session {
    let mut randomness = Randomness::new(u128::from(seed).to_le_bytes(), 0);
    let setup = MissionSpec::of(mission).setup();
    let mut session =
        Session::new_mission(mission, setup, &mut randomness).expect("a mission's fleet fits");
    let own_rules = session.own_rules();
    if let Match::Local(LocalMatch::Placing(placing)) = &mut session.state {
        placing.draft = FleetDraft::of(&player.place_fleet(&own_rules, seed));
        if let OtherFleet::Awaited(admirals_seed) = placing.other {
            let hiding = Hiding::new(Level::Admiral, admirals_seed);
            let fleet = place_fleet(&session.setup.rules, &hiding).expect("a mission's fleet fits");
            placing.other = OtherFleet::Hidden(fleet);
        }
    }
    session.confirm_fleet();
    session
}
