//! Plays a mission many times with a simulated player. The tests use this file too.

use std::collections::HashMap;

use battleship::app::campaign::{Achievements, MissionSpec};
use battleship::app::game::{
    FleetDraft, LocalMatch, Match, Mission, OtherFleet, Randomness, Seat, Session,
};
use battleship::app::job::{self, Job, Reply};
use battleship::model::{Game, Side};

use super::player::SimulatedPlayer;

/// How one simulated player did in one mission.
#[derive(Clone, Copy, Debug)]
pub struct Averages {
    pub win_percent: f64,
    pub stars: f64,
    pub shots: f64,
}

pub struct Simulation {
    mission: Mission,
    spec: MissionSpec,
    /// The replies to the Admiral's jobs. They are slow, and the same for every player who has the same fleet.
    admirals_replies: HashMap<String, Reply>,
}

impl Simulation {
    pub fn new(mission: Mission, spec: MissionSpec) -> Simulation {
        Simulation {
            mission,
            spec,
            admirals_replies: HashMap::new(),
        }
    }

    pub fn measure(&mut self, player: &SimulatedPlayer, games: u32, seed: u32) -> Averages {
        let mut wins = 0.0;
        let mut stars = 0.0;
        let mut shots = 0.0;
        for index in 0..games {
            let game = self.play(player, seed << 16 | index);
            wins += f64::from(game.winner() == Some(Side::First));
            stars += f64::from(Achievements::of(&game, self.spec.goals()).stars(false));
            shots += game.shot_count(Side::First) as f64;
        }
        let games = f64::from(games);
        Averages {
            win_percent: 100.0 * (wins / games),
            stars: stars / games,
            shots: shots / games,
        }
    }

    /// Plays one game to its end. The computer moves as it does at the table.
    fn play(&mut self, player: &SimulatedPlayer, seed: u32) -> Game {
        let session = self.start(player, seed);
        let mut game = session
            .state
            .game()
            .expect("both fleets are placed")
            .clone();
        while game.winner().is_none() {
            let intel = game.intel(game.turn());
            let shot_count = game.shots_allowed();
            let order = if let Seat::Computer(computer) = &session.seats[game.turn()] {
                match self.run(&computer.aim_job(&intel, shot_count, computer.level)) {
                    Reply::Order(order) => computer.apply_bias(order, &intel),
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
    fn start(&mut self, player: &SimulatedPlayer, seed: u32) -> Session {
        let mut randomness = Randomness::new(u128::from(seed).to_le_bytes(), 0);
        let mut session = Session::new_mission(self.mission, self.spec.setup(), &mut randomness)
            .expect("a mission's fleet fits");
        let own_rules = session.own_rules();
        if let Match::Local(LocalMatch::Placing(placing)) = &mut session.state {
            placing.draft = FleetDraft::of(&player.place_fleet(&own_rules, seed));
            if let OtherFleet::Awaited(seed) = placing.other {
                let rules = session.setup.rules.clone();
                match self.run(&Job::PlaceFleet {
                    rules,
                    seed,
                    shot_orders: Vec::new(),
                }) {
                    Reply::Fleet(fleet) => placing.other = OtherFleet::Hidden(fleet),
                    other => panic!("the Admiral has no fleet: {other:?}"),
                }
            }
        }
        session.confirm_fleet();
        session
    }

    fn run(&mut self, job: &Job) -> Reply {
        if let Some(Ok(reply)) = job.run_if_quick() {
            return reply;
        }
        self.admirals_replies
            .entry(job::to_json(job))
            .or_insert_with(|| job.run().expect("the answers are true"))
            .clone()
    }
}
