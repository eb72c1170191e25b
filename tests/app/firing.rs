use battleship::app::BoardName::{Own, Target};
use battleship::app::job::Failure;
use battleship::app::{Effect, Gesture, Sound};
use battleship::encoding;
use battleship::model::{Cell, Side};

use crate::page::{Browser, Page, open, playing};

/// A solo game under these rules against this fleet.
pub fn hunting(rules: &str, fleet: &str) -> Page {
    let page = open(&format!("?rules={rules}&opponent=none&seed=1"));
    let dealt = encoding::fleet(&page.fleet(Side::Second));
    let browser = Browser::with_own_game(&page.saved_text().replace(&dealt, fleet));
    browser.open("")
}

#[test]
fn every_preset_plays_to_the_end_against_every_level() {
    for rules in [
        "classic", "navale", "mini", "russian", "german", "salvo", "small", "medium",
    ] {
        for opponent in ["none", "easy", "normal", "hard", "admiral"] {
            let mut page = playing(&format!("rules={rules}&opponent={opponent}"));
            while page.phase() == "playing" {
                page.cells(Target, "unknown")
                    .into_iter()
                    .take(if rules == "salvo" { 5 } else { 1 })
                    .for_each(|cell| page.shoot(cell));
                page.press_if_offered(&["fire"]);
            }
            assert_eq!(page.browser.results(), 1, "{rules} {opponent}");
        }
    }
}

#[test]
fn refused_shots_name_their_cause_and_cost_nothing() {
    let mut page = playing("rules=classic");
    page.press_with("fire", "c3");
    page.mark(Cell::new(0, 0));
    let before = page.saved();
    let causes = [
        ("C3", "already fired at C3"),
        ("a1", "Remove the mark"),
        ("K1", "not on the board. The board goes from A1 to J10"),
    ];
    for (typed, cause) in causes.into_iter().chain([
        ("", "type one from A1 to J10"),
        ("B5 C6", "one letter"),
        ("В5", "alphabet"),
    ]) {
        page.effects.clear();
        page.press_with("fire", typed);
        assert!(page.message().contains(cause), "{}", page.message());
        assert!(
            page.effects.contains(&Effect::SelectTextBox)
                && !page.effects.contains(&Effect::ClearTextBox)
        );
        assert_eq!(page.saved(), before);
    }
    page.shoot(Cell::new(0, 0));
    assert_eq!(page.cells(Target, "flash"), [Cell::new(0, 0)]);
    page.elapse();
    assert_eq!(page.cells(Target, "flash"), []);
}

#[test]
fn a_reply_for_an_abandoned_game_never_lands() {
    let mut page = playing("opponent=admiral");
    page.worker_busy = true;
    page.press_with("fire", "a1");
    for action in ["new-game", "begin", "start"] {
        page.press(action);
    }
    page.free_worker();
    page.elapse();
    assert_eq!(
        (page.phase().as_str(), page.rows("log").len()),
        ("playing", 0)
    );
}

#[test]
fn the_screen_does_not_depend_on_where_the_hidden_ships_are() {
    let [one, other] = ["0002.4042.6466", "0002.2646.6163"].map(|fleet| {
        let mut page = hunting("mini", fleet);
        for typed in ["a0", "d3", "a1", "a2"] {
            page.press_with("fire", typed);
        }
        page.press("heat");
        page.press("hint");
        page.app.screen()
    });
    assert_eq!(one, other);
}

#[test]
fn nothing_that_the_engine_is_asked_depends_on_where_the_players_ships_are() {
    for level in ["easy", "normal", "hard", "admiral"] {
        let template = playing(&format!("rules=mini&opponent={level}"));
        let dealt = encoding::fleet(&template.fleet(Side::First));
        let [one, other] = ["0002.4042.6466", "0002.4042.2646"].map(|fleet| {
            let browser = Browser::with_own_game(&template.saved_text().replace(&dealt, fleet));
            let mut page = browser.open("?pace=instant");
            while page.phase() == "playing" {
                page.shoot(page.empty_water());
            }
            (
                page.saved().state.game().unwrap().shots(Side::Second),
                page.jobs,
            )
        });
        // The question behind the first shot that tells the fleets apart is still the same.
        let alike = one
            .0
            .iter()
            .zip(&other.0)
            .take_while(|(one, other)| one == other)
            .count();
        assert!(alike < one.0.len(), "{level}");
        assert_eq!(one.1[..=alike], other.1[..=alike], "{level}");
    }
}

