//! Measures what a stock of weapons is worth, and how much of that lies in the timing.

use battleship::engine::internals::strike_at_once;
use battleship::engine::{Aiming, EngineError, Level, choose_shots, choose_strike};
use battleship::model::{Game, Intel, Preset, Rules, RulesSetup, Side, Stock, Strike};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::games::{self, Mean};

/// The stocks to measure, as numbers of bombs, torpedoes and sonars.
const STOCKS: [[u8; 3]; 8] = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 2],
    [1, 1, 1],
    [1, 1, 2],
    [1, 1, 3],
    [2, 2, 2],
];

type StrikeChooser = fn(&Intel, &Aiming) -> Result<Option<Strike>, EngineError>;

pub fn measure(games: usize, seed: u32) {
    println!(
        "Mean turns of the hard level on shuffled classic fleets: {games} games each, seed {seed}\n"
    );
    println!(
        "| Bombs, torpedoes, sonars | Used at once | Used at the right time | Of those, searching for the last ship |"
    );
    println!("|---|---|---|---|");
    for [bombs, torpedoes, sonars] in STOCKS {
        let mut setup = RulesSetup::default();
        setup.weapons = Stock::new(bombs, torpedoes, sonars);
        let rules = Rules::new(setup).expect("the stock is within the limits");
        let [(at_once, _), (timed, last)] =
            [strike_at_once, choose_strike].map(|strike_chooser: StrikeChooser| {
                let hunts = games::play(games, seed, |random| hunt(&rules, strike_chooser, random));
                (
                    Mean::of(hunts.iter().map(|hunt| hunt.0)),
                    Mean::of(hunts.iter().map(|hunt| hunt.1)),
                )
            });
        let preset = match Preset::of(&rules) {
            Some(preset) => format!(" ({})", preset.name()),
            None => String::new(),
        };
        println!("| {bombs}, {torpedoes}, {sonars}{preset} | {at_once} | {timed} | {last} |");
    }
    println!();
}

/// Plays one hunt. Returns the number of turns, and the number that began with one ship afloat and not yet hit.
fn hunt(rules: &Rules, strike_chooser: StrikeChooser, random: &mut Random) -> (f64, f64) {
    let fleet = games::shuffled(rules, random);
    let aiming = Aiming::new(Level::Hard, random.random());
    let mut game = Game::solo(rules.clone(), fleet.clone()).expect("the fleet is legal");
    let mut searching = 0.0;
    while game.winner().is_none() {
        let intel = game.intel(Side::First);
        let is_unhit = fleet
            .places()
            .iter()
            .any(|place| !place.cells().intersects(intel.hits()));
        searching += f64::from(is_unhit && fleet.afloat(intel.hits()) == 1);
        let played = match strike_chooser(&intel, &aiming).expect("the answers are true") {
            Some(strike) => game.strike(strike).map(drop),
            None => game
                .fire(&choose_shots(&intel, &aiming).expect("the answers are true"))
                .map(drop),
        };
        played.expect("the engine keeps the rules");
    }
    (game.volleys().len() as f64, searching)
}
