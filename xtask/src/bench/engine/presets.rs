//! Measures every level on shuffled fleets under every preset, precisely enough to tell the admiral from the hard level.

use battleship::engine::Level;
use battleship::model::{Cell, Preset, Rules, RulesSetup};

use crate::games::{self, Mean};
use crate::strategies::Strategy;

/// One game with the luck taken out tells more than this many plain ones.
const PLAIN_GAMES_PER_JUDGED: usize = 5;

/// Prints the table. The two strong levels are measured with the luck taken out.
pub fn measure(games: usize, seed: u32, wants_rules: impl Fn(&str) -> bool) {
    let judged_games = (games / PLAIN_GAMES_PER_JUDGED).max(2);
    println!(
        "Mean shots on shuffled fleets: {games} games of easy and normal, and {judged_games} of the others with the luck taken out, seed {seed}\n"
    );
    println!("| Rules | easy | normal | hard | admiral |\n|---|---|---|---|---|");
    let presets = Preset::ALL
        .iter()
        .map(|preset| (preset.name(), preset.rules()));
    let islands = [
        (
            "classic, with two cells of land",
            with_islands(&[(4, 4), (4, 5)]),
        ),
        (
            "classic, with four islands",
            with_islands(&[(1, 2), (2, 2), (2, 7), (6, 3), (7, 3), (7, 7), (7, 8)]),
        ),
    ];
    for (name, rules) in presets.chain(islands).filter(|(name, _)| wants_rules(name)) {
        let [easy, normal] = [Level::Easy, Level::Normal]
            .map(|level| Strategy::Level(level).mean_shots(&rules, games, seed));
        let [hard, admiral] = [Level::Hard, Level::Admiral].map(|level| {
            Mean::of(games::play(judged_games, seed, |random| {
                games::rough_score(&rules, &Strategy::Level(level).hunt(&rules, random))
            }))
        });
        println!("| {name} | {easy} | {normal} | {hard:.2} | {admiral:.2} |");
    }
    println!();
}

fn with_islands(cells: &[(u8, u8)]) -> Rules {
    let mut setup = RulesSetup::default();
    setup.islands = cells
        .iter()
        .map(|&(row, col)| Cell::new(row, col))
        .collect();
    Rules::new(setup).expect("the islands are on the board")
}
