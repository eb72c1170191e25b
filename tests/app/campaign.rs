//! The campaign: missions, stars, and progress.

use battleship::app::BoardName::Target;
use battleship::app::Event;
use battleship::app::campaign::MissionSpec;
use battleship::app::game::{Captain, Mission};
use battleship::app::screen::{Bindings, ElementRef, Property};
use battleship::engine::{Bias, edge_cells};
use battleship::model::{Direction, Game, Preset, Side};

use crate::page::{Page, SITE, attribute, open, playing, text};
use player::SimulatedPlayer;
use simulation::Simulation;

#[path = "../../xtask/src/bench/campaign/player.rs"]
#[allow(
    dead_code,
    reason = "only the benchmark has a player who keeps every lesson"
)]
mod player;
#[path = "../../xtask/src/bench/campaign/simulation.rs"]
mod simulation;

fn open_missions(page: &mut Page) -> usize {
    page.press("campaign");
    page.rows("missions")
        .iter()
        .filter(|row| attribute(row, "port", "data-action") == "mission")
        .count()
}

fn stars(page: &Page) -> String {
    attribute(&page.app.screen().bindings, "earned", "data-stars")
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
        let game = page.saved();
        if game.is_salvo() && game.aim.cells().len() == game.shots_allowed() {
            page.press_if_offered(&["fire"]);
        }
    }
    if page.saved().is_salvo() {
        page.press_if_offered(&["fire", "confirm"]);
    }
    page.elapse();
}

