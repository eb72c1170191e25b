//! A player's profile: what the admiral has learnt about them, and how many shots that costs them.

use serde::{Deserialize, Serialize};

use super::admiral;
use super::all_placements::AllPlacements;
use super::coach::CERTAIN;
use super::review::{ONE_SHOT, par};
use super::{Aiming, EngineError, Level, choose_shots};
use crate::model::{Cell, CellSet, Fleet, Intel, Rules, Shot, Side};

/// The number of latest games that are played again to measure what a tendency costs.
const GAMES_REPLAYED: usize = 12;
/// The number of placements to examine over all the replays. It allows 24 hunts under the classic rules.
const BUDGET: usize = 24 * 600 * 50;

/// What the admiral has learnt from a player's earlier games under some rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerProfile {
    /// Where they hide: the admiral's chance that each cell holds one of their ships. It is `None` before their first
    /// fleet.
    pub hiding: Option<Tendency>,
    /// How early they fire at each cell: [`CERTAIN`] if every hunt starts there, and 0 if no hunt got there. It is
    /// `None` before their first hunt.
    pub firing: Option<Tendency>,
}

/// Where a player tends to hide or to fire, and what that costs them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tendency {
    /// A figure in millionths for each cell of the board, in reading order.
    pub map: Vec<u32>,
    /// What it costs them in a game, in hundredths of a shot: how much sooner the admiral sinks their fleets than
    /// shuffled ones, or how much later their hunts reach its fleets than shuffled ones. It may be below 0.
    pub cost: i32,
    /// Two standard errors of the cost. A cost within this of 0 may be chance, as it is after a single game.
    pub margin: i32,
}

impl PlayerProfile {
    /// Builds the profile from the fleets and hunts of the player, who is [`Side::First`], oldest first. The costs are
    /// those of games in which no weapon is used.
    pub fn of(
        rules: &Rules,
        fleets: &[Fleet],
        hunts: &[Vec<Cell>],
    ) -> Result<PlayerProfile, EngineError> {
        let hunts: Vec<&Vec<Cell>> = hunts.iter().rev().filter(|hunt| !hunt.is_empty()).collect();
        let mut profile = PlayerProfile {
            hiding: None,
            firing: None,
        };
        if !fleets.is_empty() {
            profile.hiding = Some(hiding_tendency(&rules.for_fleet(Side::First), fleets)?);
        }
        if !hunts.is_empty() {
            profile.firing = Some(firing_tendency(&rules.for_fleet(Side::Second), &hunts)?);
        }
        Ok(profile)
    }
}

impl Tendency {
    /// Summarises `costs`, which has one figure in shots for each game. `spread` is the least standard deviation that
    /// chance alone gives them.
    fn new(rules: &Rules, share: &dyn Fn(Cell) -> f64, costs: &[f64], spread: f64) -> Tendency {
        let games = costs.len() as f64;
        let mean = costs.iter().sum::<f64>() / games;
        let squares: f64 = costs.iter().map(|cost| (cost - mean) * (cost - mean)).sum();
        let margin = 2.0 * ((squares + spread * spread) / games / games).sqrt();
        let map = rules
            .board()
            .iter()
            .map(|cell| (share(cell).min(1.0) * f64::from(CERTAIN)) as u32)
            .collect();
        Tendency {
            map,
            cost: (mean * f64::from(ONE_SHOT)) as i32,
            margin: (margin * f64::from(ONE_SHOT)) as i32,
        }
    }
}

/// Measures where the player hides. The admiral hunts each fleet again, knowing only the fleets before it.
fn hiding_tendency(rules: &Rules, fleets: &[Fleet]) -> Result<Tendency, EngineError> {
    let all_placements = AllPlacements::of(rules);
    let par = f64::from(par(rules)?) / f64::from(ONE_SHOT);
    let hunts = (BUDGET / (all_placements.list.len() * rules.water().len() / 2).max(1))
        .clamp(4, 2 * GAMES_REPLAYED);
    let games = fleets.len().min(GAMES_REPLAYED).min(hunts);
    let mut costs = Vec::new();
    for game in fleets.len() - games..fleets.len() {
        let tries = (hunts / games).min(4);
        let mut shots = 0;
        for seed in 0..tries as u32 {
            shots += replay(rules, &fleets[game], &fleets[..game], seed)?;
        }
        costs.push(par - shots as f64 / tries as f64);
    }
    let expected = admiral::opening_chances(&all_placements, fleets);
    Ok(Tendency::new(
        rules,
        &|cell| expected[cell],
        &costs,
        par / 4.0,
    ))
}

/// Returns the number of shots that the admiral needs to sink the fleet.
fn replay(rules: &Rules, fleet: &Fleet, past: &[Fleet], seed: u32) -> Result<usize, EngineError> {
    let count = rules.largest_volley();
    let aiming = Aiming {
        count,
        past,
        ..Aiming::new(Level::Admiral, seed)
    };
    let mut shots = Vec::new();
    let mut fired = CellSet::EMPTY;
    while fleet.afloat(fired) > 0 {
        for cell in choose_shots(&Intel::from_true_answers(rules, shots.clone()), &aiming)? {
            shots.push(Shot {
                cell,
                answer: fleet.answer(rules, fired, cell),
            });
            fired.insert(cell);
        }
    }
    Ok(shots.len())
}

/// Measures where the player fires. Each hunt, latest first, is tried on fleets that hide from the hunts before it.
fn firing_tendency(rules: &Rules, hunts: &[&Vec<Cell>]) -> Result<Tendency, EngineError> {
    let mut costs = Vec::new();
    for game in 0..hunts.len().min(GAMES_REPLAYED) {
        costs.push(admiral::gain_by_hiding(
            rules,
            &hunts[game + 1..],
            hunts[game],
        )?);
    }
    let known = &hunts[..hunts.len().min(admiral::HUNTS_REMEMBERED)];
    let earliness = |cell: Cell| {
        let early = |hunt: &&Vec<Cell>| {
            hunt.iter()
                .position(|&fired| fired == cell)
                .map_or(0.0, |time| 1.0 - time as f64 / hunt.len() as f64)
        };
        known.iter().map(early).sum::<f64>() / known.len() as f64
    };
    Ok(Tendency::new(
        rules,
        &earliness,
        &costs,
        rules.water().len() as f64 / 25.0,
    ))
}
