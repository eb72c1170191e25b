//! `cargo xtask bench campaign`: plays every mission by simulation, and prints the table of docs/campaign.md.

mod pupil;

use battleship::app::campaign::Achievements;
use battleship::app::game::{FleetDraft, Randomness, Mission, OtherFleet, Seat, Session, Match, LocalMatch};
use battleship::app::campaign::MissionSpec;
use battleship::app::job::Reply;
use battleship::app::language::{Language, Words};
use battleship::engine::{Hiding, Level, place_fleet};
use battleship::model::{Game, Side};
use clap::Parser;

use pupil::Pupil;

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

fn main() {
    let Options {
        games,
        seed,
        missions,
    } = Options::parse();
    let words = Words::new(Language::ENGLISH, Language::ENGLISH.catalogue());
    println!(
        "| Mission | Against | Checkerboard wins | Without the lesson | With it |\n|---|---|---|---|---|"
    );
    for mission in
        Mission::all().filter(|mission| missions.is_empty() || missions.contains(&mission.number()))
    {
        let lesson = MissionSpec::of(mission).lesson;
        let [plain, without, with] = [
            Pupil::CHECKERBOARD,
            Pupil::without(lesson),
            Pupil::with(lesson),
        ]
        .map(|pupil| {
            let played: Vec<Game> = (0..games)
                .map(|game| play(mission, pupil, seed << 16 | game))
                .collect();
            let mean =
                |of: &dyn Fn(&Game) -> f64| played.iter().map(of).sum::<f64>() / f64::from(games);
            let wins = 100.0 * mean(&|game| f64::from(game.winner() == Some(Side::First)));
            let stars = mean(&|game| Achievements::of(game, MissionSpec::of(mission)).stars(false).into());
            // Where nothing can be lost, only the shots tell.
            let shots = mean(&|game| game.shot_count(Side::First) as f64);
            let is_sure = mission.captain().is_none() && wins == 100.0;
            let figure = if is_sure {
                format!("{shots:.1} shots")
            } else {
                format!("{wins:.0}%")
            };
            (wins, format!("{figure}, {stars:.1} stars"))
        });
        let foe = mission.captain().map(|captain| format!("{} ({})", words.get(captain.title()), MissionSpec::of(mission).opponent.name()));
        println!(
            "| {} | {} | {:.0}% | {} | {} |",
            words.mission(mission),
            foe.unwrap_or_default(),
            plain.0,
            without.1,
            with.1
        );
    }
}

fn play(mission: Mission, pupil: Pupil, seed: u32) -> Game {
    let mut randomness = Randomness::new(u128::from(seed).to_le_bytes(), 0);
    let mut session = Session::new_mission(mission, MissionSpec::of(mission).setup(), &mut randomness).expect("a mission's fleet fits");
    let own_rules = session.own_rules();
    if let Match::Local(LocalMatch::Placing(placing)) = &mut session.state {
        placing.draft = FleetDraft::of(&pupil.hide(&own_rules, seed));
        if let OtherFleet::Awaited(seed) = placing.other {
            let hidden = place_fleet(&session.setup.rules, &Hiding::new(Level::Admiral, seed));
            placing.other = OtherFleet::Hidden(hidden.expect("a mission's fleet fits"));
        }
    }
    session.confirm_fleet();
    let mut game = session.state.game().expect("both fleets are placed").clone();
    while game.winner().is_none() {
        let (intel, count) = (game.intel(game.turn()), game.shots_allowed());
        let order = match &session.seats[game.turn()] {
            Seat::Computer(computer) => match computer.aim_job(&intel, count, computer.level).run() {
                Ok(Reply::Order(order)) => computer.apply_bias(order, &intel),
                other => panic!("the computer has no move: {other:?}"),
            },
            _ => pupil.order(&intel, count, seed),
        };
        game.carry_out(&order).expect("both sides keep the rules");
    }
    game
}
