//! Whole games, checked against a slow and obvious version of the rules.

use battleship::model::{Answer, Cell, FireError, Fleet, Game, Naming, Rules, Side, Turn};
use proptest::prelude::*;

use crate::support::{any_game, seeded};

/// One side's attack, kept in plain lists.
struct Attack<'a> {
    target: &'a Fleet,
    fired: Vec<Cell>,
    open: Vec<Cell>,
}

impl Attack<'_> {
    fn has_sunk(&self, ship: usize) -> bool {
        self.target.places()[ship]
            .iter()
            .all(|cell| self.fired.contains(&cell))
    }

    fn ships_left(&self) -> usize {
        (0..self.target.places().len())
            .filter(|&ship| !self.has_sunk(ship))
            .count()
    }

    fn fire(&mut self, rules: &Rules, cell: Cell) -> Answer {
        self.fired.push(cell);
        match self
            .target
            .places()
            .iter()
            .position(|place| place.iter().any(|part| part == cell))
        {
            None => Answer::Miss,
            Some(ship) if self.has_sunk(ship) => Answer::Sunk(ship),
            Some(ship) if rules.named() == Naming::Hit => Answer::Hit(Some(ship)),
            Some(_) => Answer::Hit(None),
        }
    }
}

fn assert_refused(game: &mut Game, cells: &[Cell], error: FireError) {
    let before = game.clone();
    assert_eq!(game.fire(cells), Err(error));
    assert_eq!(*game, before);
}

/// Each bad volley starts with as many good shots as it may, which must not land either.
fn assert_bad_volleys_are_refused(game: &mut Game, attack: &Attack) {
    let allowed = game.shots_allowed();
    let ending_in = |cell| [&attack.open[..allowed - 1], &[cell]].concat();
    assert_refused(game, &[], FireError::ShotCount { allowed, found: 0 });
    assert_refused(
        game,
        &vec![attack.open[0]; allowed + 1],
        FireError::ShotCount {
            allowed,
            found: allowed + 1,
        },
    );
    for cell in [
        Cell::new(game.rules().rows(), 0),
        Cell::new(0, game.rules().cols()),
        Cell::new(255, 255),
    ] {
        assert_refused(game, &ending_in(cell), FireError::OffBoard(cell));
    }
    for &cell in attack
        .fired
        .last()
        .into_iter()
        .chain(attack.open[..allowed - 1].first())
    {
        assert_refused(game, &ending_in(cell), FireError::Repeated(cell));
    }
}

/// Plays to the end beside the plain lists. Every third salvo is fired short.
fn check_whole_game(mut game: Game, fleets: &[Fleet; 2], order: &[Cell]) {
    let unplayed = game.clone();
    let rules = game.rules().clone();
    let solo = game.fleet(Side::First).is_none();
    let mut attacks = [1, 0].map(|target| Attack {
        target: &fleets[target],
        fired: vec![],
        open: order.to_vec(),
    });
    let mut side = game.first();
    for volley in 0.. {
        let own_ships = attacks[side.other().index()].ships_left();
        let attack = &mut attacks[side.index()];
        let allowed = if rules.turn() == Turn::Salvo {
            own_ships.min(attack.open.len())
        } else {
            1
        };
        assert_eq!(
            (game.turn(), game.winner(), game.shots_allowed()),
            (side, None, allowed)
        );
        assert_bad_volleys_are_refused(&mut game, attack);

        let cells: Vec<_> = attack
            .open
            .drain(
                ..if volley % 3 == 0 {
                    allowed.div_ceil(2)
                } else {
                    allowed
                },
            )
            .collect();
        let expected: Vec<_> = cells
            .iter()
            .map(|&cell| (cell, attack.fire(&rules, cell)))
            .collect();
        assert_eq!(
            game.fire(&cells)
                .unwrap()
                .iter()
                .map(|shot| (shot.cell, shot.answer))
                .collect::<Vec<_>>(),
            expected
        );
        if attack.ships_left() == 0 {
            break;
        }
        let again = rules.turn() == Turn::Again && expected[0].1 != Answer::Miss;
        side = if solo || again { side } else { side.other() };
    }
    assert_eq!(
        (game.winner(), game.turn(), game.shots_allowed()),
        (Some(side), side, 0)
    );
    assert_refused(&mut game, &order[..1], FireError::Over);
    for side in [Side::First, Side::Second] {
        assert_eq!(
            game.shots(side)
                .iter()
                .map(|shot| shot.cell)
                .collect::<Vec<_>>(),
            attacks[side.index()].fired
        );
    }

    let mut replay = unplayed;
    for volley in game.volleys() {
        replay
            .fire(
                &volley
                    .shots
                    .iter()
                    .map(|shot| shot.cell)
                    .collect::<Vec<_>>(),
            )
            .unwrap();
    }
    assert_eq!(replay, game);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_of_two_follows_the_rules((rules, fleets, order) in any_game(15, 10), second_starts: bool) {
        let first = if second_starts { Side::Second } else { Side::First };
        check_whole_game(Game::new(rules, fleets.clone(), first).unwrap(), &fleets, &order);
    }

    #[test]
    fn a_solo_game_follows_the_rules((rules, fleets, order) in any_game(10, 10)) {
        check_whole_game(Game::solo(rules, fleets[1].clone()).unwrap(), &fleets, &order);
    }
}