#[test]
fn each_win_opens_the_next_mission_and_the_last_is_the_admirals() {
    let mut page = open("?pace=instant#campaign=2");
    assert!(
        page.message().starts_with("Win the mission before it") && page.text("rank") == "Cadet"
    );
    for mission in Mission::all() {
        let number = mission.number().to_string();
        assert_eq!(open_missions(&mut page), usize::from(mission.number()));
        let is_won = (0..8).any(|_| {
            page.press("campaign");
            page.press_with("mission", &number);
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
        page.message().starts_with("You have beaten the Admiral!") && page.text("rank") != "Cadet"
    );
    assert_eq!(
        Mission::all().last().unwrap().captain(),
        Some(Captain::Admiral)
    );
}

#[test]
fn following_the_lights_keeps_the_lesson_and_firing_row_by_row_does_not() {
    for number in 1..=3 {
        for follows in [true, false] {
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
            let lesson = &page.rows("goals")[1];
            let is_earned = lesson
                .find(ElementRef::Root, Property::Attribute("data-earned"))
                .is_some();
            assert_eq!(is_earned, follows, "mission {number}");
        }
    }
}

/// The benchmark has the order of every mission. These few games can tell only missions that lie far apart.
#[test]
fn every_lesson_earns_stars_and_saves_shots_or_wins_games_and_later_missions_are_harder() {
    let games = if std::env::var_os("BATTLESHIP_FULL").is_some() {
        400
    } else {
        40
    };
    let mut wins = Vec::new();
    for mission in Mission::all().filter(|mission| mission.captain() != Some(Captain::Admiral)) {
        let spec = *MissionSpec::of(mission);
        let lesson = spec.goals().lesson;
        let mut simulation = Simulation::new(mission, spec);
        let pupil = SimulatedPlayer::checkerboard().with(lesson);
        let with = simulation.measure(&pupil, games, 1);
        let without = simulation.measure(&pupil.without(lesson), games, 1);
        let has_gained = with.win_percent > without.win_percent || with.shots + 2.0 < without.shots;
        assert!(
            has_gained && with.stars > without.stars + 0.3,
            "{mission:?}: {with:?}, {without:?}"
        );
        wins.push(without.win_percent);
    }
    let stages: Vec<f64> = wins.chunks(3).map(|stage| stage.iter().sum()).collect();
    assert!(stages.windows(2).all(|pair| pair[0] > pair[1]), "{wins:?}");
}

#[test]
fn a_mission_that_release_2_began_keeps_its_rules_and_its_goal_and_can_be_won() {
    let mut page = reach(2);
    let today = page.saved_text();
    let rules = "6x6-4.3.2-touch-single-sunk";
    let mut game: serde_json::Value = serde_json::from_str(&today).unwrap();
    game["version"] = 2.into();
    game["setup"]["rules"] = rules.into();
    game["replay"] = "0__1215.4345.2434_00".into();
    page.browser.put(&page.saved_name(), &game.to_string());
    page.reload();
    assert_eq!(page.board(Target).cells.len(), 36);
    assert_eq!(
        text(&page.rows("goals")[1], ""),
        "Sink each ship that you hit before you look for another."
    );
    win(&mut page);
    assert_eq!((stars(&page).as_str(), open_missions(&mut page)), ("3", 3));
    page.press_with("mission", "2");
    assert_eq!(page.board(Target).cells.len(), 49);
}

#[test]
fn a_review_never_contradicts_the_mission_about_where_to_search() {
    let mut page = reach(6);
    page.press("start");
    let ships = page.fleet(Side::Second).cells();
    let empty_edge = edge_cells(page.saved().rules()) - ships;
    empty_edge.iter().take(12).for_each(|cell| page.shoot(cell));
    win(&mut page);
    page.press("review");
    assert!(
        page.text("lesson-text")
            .starts_with("The coach does not know this captain"),
        "{}",
        page.text("lesson-text")
    );
}

#[test]
fn the_chart_shows_the_course_sailed_and_offers_the_next_mission() {
    let mut page = reach(3);
    page.press("campaign");
    let legs = |id| {
        attribute(&page.app.screen().bindings, id, "d")
            .matches('C')
            .count()
    };
    assert_eq!([legs("course-sailed"), legs("course-ahead")], [2, 13]);
    assert_eq!(page.text("play-mission"), "Play mission 3");
    page.press_with("play-mission", "3");
    assert!(page.app.screen().address.ends_with("#campaign=3"));
}

#[test]
fn help_leaves_one_star_and_a_worse_try_takes_none_away() {
    let mut page = reach(2);
    page.press("campaign");
    page.press_with("mission", "1");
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
    page.press_with("mission", "1");
    page.shoot(page.empty_water());
    let mission = page.saved();
    page.reload();
    assert_eq!(
        (page.saved(), page.browser.open("").saved()),
        (mission.clone(), own)
    );
    page.press("campaign");
    page.press_with("mission", "1");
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
    page.dispatch(Event::Open(format!("{SITE}#campaign=1")));
    assert_eq!(page.cells(Target, "miss").len(), 1);
    page.press("games");
    let resume = |row: &Bindings| attribute(row, "resume", "value");
    let attempts: Vec<String> = page.rows("game-list").iter().map(resume).collect();
    assert_eq!(attempts.len(), 2);
    for id in attempts {
        page.press("games");
        page.press_with("resume", &id);
        let shots = page.cells(Target, "miss");
        page.reload();
        assert_eq!(page.cells(Target, "miss"), shots);
    }
}

#[test]
fn a_hint_keeps_to_the_lit_cells_while_a_ship_is_hit() {
    let mut hints = 0;
    for launch in 0..12 {
        let mut page = crate::pair::browser(launch).open("?pace=instant#campaign=1");
        let ships = page.fleet(Side::Second);
        // A hit on each of two ships is what most tempts the engine to fire elsewhere.
        page.shoot(ships.places()[0].start());
        page.shoot(ships.places()[1].start());
        assert!(page.message().ends_with("Try one of the lit cells."));
        page.press("hint");
        let lit = page.cells(Target, "lit");
        for cell in page.cells(Target, "hint") {
            assert!(lit.contains(&cell), "{}", page.message());
            hints += 1;
        }
        // The hint did not weigh the other cells, so it must not compare itself with them.
        assert!(
            !page.message().contains("lit cells") && !page.message().contains("No other"),
            "{}",
            page.message()
        );
    }
    assert_eq!(hints, 12);
}
