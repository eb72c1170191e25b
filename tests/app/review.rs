//! The review: its outcome, its reasons, and its place.

use std::collections::BTreeSet;

use battleship::app::BoardName::{Hunted, Review, Rival, Target};
use battleship::app::game::{Opponent, Origin};
use battleship::app::job::Job;
use battleship::app::record::Replay;
use battleship::app::saved::share;
use battleship::engine::coach::Mistake;
use battleship::model::{Cell, Fleet, Game, Preset, Side};

use crate::beginner::Beginner;
use crate::firing::hunting;
use crate::page::{Browser, Page, SITE, attribute, playing, text};

pub fn figures(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// Fires at every open cell in reading order, whatever it hits.
pub fn sweep(page: &mut Page) {
    while page.phase() == "playing" {
        let open = page.cells(Target, "unknown");
        let allowed = figures(&page.text("fire-count")).pop().unwrap_or(1);
        open.iter()
            .take(allowed as usize)
            .for_each(|&cell| page.shoot(cell));
        if !page.text("fire-count").is_empty() {
            page.press("fire");
        }
    }
    page.elapse();
}

/// Ships at A1-C1 and A3-B3. Shot 3 goes where no ship fits, and shot 6 walks away from two hits.
pub fn careless() -> Page {
    let mut page = hunting("5x5-3.2-touch-single-sunk", "0002.2021");
    "d5 e4 e5 a1 b1 a5 c1 a3 b3"
        .split(' ')
        .for_each(|typed| page.press_with("fire", typed));
    page.press("review");
    page
}

#[test]
fn a_plain_game_needs_no_worker_until_its_review() {
    let mut page = playing("rules=mini&opponent=hard");
    sweep(&mut page);
    assert!(page.jobs.iter().all(|job| job.run_if_quick().is_some()));
    page.press("review");
    assert!(
        page.jobs
            .iter()
            .any(|job| matches!(job, Job::ReviewHunt { .. }))
    );
}

#[test]
fn it_opens_on_the_outcome_at_once_and_shows_its_progress() {
    let mut page = playing("rules=mini&opponent=easy");
    (0..3).for_each(|_| page.shoot(page.empty_water()));
    page.win();
    page.worker_busy = true;
    page.press("review");
    assert_eq!(page.message(), "You win in 12 shots!");
    assert_eq!(page.cells(Hunted, "sunk").len(), 9);
    page.press("review-more");
    assert_eq!(
        [page.text("hunted-title"), page.text("rival-title")],
        ["You · 12 shots", "Computer · 11 shots"]
    );
    assert_eq!(page.cells(Hunted, "sunk").len(), 9);
    assert_eq!(
        ["ship", "hit", "sunk"]
            .iter()
            .map(|state| page.cells(Rival, state).len())
            .sum::<usize>(),
        9
    );
    page.press("back");
    let progress = |page: &Page| attribute(&page.app.screen().bindings, "review-progress", "value");
    assert!(
        page.shows("review-working") && !page.shows("review-summary") && progress(&page) == "0"
    );
    page.free_worker();
    assert!(
        !page.shows("review-working") && page.shows("review-summary") && progress(&page) == "12"
    );
}

#[test]
fn the_score_the_shots_and_the_luck_add_up() {
    for rules in ["mini", "salvo", "7x7-3.2.2.1.1-apart-again-sunk"] {
        let mut page = playing(&format!("rules={rules}&opponent=none"));
        sweep(&mut page);
        let fired = page.rows("log").len() as i32;
        page.press("review");
        let shown = page.text("fair-score");
        page.press("review-more");
        let said = page.text("score-in-words");
        let [shots, score, best, ref luck @ ..] = figures(&said)[..] else {
            panic!("{said}")
        };
        let saved = luck.first().map_or(0, |&luck| {
            if said.contains("Bad luck") {
                -luck
            } else {
                luck
            }
        });
        assert!(said.starts_with("You took") && score > best, "{said}");
        assert_eq!(
            (shots, shots + saved, score.to_string()),
            (fired, score, shown),
            "{said}"
        );
    }
}

#[test]
fn a_lost_game_is_scored_as_a_whole_hunt_and_so_is_the_winners() {
    let mut page = playing("rules=mini&opponent=hard");
    while page.phase() == "playing" {
        page.shoot(page.empty_water());
    }
    page.press_all(&["review", "review-more"]);
    let said = page.text("score-in-words");
    assert!(
        page.message().starts_with("Computer wins in") && said.starts_with("The game ended after"),
        "{said}"
    );
    assert!(
        figures(&said)[1] > figures(&said)[0] + 8,
        "nine hits were still to make: {said}"
    );
    assert_eq!(page.cells(Hunted, "ship").len(), 9);
    page.press_with("review-side", "1");
    assert!(page.text("score-in-words").starts_with("Computer took"));
    assert_eq!(page.cells(Hunted, "sunk").len(), 9);
}

#[test]
fn somebody_elses_game_never_says_you() {
    let mut page = playing("rules=mini&opponent=easy");
    page.win();
    page.share_review();
    let mut reader = crate::page::open(&page.copied()[SITE.len()..]);
    assert_eq!(reader.message(), "Player wins in 9 shots.");
    assert_eq!(reader.text("score-name"), "Player");
    reader.press("review-more");
    assert!(
        reader
            .text("score-in-words")
            .starts_with("Player took 9 shots. Their skill")
    );
}

#[test]
fn a_game_with_no_winner_is_reviewed_as_far_as_it_went() {
    for (first, shots) in [(Side::First, 1), (Side::Second, 1), (Side::First, 4)] {
        let rules = Preset::Mini.rules();
        let fleets = [1, 2].map(|seed| Fleet::shuffled(&rules, seed).unwrap());
        let mut game = Game::new(rules, fleets, first).unwrap();
        (0..shots).for_each(|col| _ = game.fire(&[Cell::new(0, col)]).unwrap());
        let replay = Replay {
            game,
            opponent: Opponent::Online,
            origin: Origin::Online,
            names: Default::default(),
            assisted: false,
            second_try: false,
            forfeit: None,
            id: None,
        };
        let mut page = crate::page::open(&share::review(&replay));
        assert_eq!(
            page.message(),
            "The game ended before either fleet was sunk."
        );
        page.press("review-more");
        assert!(
            page.text("hunted-title").starts_with("Player")
                && page.text("rival-title").starts_with("Player")
        );
        for (action, value) in [
            ("review-jump", "9"),
            ("review-odds", ""),
            ("review-side", "1"),
            ("review-retry", "9"),
            ("back", ""),
        ] {
            page.press_with(action, value);
            let before = page.app.screen();
            page.reload();
            assert!(
                !page.message().is_empty() && page.app.screen() == before,
                "{action}"
            );
        }
    }
}

#[test]
fn a_weapon_is_judged_as_one_shot() {
    let mut page = hunting("6x6-2-touch-single-sunk-islands.00-weapons.1.0.1", "5455");
    for typed in ["bomb c3", "", "b1", "sonar b5", "", "e6", "f6"] {
        page.press_with("fire", typed);
    }
    page.press("review");
    assert_eq!(
        [page.message(), page.text("hunted-title")],
        ["The whole fleet is sunk in 5 shots!", "You · 5 shots"]
    );
    assert!(!page.shows("no-score") && page.shows("review-summary"));
    let steps = [
        ("Shot 1: Bomb at C3.", 0),
        ("Shot 2 at B1, miss. ", 5),
        ("Shot 3: Sonar at B5.", 6),
        ("Shot 4", 6),
    ];
    for (step, (said, misses)) in steps.into_iter().enumerate() {
        page.go_to_shot(step + 1);
        assert!(page.message().starts_with(said), "{}", page.message());
        assert_eq!(
            (page.cells(Review, "miss").len(), page.shows("review-retry")),
            (misses, step % 2 == 1)
        );
    }
    assert_eq!(page.cells(Review, "clear").len(), 8);
    page.press_with("review-retry", "2");
    [Cell::new(0, 0), Cell::new(5, 4), Cell::new(5, 5)]
        .into_iter()
        .for_each(|cell| page.click(Review, cell));
    assert_eq!(page.message(), "The whole fleet is sunk in 3 shots!");
}

#[test]
fn hints_and_the_review_know_what_sonar_said() {
    let mut page = hunting("7x7-2-touch-single-sunk-weapons.0.0.2", "5556");
    page.press("hint");
    assert!(
        page.message().starts_with("Best move: Sonar at "),
        "{}",
        page.message()
    );
    ["sonar b2", "", "sonar f6", ""]
        .into_iter()
        .for_each(|typed| page.press_with("fire", typed));
    if page.cells(Target, "hint").is_empty() {
        page.press("hint");
    }
    let hinted = page.cells(Target, "hint")[0];
    assert!(hinted.row >= 4 && hinted.col >= 4, "{hinted:?}");
    ["a7", "f6", "g6"]
        .into_iter()
        .for_each(|typed| page.press_with("fire", typed));
    page.press("review");
    page.press_with("review-jump", "3");
    assert!(
        page.message()
            .contains("showed that no ship could be there"),
        "{}",
        page.message()
    );
    // The last ship has 18 ways to lie in the echo, and 4 of them are on its centre.
    page.go_to_shot(4);
    assert!(page.message().contains("22%"), "{}", page.message());
    page.press_with("review-retry", "4");
    page.click(Review, Cell::new(1, 1));
    assert!(
        page.message()
            .contains("showed that no ship could be there"),
        "{}",
        page.message()
    );
}

#[test]
fn the_admiral_studies_games_with_islands_weapons_and_a_handicap() {
    let rules = "6x6-3.2.2-touch-single-sunk-islands.2233-weapons.1.1.1-handicap.0.1";
    let mut page = crate::page::open(&format!("?rules={rules}&opponent=admiral&pace=instant"));
    page.press("start");
    sweep(&mut page);
    page.press("review");
    page.press_with("review-side", "1");
    assert!(page.shows("review-summary") && !page.shows("review-working"));
    page.press_all(&["record", "admiral"]);
    assert!(
        page.text("hiding-text")
            .starts_with("It expects to find your ships"),
        "{}",
        page.message()
    );
}

#[test]
fn each_side_is_judged_against_the_fleet_that_it_hunted_and_a_hunt_may_run_out_of_shots() {
    let mut page = playing("rules=6x6-3.2.2-touch-single-sunk-handicap.0.2&opponent=easy");
    sweep(&mut page);
    page.press_all(&["review", "review-more"]);
    let best = |page: &Page| figures(&page.text("score-in-words"))[2];
    let (ships, for_three) = (
        [Hunted, Rival].map(|name| page.board(name).ships.iter().flatten().count()),
        best(&page),
    );
    page.press_with("review-side", "1");
    assert!(ships == [3, 1] && best(&page) < for_three, "{ships:?}");

    let mut page = playing("rules=6x6-3-touch-single-sunk-limit.2&opponent=none");
    sweep(&mut page);
    page.press_all(&["review", "review-more"]);
    assert!(
        page.message() == "You are out of shots."
            && page.text("score-in-words").starts_with("The game ended")
    );
}

#[test]
fn following_every_hint_is_never_scolded() {
    for rules in ["mini", "navale", "salvo", "7x7-3.2.2.1.1-apart-again-sunk"] {
        let mut page = playing(&format!("rules={rules}&opponent=none"));
        while page.phase() == "playing" {
            page.press("hint");
            page.cells(Target, "hint")
                .into_iter()
                .for_each(|cell| page.shoot(cell));
            page.press_if_offered(&["fire", "confirm"]);
        }
        page.press("review");
        assert_eq!(
            (page.text("lesson-text").as_str(), page.offers("practise")),
            ("No bad habit cost as much as one shot.", false),
            "{rules}"
        );
    }
}

#[test]
fn a_fault_is_explained_in_words_and_on_the_board() {
    let mut page = careless();
    page.press_with("review-jump", "3");
    let said = page.message();
    assert!(
        said.starts_with(
            "Shot 3 at E5, miss. No ship could fit there. The smallest one left was 2 cells"
        ),
        "{said}"
    );
    assert!(said.ends_with("this shot’s was 0%."), "{said}");
    assert_eq!(
        [page.cells(Review, "why"), page.cells(Review, "taken")],
        [[Cell::new(4, 4)]; 2]
    );

    page.press_with("review-shot", "6");
    assert!(
        page.message()
            .starts_with("Shot 6 at A5, miss. A ship was hit but not sunk, and this shot was not next to the hit. C1 would have saved"),
        "{}",
        page.message()
    );
    assert_eq!(
        page.cells(Review, "why"),
        [Cell::new(0, 0), Cell::new(0, 1)]
    );
    assert_eq!(page.cells(Review, "hint"), [Cell::new(0, 2)]);

    page.press_with("review-shot", "7");
    assert!(
        page.message()
            .starts_with("Shot 7 at C1, sunk: 3-cell ship. A good shot"),
        "{}",
        page.message()
    );
    assert!(page.cells(Review, "hint").is_empty() && !page.shows("key-better"));
}

#[test]
fn a_good_shot_that_leaves_a_sure_hit_for_later_says_so() {
    let mut page = hunting("8x8-3.3.2-touch-single-sunk", "0002.7072.0607");
    "a1 b1 a2 e4 d5 f5 e6 g4 c1 a8 b8 c8 g1 h1"
        .split(' ')
        .for_each(|typed| page.press_with("fire", typed));
    page.press("review");
    let mut good = 0;
    for shot in 4..=8 {
        page.go_to_shot(shot);
        if page.message().contains("A good shot") {
            good += 1;
            assert!(
                page.message()
                    .ends_with("can wait this time, but not for long."),
                "{}",
                page.message()
            );
            assert_eq!(
                page.cells(Review, "why"),
                [Cell::new(0, 0), Cell::new(0, 1)]
            );
        }
    }
    assert!(good > 0);
}

#[test]
fn no_sentence_contradicts_the_odds_on_the_board() {
    for rules in [
        "mini",
        "7x7-4.3.2-touch-salvo-sunk",
        "7x7-3.2.2.1.1-apart-again-sunk",
    ] {
        let mut page = playing(&format!("rules={rules}&opponent=none"));
        sweep(&mut page);
        let shots = page.rows("log").len();
        page.press("review");
        page.go_to_shot(1);
        page.press("review-odds");
        for shot in 1..=shots {
            page.press_with("review-shot", &shot.to_string());
            let (said, board) = (page.message(), page.board(Review));
            let figure = |cell: &Cell| {
                board.cells[usize::from(cell.row) * 7 + usize::from(cell.col)]
                    .text
                    .clone()
            };
            let taken = Some(figure(&page.cells(Review, "taken")[0]))
                .filter(|it| !it.is_empty())
                .unwrap_or("0".into());
            assert!(
                said.contains(&format!("({taken}% to hit)"))
                    || said.ends_with(&format!("this shot’s was {taken}%."))
                    || said.ends_with("though its chance was no better.")
                    || taken == "0",
                "{said}"
            );
            for better in page.cells(Review, "hint") {
                let likelier = figure(&better).parse().unwrap_or(0) > taken.parse().unwrap_or(0);
                let compared = said.contains(&format!(
                    "Its chance to hit was {}%, and this shot’s was {taken}%",
                    figure(&better)
                ));
                assert!(
                    compared || (!likelier && said.ends_with("though its chance was no better.")),
                    "{said}"
                );
            }
            let likeliest = board
                .cells
                .iter()
                .filter_map(|cell| cell.text.parse::<u32>().ok())
                .max()
                .unwrap();
            assert!(
                !said.contains("No other cell has a better chance")
                    || taken == likeliest.to_string(),
                "{said}"
            );
            assert!(taken != "0" || !said.contains("A good shot"), "{said}");
        }
    }
}

#[test]
fn the_first_screen_has_the_winner_one_number_and_one_lesson_on_a_board() {
    let mut page = hunting("7x7-2-touch-single-sunk", "3334");
    "d4 b2 f2 b6 f6 e4"
        .split(' ')
        .for_each(|typed| page.press_with("fire", typed));
    page.press("review");
    assert_eq!(
        ["lesson-title", "lesson-text", "example-taken"].map(|id| page.text(id)),
        [
            "After a hit, fire next to it until the ship sinks.",
            "4 shots went somewhere else before a hit ship was sunk. That cost at least 4 extra shots.",
            "Shot 2: B2",
        ]
    );
    let hit = Cell::new(3, 3);
    let better = page.cells(Review, "hint")[0];
    assert_eq!(
        better.row.abs_diff(hit.row) + better.col.abs_diff(hit.col),
        1
    );
    assert_eq!(
        [page.cells(Review, "why"), page.cells(Review, "taken")],
        [[hit], [Cell::new(1, 1)]]
    );
    assert!(figures(&page.text("fair-score")) > figures(&page.text("expert-score")));
    assert!(page.offers("practise") && page.app.screen().boards.len() == 1);
    assert!(!page.shows("turning") && !page.shows("score-in-words"));

    page.press("review-more");
    page.press("copy-review");
    assert!(!crate::page::open(&page.shared_link()).offers("practise"));
}

/// With `--nocapture`, this prints the reviews to read.
#[test]
fn a_weak_games_review_repeats_nothing_and_never_teaches_what_was_done() {
    let is_full = std::env::var_os("BATTLESHIP_FULL").is_some();
    let known = [
        Mistake::Unfinished,
        Mistake::OffLine,
        Mistake::Crowding,
        Mistake::Impossible,
    ];
    let mut turning_points = 0;
    for seed in 0..10 {
        let lessons = &known[..seed % 5];
        let rules = if is_full {
            ["classic", "russian", "arsenal"][seed % 3]
        } else {
            "mini"
        };
        let opponent = ["normal", "none"][seed % 2];
        let parameters = format!("rules={rules}&opponent={opponent}");
        let mut page = Beginner::new(lessons, seed as u64)
            .play(&Browser::default(), &format!("{parameters}&seed={seed}"));
        page.press("review");
        let lesson = page.text("lesson-title");
        let mut said = vec![page.message()];
        said.extend(
            [
                "fair-score",
                "lesson-title",
                "lesson-text",
                "example-taken",
                "example-better",
            ]
            .map(|id| page.text(id)),
        );
        for &kept in lessons {
            assert_ne!(lesson, page.app.words().lesson(kept), "{parameters}");
        }

        page.press("review-more");
        said.push(page.text("score-in-words"));
        for point in page.rows("turning-points") {
            turning_points += 1;
            said.push(text(&point, "why"));
            page.press_with("review-jump", &attribute(&point, "go", "value"));
            assert!(page.message().starts_with(&text(&point, "go")));
            page.press("back");
            assert!(page.shows("turning"));
        }
        println!("{parameters}, knowing {lessons:?}: {said:#?}");
        let sentences: Vec<&str> = said
            .iter()
            .flat_map(|text| text.split_terminator(['.', '!']))
            .map(str::trim)
            .collect();
        let different: BTreeSet<&&str> = sentences.iter().collect();
        assert_eq!(different.len(), sentences.len(), "{said:#?}");
    }
    assert!(turning_points >= 10);
}

#[test]
fn the_ships_are_shown_only_when_asked_for_and_every_page_survives_a_reload() {
    let mut page = playing("rules=mini&opponent=easy");
    sweep(&mut page);
    let fleets =
        [Side::First, Side::Second].map(|side| page.fleet(side).cells().iter().collect::<Vec<_>>());
    page.press("review");
    let steps = [
        ("review-jump", "1"),
        ("review-ships", ""),
        ("review-side", "1"),
        ("review-odds", ""),
        ("back", ""),
    ];
    for (step, (action, value)) in steps.into_iter().enumerate() {
        page.press_with(action, value);
        let before = page.app.screen();
        page.reload();
        assert_eq!(page.app.screen(), before, "{action}");
        if let Some(ships) = [&Vec::new(), &fleets[1], &fleets[0]].get(step) {
            assert_eq!(page.cells(Review, "ship"), **ships);
        }
    }
    assert!(page.shows("review-summary"));
    page.press("back");
    assert!(page.shows("ending"));
}

#[test]
fn the_lesson_for_a_salvo_that_extended_its_line_is_about_the_spare_shots() {
    // The ships lie at D9-H9 and A1-B1.
    let mut page = hunting("10x10-5.2-touch-salvo-sunk", "8387.0001");
    for salvo in ["d9 e5", "e9 c9", "f9 e10", "g9 f8", "h9 g10", "a1 b1"] {
        page.press_with("fire", salvo);
    }
    page.press("review");
    assert!(
        page.text("lesson-title").contains("spare shots"),
        "{}",
        page.text("lesson-title")
    );
}

#[test]
fn a_player_who_searches_well_and_leaves_every_hit_is_told_to_finish_ships() {
    let mut page = crate::page::open("?opponent=hard&pace=instant&seed=3");
    page.press("start");
    for turn in 0..100 {
        if page.phase() == "playing" {
            let index = turn * 37 % 100;
            page.shoot(Cell::new((index / 10) as u8, (index % 10) as u8));
        }
    }
    page.press("review");
    assert_eq!(
        page.text("lesson-title"),
        "After a hit, fire next to it until the ship sinks."
    );
    assert!(page.shows("example-better") && page.shows("review-practise"));
    let [left, cost] = figures(&page.text("lesson-text"))[..] else {
        panic!("{}", page.text("lesson-text"));
    };
    assert!(left >= 15 && cost >= 10, "{}", page.text("lesson-text"));
}