#[test]
fn a_wreck_in_doubt_stays_hit_and_the_message_says_why() {
    let mut page = hunting("5x5-2.3-touch-single-sunk", "0001.0222");
    for typed in ["a1", "c1", "b1"] {
        page.press_with("fire", typed);
    }
    assert!(page.message().contains("It is not drawn yet"));
    assert_eq!(
        (
            page.cells(Target, "hit").len(),
            page.cells(Target, "sunk").len()
        ),
        (3, 0)
    );
    page.press_with("fire", "c2");
    page.press_with("fire", "c3");
    assert_eq!(page.cells(Target, "sunk").len(), 5);
}

#[test]
fn cells_that_must_be_empty_refuse_a_shot_unless_the_setting_is_off() {
    let mut page = hunting("5x5-2.1-apart-again-sunk", "0001.4444");
    page.press_with("fire", "a1");
    assert_eq!(page.cells(Target, "clear"), [Cell::new(1, 1)]);
    page.press_with("fire", "b2");
    assert!(page.message().contains("must be empty"));
    page.change_setting("shade", "false");
    page.press_with("fire", "b2");
    assert_eq!(page.cells(Target, "miss"), [Cell::new(1, 1)]);
}

#[test]
fn a_salvo_can_be_changed_and_asks_before_it_is_fired_short() {
    let mut page = playing("rules=salvo&opponent=none");
    page.press_with("fire", "A1 B2, c3");
    page.shoot(Cell::new(1, 1));
    page.press_with("fire", "d4 e5 f6 g7");
    assert!(page.message().contains("only 5 shots"));
    page.press_with("fire", "d4 d4");
    assert_eq!(
        page.cells(Target, "aimed"),
        [Cell::new(0, 0), Cell::new(2, 2)]
    );
    page.press("fire");
    assert!(page.shows("question") && page.rows("log").is_empty());
    page.press("confirm");
    page.press_with("fire", "j1 j2 j3 j4 j5");
    assert_eq!(page.rows("log").len(), 7);
}

#[test]
fn a_small_cell_takes_a_second_tap() {
    let mut page = playing("opponent=none");
    let tap = |page: &mut Page, col| {
        page.gesture(
            Target,
            Gesture::Click {
                cell: Cell::new(0, col),
                small: true,
            },
        )
    };
    tap(&mut page, 0);
    tap(&mut page, 1);
    assert_eq!(
        (page.cells(Target, "aimed"), page.rows("log").len()),
        (vec![Cell::new(0, 1)], 0)
    );
    tap(&mut page, 1);
    page.change_setting("confirm", "off");
    tap(&mut page, 2);
    assert_eq!(page.rows("log").len(), 2);
}

#[test]
fn losing_shows_the_ships_that_were_not_found() {
    let mut page = playing("opponent=hard");
    while page.phase() == "playing" {
        page.shoot(page.empty_water());
    }
    assert_eq!(
        page.cells(Target, "ship"),
        page.fleet(Side::Second).cells().iter().collect::<Vec<_>>()
    );
    assert_eq!(page.cells(Own, "sunk").len(), 17);
    assert!(
        page.message().contains("Computer wins in")
            && page.effects.contains(&Effect::Sound(Sound::Loss))
    );
}

#[test]
fn a_typed_cell_that_is_taken_back_from_a_salvo_says_so() {
    let mut page = playing("rules=salvo");
    ["a1", "b2", "a1"]
        .iter()
        .for_each(|typed| page.press_with("fire", typed));
    assert_eq!(
        page.message(),
        "You are no longer aiming at A1. You have aimed 1 of 5: B2. Press Fire when you are ready."
    );
}

