use battleship::app::BoardName::{Review, Target};
use battleship::app::game::{Date, daily_fleet};
use battleship::app::saved::spelling;
use battleship::engine::coach::{Chances, Grade, accuracy};
use battleship::engine::{Aiming, Level, choose_shots};
use battleship::model::{Cell, Fleet, Game, Preset, Side};

use crate::page::{Browser, SITE, playing, text};

#[test]
fn following_every_hint_grades_as_strong() {
    for rules in ["mini", "navale", "salvo", "7x7-3.2.2.1.1-apart-again-sunk"] {
        let mut page = playing(&format!("rules={rules}&opponent=none"));
        while page.phase() == "playing" {
            page.press("hint");
            page.cells(Target, "hint").into_iter().for_each(|cell| page.shoot(cell));
            page.press("fire");
            page.press("confirm");
        }
        let shots = page.rows("log").len();
        page.press("review");
        assert_eq!(
            [page.text("accuracy"), text(&page.rows("grades")[0], "")],
            ["100%", &format!("Strong: {shots}")],
            "{rules}"
        );
        assert!(page.shows("no-costly-shots"));
    }
}

#[test]
fn accuracy_rises_from_easy_to_normal_to_hard() {
    let rules = Preset::Classic.rules();
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(|level| {
        let mut verdicts = Vec::new();
        for seed in 0..4 {
            let mut game = Game::solo(rules.clone(), Fleet::shuffled(&rules, seed.into()).unwrap()).unwrap();
            while game.winner().is_none() {
                let intel = game.intel(Side::First);
                let cells = choose_shots(&intel, &Aiming::new(level, seed)).unwrap();
                verdicts.extend(Chances::of(&intel).unwrap().judge(&cells));
                game.fire(&cells).unwrap();
            }
        }
        accuracy(&verdicts)
    });
    assert!(easy + 50_000 < normal && normal + 50_000 < hard, "{easy} {normal} {hard}");
}

#[test]
fn a_volley_is_judged_against_the_cells_it_passed_over() {
    let ranked =
        [900, 800, 500, 480, 100, 0].into_iter().zip(0..).map(|(chance, col)| (Cell::new(0, col), chance)).collect();
    let chances = Chances { exact: true, ranked };
    let grades = |cols: &[u8]| -> Vec<_> {
        chances
            .judge(&cols.iter().map(|&col| Cell::new(0, col)).collect::<Vec<_>>())
            .iter()
            .map(|it| (it.grade(), it.cost()))
            .collect()
    };
    assert_eq!(grades(&[1]), [(Grade::Strong, 100)]);
    assert_eq!(grades(&[2]), [(Grade::Fair, 400)]);
    assert_eq!(grades(&[0, 5, 4]), [(Grade::Strong, 0), (Grade::Hopeless, 800), (Grade::Weak, 400)]);
}

#[test]
fn a_review_shows_its_first_position_at_once_and_links_to_the_costliest_shots() {
    let mut page = playing("rules=mini&opponent=easy");
    page.shoot(page.empty_water());
    page.win();
    page.worker_busy = true;
    page.press("review");
    assert!(page.shows("review-working") && !page.shows("review-summary"));
    assert_eq!(page.cells(Review, "taken").len(), 1);
    page.free_worker();
    assert!(!page.shows("review-working") && page.text("luck").starts_with('+'));
    assert_eq!(page.rows("costliest").len(), 3);
    page.send("review-jump", "4");
    assert!(page.message().starts_with("Shot 4 at"));
    assert_eq!(page.cells(Review, "unknown").len(), 49 - 3);
}

#[test]
fn daily_fleets_never_change() {
    for (date, fleet) in [("2026-12-25", "8488.4346.6989.2729.6676"), ("2028-02-29", "9296.1316.4363.3537.2131")] {
        assert_eq!(spelling::fleet(&daily_fleet(Date::parse(date).unwrap()).unwrap()), fleet);
    }
}

#[test]
fn the_daily_puzzle_keeps_its_par_and_a_streak_and_is_played_once() {
    let browser = Browser::default();
    for (date, streak) in
        [("2027-12-30", 1), ("2027-12-31", 2), ("2028-01-01", 3), ("2028-02-29", 1), ("2028-03-01", 2)]
    {
        let mut page = browser.open_on("#daily", date, "en");
        page.win();
        page.reload();
        page.press("copy-daily");
        let par = page.saved().par.unwrap();
        assert!(
            browser
                .item(&format!("data.result.{}", page.saved().id))
                .unwrap()
                .contains(&format!("\"parTenths\":{par}"))
        );
        let days = if streak == 1 { "day" } else { "days" };
        let scores = format!(
            "17 shots. Par is {}.{} shots, the Admiral’s average. Daily streak: {streak} {days}.",
            par / 10,
            par % 10
        );
        assert_eq!(page.copied(), format!("Battleship daily {date}: {scores}\n{SITE}#daily"));
    }
}
