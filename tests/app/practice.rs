//! Practice: where its positions come from, how it grades a choice, its levels, and what it stores.

use battleship::app::BoardName::Practice;
use battleship::app::job::{Failure, Job, Reply};
use battleship::app::{Effect, Event};
use battleship::engine::coach::{
    self, Exercise, Grade, Mistake, PRACTICE_LEVELS, PracticePosition,
};
use battleship::model::{Answer, Cell, Shot, Side};

use crate::beginner::Beginner;
use crate::firing::hunting;
use crate::page::{Browser, Page, SITE, attribute, open};
use crate::review::figures;

/// Returns the exercise in view, which the page's latest job for one has made.
fn exercise(page: &Page) -> Exercise {
    let is_exercise =
        |job: &&Job| matches!(job, Job::OwnExercise { .. } | Job::GenerateExercise { .. });
    match page.jobs.iter().rfind(is_exercise).unwrap().run() {
        Ok(Reply::Exercise(Some(exercise))) => *exercise,
        other => panic!("{other:?}"),
    }
}

fn choose(page: &mut Page, grade: Grade) -> Cell {
    let cells = if grade == Grade::Good {
        exercise(page).examples()
    } else {
        exercise(page).cells(grade)
    };
    let cell = cells.first().unwrap();
    page.click(Practice, cell);
    cell
}

fn answer(page: &mut Page, grade: Grade) {
    choose(page, grade);
    page.press("practice-next");
}

fn level(page: &Page) -> i32 {
    figures(&page.text("practice-level"))[0]
}

/// Returns the review of a game that was played at random.
fn weak_review() -> Page {
    let mut page = Beginner::new(&[], 1).play(&Browser::default(), "rules=mini&opponent=none");
    page.press("review");
    page
}

#[test]
fn an_answer_makes_no_sound_once_the_sound_is_off() {
    let is_sound = |effect: &Effect| matches!(effect, Effect::Sound(_));
    let mut page = open("#practice");
    choose(&mut page, Grade::Good);
    assert!(page.effects.iter().any(is_sound));
    page.press_all(&["practice-next", "mute"]);
    page.effects.clear();
    choose(&mut page, Grade::Good);
    assert!(!page.effects.iter().any(is_sound));
}

#[test]
fn every_lesson_has_exercises_at_every_level_and_the_higher_levels_are_harder_to_guess() {
    let seeds = if std::env::var_os("BATTLESHIP_FULL").is_some() {
        40
    } else {
        6
    };
    for mistake in Mistake::ALL {
        let mut shares = Vec::new();
        for level in 1..=PRACTICE_LEVELS {
            let (mut right, mut all) = (0, 0);
            for seed in 0..seeds {
                let exercise = coach::generate_exercise(mistake, level, seed)
                    .unwrap_or_else(|error| panic!("{mistake:?} {level} {seed}: {error}"));
                let wrong = exercise.cells(Grade::Wrong).len();
                assert!(wrong > 0 && !exercise.cells(Grade::Good).is_empty());
                all += exercise.judgements.len();
                right += exercise.judgements.len() - wrong;
            }
            shares.push(100 * right / all);
        }
        println!("{mistake:?}: {shares:?} percent of the cells are right");
        assert!(shares[4] < shares[0], "{mistake:?}: {shares:?}");
    }
}

#[test]
fn a_cell_is_good_exactly_if_a_review_would_say_so() {
    for mistake in [Mistake::Impossible, Mistake::Crowding, Mistake::LongOdds] {
        let exercise = coach::generate_exercise(mistake, 1, 5).unwrap();
        let intel = &exercise.position.intel;
        for cell in intel.unfired().iter() {
            let judged = [Answer::Miss, Answer::Hit(None)]
                .into_iter()
                .find_map(|answer| coach::judge(intel, &[vec![Shot { cell, answer }]]).ok());
            let is_good = !judged.unwrap().shots[0].why.reason.is_fault();
            assert_eq!(
                exercise.grade(cell) == Some(Grade::Good),
                is_good,
                "{mistake:?} {cell:?}"
            );
        }
    }
}

