//! Islands and weapons at the table.

use battleship::app::BoardName::{Own, Target};
use battleship::app::{Effect, Event, Gesture, Input, Sound};
use battleship::model::{Cell, Side, Strike};

use crate::page::{Page, SITE, open, playing, text};

const E5: Cell = Cell::new(4, 4);

fn armed() -> Page {
    playing("rules=10x10-5.4.3.3.2-touch-single-sunk-islands.0001-weapons.1.2.2&opponent=none")
}

fn strikes(page: &Page) -> Vec<Strike> {
    page.saved()
        .state
        .game()
        .unwrap()
        .volleys()
        .iter()
        .filter_map(|volley| volley.strike)
        .collect()
}

#[test]
fn a_tap_shows_a_weapons_reach_and_only_a_second_fires_it() {
    let mut page = armed();
    page.press_with("weapon", "bomb");
    page.shoot(Cell::new(9, 9));
    page.shoot(E5);
    assert_eq!(
        (page.cells(Target, "reach").len(), strikes(&page)),
        (5, vec![])
    );
    assert_eq!(
        page.message(),
        "Bomb at E5: choose the same cell again, or press Fire."
    );
    page.shoot(E5);
    assert_eq!(
        (strikes(&page), page.text("target-count").as_str()),
        (vec![Strike::Bomb(E5)], "1 shot")
    );
    assert!(
        page.effects.contains(&Effect::Sound(Sound::Bomb))
            && page.cells(Target, "reach").is_empty()
    );
    page.reload();
    page.press_with("weapon", "bomb");
    assert_eq!(
        (
            page.message().as_str(),
            text(&page.rows("weapons")[0], "count").as_str()
        ),
        ("Bomb: you have none left.", "0")
    );
}

#[test]
fn a_click_fires_what_the_mouse_has_shown() {
    let mut page = armed();
    page.press_with("weapon", "torpedo");
    page.press("heading");
    page.gesture(Target, Gesture::Hover(Some(E5)));
    assert_eq!(page.cells(Target, "from-top"), [Cell::new(0, 4)]);
    page.shoot(E5);
    assert!(page.message().starts_with("Torpedo at E1, from the top: "));
}

#[test]
fn a_weapon_is_typed_by_its_name_in_either_language_and_a_torpedo_enters_at_a_typed_edge() {
    let mut page = armed();
    page.change_setting("language", "fr");
    for typed in ["TORPILLE j7", "e5 sonar", "torpedo c10"] {
        page.press_with("fire", typed);
        page.press_with("fire", "");
    }
    let fired = format!("{:?}", strikes(&page));
    assert_eq!(
        fired,
        "[Torpedo(Right, 6), Sonar(Cell { row: 4, col: 4 }), Torpedo(Bottom, 2)]"
    );
}

#[test]
fn a_weapon_that_would_reach_nothing_or_is_put_away_costs_nothing() {
    let mut page = armed();
    page.press_with("fire", "torpedo a1");
    page.press_with("fire", "");
    assert_eq!(
        page.message(),
        "You already know what is in every cell that it would reach."
    );
    page.input(Input::Escape);
    page.shoot(Cell::new(0, 0));
    assert_eq!(page.message(), "A1 is an island. No ship can be there.");
    page.mark(Cell::new(0, 1));
    assert_eq!(
        (
            page.cells(Target, "island").len(),
            page.text("target-count").as_str()
        ),
        (2, "0 shots")
    );
}

#[test]
fn sonar_shades_silence_even_with_shading_off_and_rings_an_echo_until_it_is_found() {
    let mut page = armed();
    page.change_setting("shade", "false");
    let (rules, ships) = (
        page.saved().rules().clone(),
        page.fleet(Side::Second).cells(),
    );
    let is_quiet = |&cell: &Cell| {
        Strike::Sonar(cell)
            .reach(&rules)
            .iter()
            .all(|&near| !ships.contains(near))
    };
    let (quiet, ship) = (
        rules.water().iter().find(is_quiet).unwrap(),
        ships.first().unwrap(),
    );
    for cell in [quiet, ship] {
        page.press_with("weapon", "sonar");
        [cell, cell].into_iter().for_each(|cell| page.shoot(cell));
    }
    assert!(
        page.message().ends_with("an echo! A ship is near.")
            && page.cells(Target, "echo").contains(&ship)
    );
    assert_eq!(
        (page.cells(Target, "clear"), page.cells(Target, "ship")),
        (Strike::Sonar(quiet).reach(&rules), vec![])
    );
    page.shoot(quiet);
    assert!(page.message().ends_with("sonar heard nothing there."));
    page.shoot(ship);
    assert_eq!(page.cells(Target, "echo"), []);
}

#[test]
fn a_weapon_fired_during_the_computers_pause_waits_for_the_turn() {
    let mut page = open("?rules=arsenal&opponent=easy&seed=7&first=opponent");
    page.press("start");
    page.press_with("fire", "sonar e5");
    page.press_with("fire", "");
    assert!(
        page.message()
            .ends_with("you will fire it as soon as it is your turn.")
            && strikes(&page).is_empty()
    );
    page.elapse();
    assert!(strikes(&page).contains(&Strike::Sonar(E5)));
}

#[test]
fn a_game_with_weapons_survives_an_export_and_a_link() {
    let mut page = armed();
    for typed in ["sonar e5", "", "torpedo a5", "", "bomb h8", ""] {
        page.press_with("fire", typed);
    }
    page.fleet(Side::Second)
        .cells()
        .iter()
        .for_each(|cell| page.shoot(cell));
    page.share_review();
    assert!(
        page.copied().contains("#review=3/") && open(&page.copied()[SITE.len()..]).shows("review")
    );

    let mut other = open("");
    other.import(&page.export());
    assert!(
        other.message().starts_with("Loaded 1 finished game"),
        "{}",
        other.message()
    );
}

#[test]
fn every_map_of_custom_rules_keeps_ships_off_its_land() {
    for (chart, size) in [
        ("atoll", "10"),
        ("strait", "7"),
        ("archipelago", "15"),
        ("random", "10"),
    ] {
        let mut page = open("");
        page.press("new-game");
        for (field, value) in [
            ("rules", "custom"),
            ("rows", size),
            ("islands", chart),
            ("sonars", "2"),
        ] {
            page.set(&format!("new-{field}"), value);
        }
        page.press("begin");
        let land = page.cells(Own, "island");
        assert!(
            land.len() >= 4 && page.cells(Own, "ship").len() == 17,
            "{chart}"
        );
        page.click(Own, page.cells(Own, "ship")[0]);
        page.click(Own, land[0]);
        page.press("start");
        assert_eq!(
            (page.cells(Own, "island"), page.rows("weapons").len()),
            (land, 1)
        );
    }
}

#[test]
fn a_weapon_that_another_tab_has_spent_leaves_the_hand() {
    let mut page = armed();
    let mut other = page.browser.open("");
    other.press_with("weapon", "bomb");
    page.press_with("fire", "bomb e5");
    page.press("fire");
    other.dispatch(Event::StorageChanged(None));
    other.shoot(Cell::new(9, 9));
    assert_eq!(
        (strikes(&other), other.text("target-count").as_str()),
        (vec![Strike::Bomb(E5)], "2 shots")
    );
}
