//! The animation and the vibration with which a shot lands.

use battleship::app::BoardName::{self, Own, Target};
use battleship::app::{Effect, Event};
use battleship::model::{Cell, Side};

use crate::page::{Page, open, playing};
use crate::pair::{Pair, TINY};

/// The board, the cells and the sunk ships of an animation.
type Animation = (BoardName, Vec<Cell>, Vec<usize>);

/// Removes and returns the animations and the lengths of the vibrations so far.
fn take_impacts(page: &mut Page) -> (Vec<Animation>, Vec<u32>) {
    let mut animations = Vec::new();
    let mut vibrations = Vec::new();
    page.effects.retain(|effect| {
        match effect {
            Effect::Animate(impact) => {
                animations.push((impact.board, impact.cells.clone(), impact.sunk.clone()))
            }
            Effect::Vibrate { milliseconds } => vibrations.push(*milliseconds),
            _ => return true,
        }
        false
    });
    (animations, vibrations)
}

/// Returns a miss, a hit and a shot that sinks ship 0, in a solo game under the tiny rules.
fn three_shots(page: &Page) -> [Cell; 3] {
    let ship = page.fleet(Side::Second).places()[0];
    [page.empty_water(), ship.start(), ship.end()]
}

fn solo(pace: &str) -> Page {
    playing(&format!("rules={TINY}&opponent=none&pace={pace}"))
}

#[test]
fn each_shot_is_animated_once_and_a_sinking_vibrates_longer_than_a_hit() {
    for (pace, hit_length, sinking_length) in [("normal", 40, 180), ("fast", 25, 100)] {
        let mut page = solo(pace);
        let [miss, hit, sinking] = three_shots(&page);
        for (cell, sunk, vibrations) in [
            (miss, vec![], vec![]),
            (hit, vec![], vec![hit_length]),
            (sinking, vec![0], vec![sinking_length]),
        ] {
            page.shoot(cell);
            assert_eq!(
                take_impacts(&mut page),
                (vec![(Target, vec![cell], sunk)], vibrations)
            );
        }
        page.press_all(&["record", "back", "hint"]);
        page.dispatch(Event::Woken);
        assert_eq!(take_impacts(&mut page), (vec![], vec![]));
        page.reload();
        assert_eq!(take_impacts(&mut page), (vec![], vec![]));
    }
}

#[test]
fn the_instant_pace_has_neither_and_mute_keeps_only_the_animation() {
    let mut instant = solo("instant");
    let mut muted = solo("normal");
    muted.press("mute");
    for (page, animation_count) in [(&mut instant, 0), (&mut muted, 3)] {
        for cell in three_shots(page) {
            page.shoot(cell);
        }
        let (animations, vibrations) = take_impacts(page);
        assert_eq!((animations.len(), vibrations), (animation_count, vec![]));
    }
}

#[test]
fn the_computers_shot_lands_on_the_players_board() {
    let mut page = playing("pace=normal&opponent=easy");
    page.shoot(page.empty_water());
    take_impacts(&mut page);
    page.elapse_all();
    assert_eq!(
        take_impacts(&mut page).0,
        [(Own, page.cells(Own, "last"), vec![])]
    );
}

#[test]
fn when_the_boards_change_roles_the_shot_is_animated_where_it_is_drawn() {
    let mut page = open("?rules=mini");
    page.press("new-game");
    page.set("new-opponent", "friend");
    page.press("begin");
    while page.phase() != "playing" {
        page.press_if_offered(&["continue", "start"]);
    }
    let cell = Cell::new(2, 3);
    page.shoot(cell);
    assert_eq!(page.cells(Own, "last"), [cell]);
    assert_eq!(take_impacts(&mut page).0, [(Own, vec![cell], vec![])]);
}

#[test]
fn online_both_players_feel_a_hit_unless_their_page_has_only_been_reloaded() {
    for (reloads, guests_vibrations) in [(false, vec![40]), (true, vec![])] {
        let mut pair = Pair::playing(TINY);
        let cell = pair
            .guest
            .saved()
            .state
            .fleet(Side::First)
            .unwrap()
            .places()[0]
            .start();
        if reloads {
            pair.guest.reload();
        }
        pair.host.shoot(cell);
        pair.exchange();
        assert_eq!(
            take_impacts(&mut pair.host),
            (vec![(Target, vec![cell], vec![])], vec![40])
        );
        assert_eq!(
            take_impacts(&mut pair.guest),
            (vec![(Own, vec![cell], vec![])], guests_vibrations)
        );
    }
}
