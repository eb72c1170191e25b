//! What each weapon does, checked against a slow and obvious version of the rules.

use battleship::model::{Cell, CellSet, Edge, FireError, Fleet, Game, Intel, Rules, Stock, Strike};
use proptest::prelude::*;

use crate::islands::with_islands;
use crate::support::{any_rules, distance, seeded};

/// Returns the cells that a strike covers on an empty sea, found without the model's help.
fn covered(rules: &Rules, strike: Strike) -> Vec<Cell> {
    let mut cells: Vec<Cell> = rules.board().iter().collect();
    cells.retain(|&cell| match strike {
        Strike::Bomb(centre) => cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col) <= 1,
        Strike::Sonar(centre) => distance(cell, centre) <= 1,
        Strike::Torpedo(Edge::Left | Edge::Right, row) => cell.row == row,
        Strike::Torpedo(_, col) => cell.col == col,
        _ => unreachable!(),
    });
    if let Strike::Torpedo(Edge::Right | Edge::Bottom, _) = strike {
        cells.reverse();
    }
    if let Strike::Torpedo(..) = strike {
        cells.truncate(
            cells
                .iter()
                .position(|&cell| rules.islands().contains(cell))
                .unwrap_or(cells.len()),
        );
    }
    cells
}

fn check_strike(game: &mut Game, strike: Strike) {
    let side = game.turn();
    let before = game.clone();
    let ships = game.fleet(side.other()).unwrap().cells();
    let unfired = game.intel(side).unfired();
    let mut open: Vec<Cell> = covered(game.rules(), strike)
        .into_iter()
        .filter(|&cell| unfired.contains(cell))
        .collect();
    let stock = game.stock(side).count(strike.weapon());
    let first_hit = open.iter().position(|&cell| ships.contains(cell));
    let volley = match game.strike(strike) {
        Ok(volley) if stock > 0 && !open.is_empty() => volley,
        refused => {
            let why = if stock == 0 {
                FireError::NoneLeft(strike.weapon())
            } else {
                FireError::NothingInReach
            };
            return assert_eq!((refused, &*game), (Err(why), &before));
        }
    };
    match strike {
        Strike::Sonar(_) => open.clear(),
        Strike::Torpedo(..) => open.truncate(first_hit.map_or(usize::MAX, |at| at + 1)),
        _ => {}
    }
    assert_eq!(
        volley.echo,
        matches!(strike, Strike::Sonar(_)).then_some(first_hit.is_some())
    );
    assert_eq!(
        volley
            .shots
            .iter()
            .map(|shot| shot.cell)
            .collect::<CellSet>(),
        open.into_iter().collect()
    );
    assert!(
        volley
            .shots
            .iter()
            .all(|shot| shot.answer.is_hit() == ships.contains(shot.cell))
    );
    assert_eq!(game.stock(side).count(strike.weapon()), stock - 1);
    assert_eq!(
        (game.stock(side.other()), game.shot_count(side)),
        (before.stock(side.other()), before.shot_count(side) + 1)
    );
    assert!(
        game.winner() == Some(side) || game.turn() == side.other(),
        "a weapon takes the turn"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn weapons_do_what_the_rules_say_and_all_that_follows_from_them_is_true(
        rules in any_rules(8, 4),
        land in prop::collection::vec((0..8u8, 0..8u8), 0..6),
        moves in prop::collection::vec((0..9usize, 0..8u8, 0..8u8), 60),
        seed in 0..1u64 << 32,
    ) {
        let mut setup = with_islands(&rules, &land).setup().clone();
        setup.weapons = Stock::new(2, 3, 4);
        let rules = Rules::new(setup).unwrap();
        prop_assume!(rules.check_fit().is_ok());
        let fleets = [seed, seed + 1].map(|seed| Fleet::shuffled(&rules, seed).unwrap());
        let mut game = Game::new(rules.clone(), fleets, battleship::model::Side::First).unwrap();
        for (kind, row, col) in moves {
            if game.winner().is_some() {
                break;
            }
            let side = game.turn();
            let cell = Cell::new(row % rules.rows(), col % rules.cols());
            match kind {
                0..4 => check_strike(&mut game, Strike::Torpedo(Edge::ALL[kind], Edge::ALL[kind].line_through(cell))),
                4 => check_strike(&mut game, Strike::Bomb(cell)),
                5 | 6 => check_strike(&mut game, Strike::Sonar(cell)),
                _ => _ = game.fire(&[cell]),
            }
            let intel = game.intel(side);
            let ships = game.fleet(side.other()).unwrap().cells();
            prop_assert!(!intel.clear().intersects(ships) && intel.echoes().iter().all(|echo| echo.intersects(ships)));
            let told = Intel::new(&rules, intel.shots()).and_then(|told| told.with_soundings(intel.soundings()));
            prop_assert_eq!(told.map(|told| told.with_stock(game.stock(side))), Ok(intel));
        }
    }
}