#[test]
fn a_shot_typed_in_mark_mode_shows_its_result() {
    let mut page = hunting("mini", "0002.4042.6466");
    page.press("mark");
    page.press_with("fire", "a0");
    assert!(
        page.message()
            .starts_with("Hit at A0! Choose cells to mark"),
        "{}",
        page.message()
    );
}

#[test]
fn the_status_line_tells_the_computers_whole_turn() {
    let mut page = playing("rules=russian&opponent=hard");
    let mut sinkings = 0;
    while page.phase() == "playing" {
        let before = page.saved().state.game().unwrap().shots(Side::Second).len();
        page.shoot(page.empty_water());
        let turn = page
            .saved()
            .state
            .game()
            .unwrap()
            .shots(Side::Second)
            .split_off(before);
        for shot in &turn {
            let cell = format!("{}{}", char::from(b'A' + shot.cell.col), shot.cell.row + 1);
            assert!(page.message().contains(&cell), "{cell}: {}", page.message());
        }
        let sunk = turn
            .iter()
            .filter(|shot| shot.answer.ship().is_some())
            .count();
        assert_eq!(
            page.message().matches("-cell ship").count(),
            sunk,
            "{}",
            page.message()
        );
        sinkings += sunk;
    }
    assert_eq!(sinkings, 10);
}

#[test]
fn the_pages_own_quick_shots_are_the_engines() {
    for (rules, level) in [
        ("classic", "easy"),
        ("russian", "normal"),
        ("salvo", "hard"),
    ] {
        let mut page = playing(&format!("rules={rules}&opponent={level}"));
        while page.phase() == "playing" {
            page.shoot(page.cells(Target, "unknown")[0]);
            page.press_if_offered(&["fire", "confirm"]);
        }
        assert!(page.jobs.len() > 5);
        page.jobs
            .iter()
            .for_each(|job| assert_eq!(job.run_if_quick(), Some(Ok(job.run().unwrap()))));
    }
}

#[test]
fn the_computers_move_does_not_wait_behind_the_odds() {
    let mut page = playing("opponent=hard");
    page.worker_busy = true;
    page.press("heat");
    page.press_with("fire", "a1");
    assert_eq!(
        (page.rows("log").len(), page.rows("heat-legend").len()),
        (2, 1)
    );
}

#[test]
fn an_admiral_out_of_reach_says_so_fires_nothing_and_is_asked_again() {
    let mut page = playing("opponent=admiral");
    page.worker_busy = true;
    page.press_with("fire", "a1");
    page.end_job(Failure::NotLoaded);
    assert!(page.message().contains("could not be loaded") && page.rows("log").len() == 1);
    page.free_worker();
    page.press("menu");
    assert!(page.message().ends_with("Your turn.") && page.rows("log").len() == 2);
}

#[test]
fn a_fault_of_the_engine_is_named_and_the_computer_never_fires_at_random() {
    let errors = [
        Failure::Crashed,
        Failure::Engine(battleship::engine::EngineError::Contradiction),
    ];
    for failure in errors {
        let mut page = playing("opponent=admiral");
        page.worker_busy = true;
        page.press_with("fire", "a1");
        page.end_job(failure);
        assert!(
            page.message().starts_with("The game has a bug")
                && !page.message().contains("connection"),
            "{}",
            page.message()
        );
        assert_eq!(page.rows("log").len(), 1);
        page.press("retry");
        assert!(
            page.rows("log").len() == 2 && !page.offers("retry"),
            "{}",
            page.message()
        );
    }
}

#[test]
fn a_failure_in_the_background_is_told_too() {
    let mut page = open("");
    page.worker_busy = true;
    page.open_daily_hunt();
    page.end_job(Failure::Crashed);
    assert!(page.message().contains("The game has a bug"));
    page.press("retry");
    page.free_worker();
    assert!(page.message().contains("The Admiral needs") && !page.offers("retry"));
}
