//! A shot that is made during the computer's turn waits for the player's.

use battleship::app::BoardName::Target;
use battleship::app::Effect;
use battleship::model::{Cell, Side};

use crate::page::{Page, playing};

fn fired(page: &Page) -> Vec<Cell> {
    page.saved()
        .state
        .game()
        .unwrap()
        .shots(Side::First)
        .iter()
        .map(|shot| shot.cell)
        .collect()
}

#[test]
fn one_shot_waits_as_aimed_even_across_a_reload_and_a_second_is_refused() {
    let [c3, d4] = [Cell::new(2, 2), Cell::new(3, 3)];
    let mut page = playing("pace=normal");
    page.press_with("fire", "c3");
    page.effects.clear();
    page.press_with("fire", "d4");
    assert!(page.effects.contains(&Effect::ClearTextBox));
    assert_eq!(
        page.message(),
        "Aimed at D4. You will fire as soon as it is your turn."
    );
    page.press_with("fire", "e5");
    assert!(
        page.message().contains("already aimed at D4")
            && page.effects.contains(&Effect::SelectTextBox)
    );
    page.reload();
    assert_eq!(
        (page.body("data-turn").as_str(), page.cells(Target, "aimed")),
        ("opponent", vec![d4])
    );
    page.elapse();
    assert_eq!(
        (fired(&page), page.cells(Target, "aimed")),
        (vec![c3, d4], vec![])
    );
}

#[test]
fn the_computers_shot_is_still_told_when_a_waiting_one_follows_it() {
    let mut page = playing("pace=normal");
    page.shoot(page.empty_water());
    page.shoot(page.empty_water());
    page.elapse();
    assert!(
        page.message().starts_with("Computer missed") && page.message().contains("Miss at"),
        "{}",
        page.message()
    );
}

#[test]
fn a_marker_calls_off_a_waiting_shot() {
    let mut page = playing("pace=normal");
    page.press_with("fire", "a1");
    page.press_with("fire", "f6");
    page.mark(Cell::new(5, 5));
    page.elapse();
    assert_eq!(
        (fired(&page).len(), page.body("data-turn").as_str()),
        (1, "you")
    );
}

#[test]
fn a_waiting_salvo_is_held_back_when_a_ship_is_lost_meanwhile() {
    let mut page = playing("rules=salvo&opponent=hard&pace=normal");
    let order = |page: &mut Page| {
        (0..page.saved().shots_allowed()).for_each(|_| page.shoot(page.empty_water()));
        page.press("fire");
    };
    order(&mut page);
    while page.body("data-turn") == "opponent" {
        order(&mut page);
        page.elapse();
    }
    let left = page.saved().shots_allowed();
    assert!(
        left < 5 && page.message().contains("You lost"),
        "{}",
        page.message()
    );
    assert!(
        page.message()
            .contains(&format!("You have aimed {left} of {left}"))
    );
}