#[test]
fn a_run_from_a_review_begins_with_that_games_own_mistakes_and_leads_back_to_it() {
    let mut page = weak_review();
    let shots = page.saved().state.game().unwrap().shots(Side::First);
    let lesson = page.text("lesson-title");
    page.press("practise");
    assert_eq!(page.text("practice-lesson"), lesson);
    let mut own = Vec::new();
    for position in 0..8 {
        let source = page.text("practice-source");
        if let Some(&number) = figures(&source).last() {
            let before = number as usize - 1;
            assert_eq!(own.len(), position, "the player's own positions come first");
            assert_eq!(exercise(&page).position.intel.shots(), &shots[..before]);
            assert_eq!(
                exercise(&page).grade(shots[before].cell),
                Some(Grade::Wrong)
            );
            own.push(number);
        }
        answer(&mut page, Grade::Good);
    }
    assert!((2..=4).contains(&own.len()), "{own:?}");
    assert_eq!(page.message(), "You got 8 of 8 right.");
    page.reload();
    assert_eq!(page.message(), "You got 8 of 8 right.");

    page.press("practice-next");
    let again = figures(&page.text("practice-source"));
    assert!(again.last().is_none_or(|number| !own.contains(number)));
    page.press("back");
    assert_eq!(page.text("lesson-title"), lesson);
}

#[test]
fn a_choice_is_judged_at_once_with_its_reason_and_counts_only_once() {
    let mut page = open("#practice=unfinished");
    page.press("practice-next");
    assert_eq!(page.message(), "Choose a cell on the board first.");
    page.click(Practice, page.cells(Practice, "hit")[0]);
    assert!(page.message().contains("already a shot") && page.cells(Practice, "good").is_empty());

    let wrong = choose(&mut page, Grade::Wrong);
    let said = page.message();
    assert!(
        said.starts_with("Not ") && said.ends_with("this shot was not next to the hit."),
        "{said}"
    );
    assert_eq!(page.cells(Practice, "wrong"), [wrong]);
    assert_eq!(
        page.cells(Practice, "good"),
        Vec::from_iter(exercise(&page).examples().iter())
    );
    choose(&mut page, Grade::Good);
    page.reload();
    let answers: Vec<String> = page
        .rows("practice-answers")
        .iter()
        .map(|row| row.0[0].text.clone())
        .collect();
    assert_eq!(
        (page.message(), &answers[..2]),
        (said, &["wrong".to_string(), "open".into()][..])
    );

    page.press("practice-next");
    choose(&mut page, Grade::Good);
    assert!(
        page.message()
            .ends_with("is a good choice. It is next to a hit on a ship that has not sunk yet.")
    );
}

#[test]
fn the_level_rises_with_right_answers_falls_with_wrong_ones_and_is_kept_for_each_lesson() {
    let mut page = open("#practice=off-line");
    answer(&mut page, Grade::Good);
    answer(&mut page, Grade::Good);
    choose(&mut page, Grade::Good);
    assert!(page.message().ends_with("You have gone up a level!"));
    assert_eq!(page.board(Practice).cells.len(), 36);
    page.press("practice-next");
    assert_eq!((level(&page), page.board(Practice).cells.len()), (2, 49));
    assert_eq!(level(&page.browser.open("#practice=crowding")), 1);
    let mut page = page.browser.open("#practice=off-line");
    assert_eq!(level(&page), 2);
    answer(&mut page, Grade::Wrong);
    assert_eq!((level(&page), page.board(Practice).cells.len()), (1, 36));
}

