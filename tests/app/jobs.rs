//! Work for the engine, on its way to a worker.

use battleship::app::job::{self, Job, JobQueues};
use battleship::engine::Level;
use battleship::model::{Answer, Cell, Fleet, Intel, Preset, Shot};

/// One of each of the coach's jobs, part-way through a salvo game.
fn studies() -> Vec<Job> {
    let rules = Preset::Salvo.rules();
    let shot = |row, col, answer| Shot {
        cell: Cell::new(row, col),
        answer,
    };
    let first = vec![
        shot(4, 4, Answer::Hit(None)),
        shot(0, 1, Answer::Miss),
        shot(1, 0, Answer::Miss),
    ];
    let hunt = [
        first,
        vec![shot(0, 0, Answer::Miss), shot(4, 5, Answer::Sunk(4))],
        vec![shot(9, 9, Answer::Miss)],
    ];
    let intel = Intel::new(&rules, &hunt[0]).unwrap();
    let mini = Preset::Mini.rules();
    let (fleets, shot_orders) = (
        vec![Fleet::shuffled(&mini, 1).unwrap()],
        vec![mini.board().iter().collect()],
    );
    vec![
        Job::Review {
            before: intel.clone(),
            volleys: hunt[1..].to_vec(),
        },
        Job::Odds(intel.clone()),
        Job::Hint {
            intel,
            count: 2,
            aimed: Cell::new(4, 3).into(),
            marked: Cell::new(3, 4).into(),
        },
        Job::PlayerProfile {
            rules: mini,
            fleets,
            shot_orders,
        },
    ]
}

#[test]
fn the_coachs_replies_cross_to_a_worker_and_back_unchanged() {
    for job in studies() {
        let answer = job::run_json(&job::to_json(&job));
        assert_eq!(job::read_result(&answer), Ok(job.run().unwrap()), "{job:?}");
    }
}

#[test]
fn the_admiral_hides_and_fires_whatever_the_coach_is_doing() {
    let rules = Preset::Classic.rules();
    let intel = Intel::new(&rules, &[]).unwrap();
    let aim = Job::Aim {
        intel,
        level: Level::Admiral,
        seed: 1,
        count: 1,
        past: Vec::new(),
    };
    for play in [
        aim,
        Job::PlaceFleet {
            rules,
            seed: 1,
            shot_orders: Vec::new(),
        },
    ] {
        for study in studies() {
            let mut jobs = JobQueues::default();
            assert_eq!(
                [&study, &study, &play].map(|job| jobs.start(job)),
                [true, false, true]
            );
        }
    }
}
