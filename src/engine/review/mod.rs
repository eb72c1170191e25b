//! The review of a hunt: its luck-adjusted score, and the cost of each shot. docs/scoring.md explains the method.

pub(super) mod analysis;
pub(super) mod answers;
pub(super) mod cost;
mod error;
mod explain;
pub(super) mod forecast;
mod hint;
mod hunt;
mod judge;
mod judgement;
mod luck;
pub(super) mod network;
mod par;
pub(super) mod practice;
mod reason;
pub(super) mod review_odds;
mod salvo;
mod single;
mod style;
mod total;
pub(super) mod value;
pub(super) mod weapons;

pub use error::ReviewError;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use hint::advise;
pub use hint::hint;
pub use hunt::judge_hunt;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use hunt::judge_hunt_with;
pub use judge::judge;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use judge::judge_plain_with;
use judgement::Comparison;
pub use judgement::{Advice, FAULT_THRESHOLD, Hint, Judgement, ONE_SHOT, Prospect, ReviewChunk};
pub use par::{level_scores, par};
pub use reason::{Explanation, Reason};
pub use total::ReviewTotal;

use super::EngineError;
use super::coach::CERTAIN;
use crate::model::{Answer, Cell, Game, Intel, Rules, Shot, Side, Strike, Volley};

/// The review of one side's hunt. All figures are in shots.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// What the best known play averages under these rules.
    pub par: f64,
    /// What this play averages over a whole hunt, with the luck taken out.
    pub score: f64,
    /// The lowest and highest that the score could be, if an unfinished hunt does not show how the player would have
    /// gone on. The `score` is then only a guess, and may be too kind.
    pub range: Option<[f64; 2]>,
    /// What chance saved (above 0) or cost. In a finished hunt, `score - luck` is the number of shots.
    pub luck: f64,
    /// The review of each shot, in the order fired. A weapon counts as one shot.
    pub shots: Vec<ReviewedShot>,
}

/// The review of one shot, by what was known before its volley.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedShot {
    /// How much longer it makes the hunt than the best shot would, on average: from 0 to 1. Only a weapon that is
    /// badly used can cost more.
    pub cost: f64,
    /// What its answer saved (above 0) or cost.
    pub luck: f64,
    /// The chance that it had of a hit.
    pub chance: f64,
    /// The cell to have fired at, if this one was clearly worse.
    pub better: Option<Cell>,
    /// The weapon to have used and its target, if that was the best move and this was another.
    pub better_strike: Option<Strike>,
    /// The reason why the shot was costly, or else why it was good.
    pub why: Explanation,
}

/// Judges one side's hunt, finished or not. Outside a salvo each volley has one shot. The shots are judged as if
/// the rules had no weapons: [`review_game`] is for a hunt with them.
///
/// ```
/// use battleship::engine::review;
/// use battleship::model::{Answer, Cell, Preset, Shot};
///
/// let corner = Shot { cell: Cell::new(0, 0), answer: Answer::Miss };
/// let review = review(&Preset::Classic.rules(), &[vec![corner]])?;
/// assert!(review.shots[0].cost > 0.1 && review.score > review.par);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(rules: &Rules, volleys: &[Vec<Shot>]) -> Result<Review, ReviewError> {
    Intel::new(rules, &volleys.concat())?;
    let most = rules.largest_volley();
    let mut sunk = 0;
    for (volley, shots) in volleys.iter().enumerate() {
        if !(1..=most).contains(&shots.len()) {
            return Err(ReviewError::ShotCount { volley, most });
        }
        if sunk == rules.ships().len() {
            return Err(ReviewError::Over { volley });
        }
        sunk += shots
            .iter()
            .filter(|shot| matches!(shot.answer, Answer::Sunk(_)))
            .count();
    }
    let hunt: Vec<Volley> = volleys.iter().map(|shots| Volley::plain(shots)).collect();
    Ok(review_hunt(&par::unarmed(rules), &hunt)?)
}

/// Judges one side's hunt in a game, finished or not, with its use of weapons.
///
/// ```
/// use battleship::engine::{Reason, review_game};
/// use battleship::model::{Cell, Fleet, Game, Preset, Side, Strike};
///
/// let rules = Preset::Arsenal.rules();
/// let mut game = Game::solo(rules.clone(), Fleet::shuffled(&rules, 1)?)?;
/// game.strike(Strike::Bomb(Cell::new(0, 0)))?;
/// assert_eq!(review_game(&game, Side::First)?.shots[0].why.reason, Reason::WeaponMisaimed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_game(game: &Game, side: Side) -> Result<Review, EngineError> {
    let mut hunt = game.volleys().to_vec();
    hunt.retain(|volley| volley.side == side);
    review_hunt(&game.rules().for_fleet(side.other()), &hunt)
}

fn review_hunt(rules: &Rules, hunt: &[Volley]) -> Result<Review, EngineError> {
    let chunk = judge_hunt(rules, hunt, 0..hunt.len())?;
    let ReviewTotal {
        par,
        score,
        range,
        luck,
    } = ReviewTotal::of([&chunk]);
    let shots = chunk.shots.iter().map(|shot| ReviewedShot {
        cost: in_shots(shot.cost),
        luck: in_shots(shot.luck),
        chance: as_share(shot.chance),
        better: shot.better.map(|better| better.cell),
        better_strike: shot.better_strike,
        why: shot.why,
    });
    Ok(Review {
        par: in_shots(par),
        score: in_shots(score),
        range: range.map(|ends| ends.map(in_shots)),
        luck: in_shots(luck),
        shots: shots.collect(),
    })
}

/// Turns a chance in millionths into one from 0 to 1.
fn as_share(millionths: u32) -> f64 {
    f64::from(millionths) / f64::from(CERTAIN)
}

fn in_shots(hundredths: i32) -> f64 {
    f64::from(hundredths) / f64::from(ONE_SHOT)
}

fn hundredths(shots: f64) -> i32 {
    (shots * f64::from(ONE_SHOT)).round() as i32
}