#[test]
fn two_tabs_share_one_run_and_an_import_keeps_the_higher_level() {
    let mut one = open("#practice=off-line");
    let mut other = one.browser.open("#practice");
    (0..3).for_each(|_| answer(&mut one, Grade::Good));
    choose(&mut other, Grade::Wrong);
    assert!(other.message().contains("another tab"));
    assert_eq!(
        (level(&other), other.board(Practice)),
        (2, one.board(Practice))
    );

    let mut elsewhere = open("#practice=unfinished");
    (0..3).for_each(|_| answer(&mut elsewhere, Grade::Good));
    let board = elsewhere.board(Practice);
    elsewhere.import(&one.export());
    elsewhere.dispatch(Event::Open(format!("{SITE}#practice")));
    assert_eq!((level(&elsewhere), elsewhere.board(Practice)), (2, board));
    elsewhere = elsewhere.browser.open("#practice=off-line");
    assert_eq!(level(&elsewhere), 2);

    let damaged = one.export().replace(r#""points":[0,"#, r#""points":[99,"#);
    elsewhere.import(&damaged);
    assert!(
        elsewhere.message().contains("practice.points"),
        "{}",
        elsewhere.message()
    );
}

#[test]
fn a_lost_game_of_random_shots_gives_positions_for_its_lesson() {
    let mut page = Beginner::new(&[], 2).play(&Browser::default(), "rules=classic&opponent=hard");
    page = page.browser.open("#practice=unfinished");
    assert!(page.text("practice-source").starts_with("From your game"));
}

#[test]
fn a_position_crosses_to_the_worker_and_back_unchanged_under_any_rules() {
    let mut page = hunting(
        "6x6-3.2-apart-again-hit-rows-0-islands.00-weapons.1.0.1",
        "5355.2223",
    );
    for typed in ["sonar b4", "", "c2", "c3", "f4", "a3"] {
        page.press_with("fire", typed);
    }
    let intel = page.saved().state.game().unwrap().intel(Side::First);
    assert_eq!((intel.soundings().len(), intel.hits().len()), (1, 3));
    let position = PracticePosition {
        intel,
        aimed: Cell::new(3, 0).into(),
    };
    let json = serde_json::to_string(&position).unwrap();
    assert_eq!(
        serde_json::from_str::<PracticePosition>(&json).unwrap(),
        position
    );
}

#[test]
fn badly_aimed_bombs_are_the_lesson_and_come_back_as_positions() {
    let mut page = hunting("7x7-3.2-touch-single-sunk-weapons.3.0.0", "3234.1213");
    for typed in [
        "bomb a1", "", "bomb g7", "", "bomb a7", "", "c4", "d4", "e4", "c2", "d2",
    ] {
        page.press_with("fire", typed);
    }
    page.press("review");
    assert_eq!(
        page.text("lesson-title"),
        "Aim a weapon where ships have the most room."
    );
    page.press("practise");
    assert!(page.message().starts_with("A bomb hits"));
    assert!(page.text("practice-source").starts_with("From your game"));
    choose(&mut page, Grade::Good);
    assert!(page.message().starts_with("Yes!"));
}

#[test]
fn the_record_offers_the_costliest_habit_and_a_failed_engine_is_tried_again() {
    let mut page = weak_review();
    page.press("record");
    page.elapse();
    let habit = attribute(&page.app.screen().bindings, "habit-practise", "value");
    assert_eq!(
        habit,
        attribute(&page.rows("habit-list")[0], "open", "value")
    );
    page.worker_busy = true;
    page.press_with("practise", &habit);
    page.end_job(Failure::NotLoaded);
    assert!(page.message().contains("could not be loaded"));
    page.press("retry");
    page.free_worker();
    assert!(page.text("practice-source").starts_with("From your game"));
    page.press("back");
    assert!(page.shows("record"));
}

#[test]
fn a_position_whose_game_has_gone_gives_way_to_another() {
    let mut page = weak_review();
    page.press("practise");
    choose(&mut page, Grade::Good);
    page.browser
        .0
        .borrow_mut()
        .items
        .retain(|key, _| !key.contains(".result.") && !key.contains(".game."));
    page.reload();
    assert!(page.text("practice-source").is_empty() && page.cells(Practice, "right").is_empty());
    answer(&mut page, Grade::Good);
}
