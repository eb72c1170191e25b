//! The campaign: missions, stars, and progress.

use battleship::app::BoardName::Target;
use battleship::app::Event;
use battleship::app::game::{Captain, Mission};
use battleship::app::screen::Parts;
use battleship::engine::{Bias, edge_cells};
use battleship::model::{Direction, Game, Preset, Side};

use crate::page::{Page, SITE, attribute, open, playing};

fn open_missions(page: &mut Page) -> usize {
    page.press("campaign");
    page.rows("missions")
        .iter()
        .filter(|row| attribute(row, "port", "data-action") == "mission")
        .count()
}

fn stars(page: &Page) -> String {
    attribute(&page.app.screen().parts, "earned", "data-stars")
}

/// At the table of this mission, having won all before it without a miss.
fn reach(number: u8) -> Page {
    let mut page = open("?pace=instant#campaign=1");
    for _ in 1..number {
        win(&mut page);
        page.press("rematch");
    }
    page
}

fn win(page: &mut Page) {
    page.press_if_offered(&["start"]);
    for cell in page
        .fleet(Side::Second)
        .places()
        .iter()
        .flat_map(|place| place.iter())
    {
        page.shoot(cell);
        if page.saved().is_salvo() {
            page.press_if_offered(&["fire", "confirm"]);
        }
    }
    page.elapse();
}

#[test]
fn each_win_opens_the_next_mission_and_the_last_is_the_admirals() {
    let mut page = open("?pace=instant#campaign=2");
    assert!(page.message().starts_with("That mission opens once") && page.text("rank") == "Cadet");
    for mission in Mission::all() {
        let number = mission.number().to_string();
        assert_eq!(open_missions(&mut page), usize::from(mission.number()));
        let is_won = (0..8).any(|_| {
            page.press("campaign");
            page.send("mission", &number);
            win(&mut page);
            page.body("data-result") == "won"
        });
        assert!(is_won, "{number}");
    }
    assert_eq!(
        (
            page.text("target-title").as_str(),
            page.text("rematch").as_str()
        ),
        ("Admiral", "Campaign")
    );
    page.press("rematch");
    assert!(
        page.message().starts_with("You have beaten the Admiral.") && page.text("rank") != "Cadet"
    );
    assert_eq!(
        Mission::all().last().unwrap().captain(),
        Some(Captain::Admiral)
    );
}

#[test]
fn following_the_lights_earns_every_star_and_firing_row_by_row_does_not() {
    for number in [2, 3] {
        for (follows, expected) in [(true, "3"), (false, "1")] {
            let mut page = reach(number);
            while page.phase() == "playing" {
                let (open, lit) = (page.cells(Target, "unknown"), page.cells(Target, "lit"));
                let next = if follows {
                    lit.first().or(open.get(open.len() / 2))
                } else {
                    open.first()
                };
                page.shoot(*next.unwrap());
            }
            assert!(
                stars(&page) == expected || (number == 2 && follows && stars(&page) == "2"),
                "{number} {follows}"
            );
        }
    }
}

#[test]
fn help_leaves_one_star_and_a_worse_try_takes_none_away() {
    let mut page = reach(2);
    page.press("campaign");
    page.send("mission", "1");
    page.press("heat");
    win(&mut page);
    assert_eq!(stars(&page), "1");
    page.press("campaign");
    assert_eq!(page.text("campaign-stars"), "3 of 48 stars");
}

#[test]
fn a_mission_survives_a_reload_and_never_replaces_the_players_own_game() {
    let mut page = playing("");
    page.shoot(page.empty_water());
    let own = page.saved();
    page.press("campaign");
    page.send("mission", "1");
    page.shoot(page.empty_water());
    let mission = page.saved();
    page.reload();
    assert_eq!(
        (page.saved(), page.browser.open("").saved()),
        (mission.clone(), own)
    );
    page.press("campaign");
    page.send("mission", "1");
    assert_eq!(page.saved(), mission);
}

#[test]
fn progress_is_exported_and_merged_and_stays_out_of_the_totals() {
    let (mut far, mut near) = (reach(4), open("?lang=en"));
    near.browser.0.borrow_mut().launches = 50;
    near = near.browser.open("#campaign=1");
    win(&mut near);
    near.import(&far.export());
    assert_eq!(
        (
            near.rows("totals").len(),
            near.rows("results").len(),
            open_missions(&mut near)
        ),
        (0, 4, 4)
    );
}

#[test]
fn a_hunt_is_lost_at_its_limit() {
    let mut page = playing("rules=5x5-2-touch-single-sunk-limit.2&opponent=none");
    page.shoot(page.empty_water());
    assert_eq!(page.text("target-count"), "1 shot left");
    page.shoot(page.empty_water());
    page.reload();
    assert_eq!(page.body("data-result"), "lost");
    assert!(
        page.message()
            .ends_with("You are out of shots. You needed 2 more hits.")
    );
}

#[test]
fn each_captain_has_the_habit_that_the_briefing_tells() {
    let rules = Preset::Mini.rules();
    for seed in 0..20 {
        let [across, coastal, huddled] =
            [Bias::Across, Bias::Edges, Bias::Huddle].map(|bias| bias.hide(&rules, seed).unwrap());
        assert!(
            across
                .places()
                .iter()
                .all(|place| place.direction() == Direction::Across)
        );
        assert!((coastal.cells() - edge_cells(&rules)).len() <= 2);
        let cells = huddled.cells();
        assert!(cells.iter().all(|one| {
            cells
                .iter()
                .all(|other| one.row.abs_diff(other.row) + one.col.abs_diff(other.col) <= 6)
        }));
        let intel = Game::solo(rules.clone(), across)
            .unwrap()
            .intel(Side::First);
        let [middle, top] =
            [Bias::Middle, Bias::TopDown].map(|bias| bias.search(&intel, 1, seed).unwrap()[0]);
        assert!(middle.row.abs_diff(3) <= 1 && middle.col.abs_diff(3) <= 1 && top.row <= 1);
    }
}

#[test]
fn back_and_reload_keep_to_the_attempt_at_the_table_when_an_import_brings_another() {
    let mut page = open("?pace=instant#campaign=1");
    page.shoot(page.empty_water());
    let mut elsewhere = open("?pace=instant")
        .browser
        .open("?pace=instant#campaign=1");
    (0..2).for_each(|_| elsewhere.shoot(elsewhere.empty_water()));
    page.import(&elsewhere.export());
    page.act(Event::Open(format!("{SITE}#campaign=1")));
    assert_eq!(page.cells(Target, "miss").len(), 1);
    page.press("games");
    let resume = |row: &Parts| attribute(row, "resume", "value");
    let attempts: Vec<String> = page.rows("game-list").iter().map(resume).collect();
    assert_eq!(attempts.len(), 2);
    for id in attempts {
        page.press("games");
        page.send("resume", &id);
        let shots = page.cells(Target, "miss");
        page.reload();
        assert_eq!(page.cells(Target, "miss"), shots);
    }
}
