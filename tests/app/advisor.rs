use battleship::app::BoardName::Advisor;
use battleship::app::Event;
use battleship::app::advisor::AdvisorGame;
use battleship::app::advisor::Interpretations;
use battleship::app::job::Failure;
use battleship::app::saved::{Document, Unreadable};
use battleship::encoding;
use battleship::engine::{Aiming, EngineError, Level, choose_shots};
use battleship::model::{Answer, Cell, FitError, Fleet, Game, Naming, Shot, Side};

use crate::page::{Browser, Page, open, playing, text};

fn document(version: u32, rules: &str, shots: &str) -> String {
    format!(r#"{{"version":{version},"rules":"{rules}","shots":"{shots}"}}"#)
}

fn open_stored(document: &str) -> Page {
    let browser = Browser::default();
    browser.put("data.advisor", document);
    browser.open("#advisor")
}

/// The advisor under these rules, after these steps.
fn advisor(rules: &str, steps: &str) -> Page {
    let mut page = open_stored(&document(2, rules, ""));
    enter(&mut page, steps);
    page
}

/// Steps such as `a1 hit, b1 sunk 4, a1 remove`. A third word is the ship to name.
fn enter(page: &mut Page, steps: &str) {
    for step in steps.split_terminator(", ") {
        let words: Vec<_> = step.split(' ').collect();
        page.press_with("advisor-cell", words[0]);
        if let Some(ship) = words.get(2) {
            page.set("advisor-ship", ship);
        }
        match words[1] {
            "remove" => page.press("advisor-remove"),
            said @ ("echo" | "silence") => page.press_with("advisor-sonar", said),
            word => page.press_with("advisor-answer", word),
        }
    }
}

fn log(page: &Page) -> Vec<String> {
    page.rows("advisor-log")
        .iter()
        .map(|row| format!("{} {}", text(row, "where"), text(row, "what")))
        .collect()
}

fn answered(page: &Page) -> Vec<Cell> {
    ["miss", "hit", "sunk"]
        .iter()
        .flat_map(|state| page.cells(Advisor, state))
        .collect()
}

#[track_caller]
fn assert_says(page: &Page, words: &str) {
    assert!(page.message().contains(words), "{}", page.message());
}

#[test]
fn impossible_answers_are_refused_with_the_reason() {
    let mut page = advisor("classic", "a1 hit, b1 miss");
    assert_says(&page, "Try A2: a certain hit (100%)");
    for (steps, reason) in [
        ("a2 miss", "there is a ship at A2"),
        ("j10 sunk", "does not fit the hits"),
        ("a2 sunk, a1 miss", "the ship that sank at A2"),
        ("a1 remove", "the ship that sank at A2"),
        ("e5 hit, f5 sunk", "cannot sink at F5"),
        ("j9 miss, i10 miss, j10 hit", "at J10 cannot hit that ship"),
        ("j9 hit, j10 hit, j9 miss", "does not fit the other answers"),
    ] {
        enter(&mut page, steps);
        assert_says(&page, reason);
    }
    assert_eq!(
        (log(&page).len(), page.cells(Advisor, "sunk").len()),
        (7, 2)
    );
}

#[test]
fn it_can_be_corrected_and_reloaded_and_leaves_the_game_alone() {
    let mut page = playing("");
    page.press_with("fire", "a1");
    let game = page.saved();
    page.open_advisor();
    enter(&mut page, "a1 miss, c3 miss, e5 miss, c3 hit, a1 remove");
    page.reload();
    assert_eq!(log(&page), ["C3 hit", "E5 miss"]);
    assert_eq!(page.saved(), game);
}

#[test]
fn a_salvo_asks_about_the_cells_that_it_advised_across_reloads_and_tabs() {
    let mut page = advisor("salvo", "");
    let advised = page.cells(Advisor, "hint");
    assert_eq!((advised.len(), page.shows("advisor-end-salvo")), (5, false));
    page.press_with("advisor-answer", "hit");
    page.reload();
    page.press_with("advisor-answer", "miss");
    let mut other = page.browser.open("#advisor");
    assert_says(&other, "2 of 5 answers");
    other.press_with("advisor-answer", "miss");
    page.dispatch(Event::StorageChanged(None));
    assert_eq!(page.cells(Advisor, "hint").len(), 2);
    page.press_with("advisor-answer", "miss");
    page.press_with("advisor-answer", "miss");
    assert!(
        answered(&page).len() == 5 && advised.iter().all(|cell| answered(&page).contains(cell))
    );
    assert_eq!(
        (
            page.cells(Advisor, "hint").len(),
            page.shows("advisor-end-salvo")
        ),
        (5, false)
    );
    page.press("advisor-undo");
    assert_says(&page, "4 of 5 answers");
}

#[test]
fn a_salvo_counts_other_cells_but_not_corrections_and_can_end_early() {
    let mut page = advisor("salvo", "a1 miss, a2 miss, a3 miss, a4 miss, a5 miss");
    let advised = page.cells(Advisor, "hint");
    for (steps, count) in [
        ("j1 miss, j2 miss", 2),
        ("j1 hit, a1 hit", 2),
        ("a3 remove", 2),
        ("j2 remove", 1),
    ] {
        enter(&mut page, steps);
        assert_says(&page, &format!("{count} of 5 answers"));
        assert_eq!(page.cells(Advisor, "hint"), advised);
    }
    page.press("advisor-end-salvo");
    assert!(page.cells(Advisor, "hint") != advised && !page.shows("advisor-end-salvo"));
    page.press("advisor-undo");
    assert_eq!(page.cells(Advisor, "hint"), advised);
}

#[test]
fn undo_restores_the_state_before_each_change_even_after_a_reload() {
    let mut page = advisor("classic", "");
    let mut states = Vec::new();
    for step in [
        "a1 miss",
        "c3 miss",
        "e5 miss",
        "a1 hit",
        "c3 remove",
        "b1 sunk",
        "b1 hit",
    ] {
        states.push((log(&page), page.board(Advisor)));
        enter(&mut page, step);
    }
    while let Some(state) = states.pop() {
        page.reload();
        page.press("advisor-undo");
        assert_eq!((log(&page), page.board(Advisor)), state);
    }
    page.press("advisor-undo");
    assert_says(&page, "nothing to undo");
}

#[test]
fn the_history_is_bounded_and_undo_still_reaches_the_start() {
    let mut page = advisor("mini", "a0 miss, g6 miss");
    for _ in 0..AdvisorGame::MAX_UNDO_STEPS {
        enter(&mut page, "d3 miss, d3 remove");
    }
    page.reload();
    (0..=AdvisorGame::MAX_UNDO_STEPS).for_each(|_| page.press("advisor-undo"));
    assert_eq!(log(&page), ["A0 miss"]);
}

#[test]
fn which_ship_sank_is_guessed_afresh_from_all_the_entries() {
    let fleet = "7x7-5.4.3.3.2-touch-single-sunk";
    for (rules, steps, entry) in [
        (fleet, "e5 miss, f5 hit, g5 sunk", "G5 sunk: Destroyer"),
        (
            fleet,
            "e5 miss, f5 hit, g5 sunk, e5 hit",
            "G5 sunk: Cruiser",
        ),
        (
            fleet,
            "e5 miss, f5 hit, g5 sunk 4, e5 hit",
            "G5 sunk: Destroyer",
        ),
        (
            fleet,
            "e5 hit, f5 hit, g5 sunk, e5 remove",
            "G5 sunk: Destroyer",
        ),
        (
            "7x7-3.2.1-apart-again-sunk",
            "a1 miss, b1 hit, c1 sunk, a1 hit",
            "C1 sunk: 3-cell ship",
        ),
        // A forgotten hit.
        (fleet, "f5 hit, g5 sunk, e5 hit", "G5 sunk: Destroyer"),
        (
            fleet,
            "f5 hit, g5 sunk, e5 hit, g5 sunk 2",
            "G5 sunk: Cruiser",
        ),
        (
            fleet,
            "f5 hit, g5 sunk, e5 hit, a1 hit, a2 sunk",
            "G5 sunk: Cruiser",
        ),
        (
            "7x7-4.3.2-apart-again-sunk",
            "b1 hit, c1 sunk, a1 hit",
            "C1 sunk: 3-cell ship",
        ),
        (
            "7x7-5.4.3.3.2-touch-single-hit",
            "g5 miss, e5 hit 2, f5 hit 2, g5 sunk 2",
            "G5 sunk: Cruiser",
        ),
        // A later answer takes the ship that was guessed, or one of its hits.
        (
            fleet,
            "a1 hit, b1 hit, c1 sunk, a5 hit, b5 hit, c5 sunk 2",
            "C1 sunk: Submarine",
        ),
        (
            fleet,
            "a1 hit, b1 hit, c1 hit, d1 sunk, a2 sunk",
            "D1 sunk: Cruiser",
        ),
    ] {
        let page = advisor(rules, steps);
        assert!(
            log(&page).contains(&entry.into()) && !page.message().starts_with("That "),
            "{steps}: {:?}",
            log(&page)
        );
    }
}

#[test]
fn a_changed_guess_is_announced_and_no_hit_is_certain_on_a_guess() {
    let page = advisor("classic", "e5 miss, f5 hit, g5 sunk, e5 hit");
    assert_says(
        &page,
        "The ship that sank at G5 now seems to be the Cruiser. Try",
    );
    let mut page = advisor("classic", "a1 hit, b1 hit, c1 sunk, d1 hit, e1 miss");
    assert_says(&page, "Try D2: very likely");
    enter(&mut page, "c1 sunk 4");
    assert_says(&page, "a certain hit");
}

#[test]
fn only_the_ship_that_the_menu_shows_is_named() {
    for first in ["b1 sunk", "b1 sunk 4"] {
        let mut page = advisor("classic", &format!("a1 hit, {first}, e5 hit, f5 hit"));
        page.press_with("advisor-cell", "b1");
        page.press_with("advisor-cell", "g5");
        assert_eq!(page.value("advisor-ship"), "");
        page.press_with("advisor-answer", "sunk");
        assert_eq!(log(&page)[4], "G5 sunk: Cruiser");
    }
    let mut page = advisor("navale", "a1 hit 4, b1 sunk 4");
    page.press_with("advisor-cell", "a1");
    page.set("advisor-ship", "4");
    enter(&mut page, "e5 hit");
    assert_says(&page, "Choose the ship first");
    page.set("advisor-ship", "0");
    enter(&mut page, "f5 hit");
    assert_eq!(log(&page)[2], "F5 hit: Carrier");
}

#[test]
fn an_answer_is_for_the_cell_that_is_typed() {
    let mut page = advisor("classic", "");
    page.set("advisor-box", "h8");
    assert_eq!(page.text("advisor-question"), "What was the answer at H8?");
    page.press_with("advisor-answer", "miss");
    assert_eq!(page.value("advisor-box"), "");
    page.set("advisor-box", "h88");
    page.press_with("advisor-answer", "miss");
    assert_says(&page, "J10");
    assert_eq!(page.value("advisor-box"), "h88");
    page.click(Advisor, Cell::new(0, 0));
    page.press_with("advisor-answer", "hit");
    assert_eq!(log(&page), ["H8 miss", "A1 hit"]);
}

#[test]
fn what_is_done_while_an_answer_is_checked_loses_nothing() {
    let mut page = advisor("classic", "a1 miss");
    page.worker_busy = true;
    enter(&mut page, "c3 miss");
    page.press("advisor-undo");
    enter(&mut page, "e5 miss");
    page.set("advisor-box", "h8");
    page.press_with("advisor-answer", "hit");
    assert_says(&page, "still thinking");
    page.free_worker();
    page.press_with("advisor-answer", "hit");
    assert_eq!(log(&page), ["A1 miss", "E5 miss", "H8 hit"]);
}

#[test]
fn an_engine_failure_is_not_called_a_contradiction() {
    let (mut page, error) = (advisor("classic", ""), EngineError::Fit(FitError::NotFound));
    page.worker_busy = true;
    page.press_with("advisor-answer", "miss");
    page.fail_job(error);
    page.free_worker();
    assert_eq!(
        (page.message(), log(&page).len()),
        (page.app.words().engine_problem(Failure::Engine(error)), 1)
    );
    page.press_with("advisor-answer", "miss");
    assert_says(&page, "Choose a cell first");
    enter(&mut page, "a1 miss");
    assert_says(&page, "Try");
}

#[test]
fn stored_entries_that_are_impossible_are_shown_and_can_be_mended_one_by_one() {
    let mut page = open_stored(&document(2, "classic", "00h.01m.10m.55s"));
    assert_eq!((answered(&page).len(), &log(&page)[3][..]), (4, "F6 sunk"));
    for step in ["f6 hit", "b1 remove"] {
        assert_says(&page, "cannot all be true");
        enter(&mut page, step);
    }
    assert_says(&page, "Try B1");
}

#[test]
fn a_search_that_gives_up_is_not_called_a_contradiction() {
    // A block of hits that six wrecks can share in very many ways, none of which leaves ships enough for the rest.
    let rules = "15x15-8.4.4.4.3.3.3.3.3.3.2.2.2.2.2.2.2.2-touch-single-sunk";
    let hits = (0..4)
        .flat_map(|row| (0..12).map(move |col| (row, col)))
        .filter(|&(row, col)| row != 1 || col % 2 == 0);
    let hits = hits.map(|(row, col)| format!("{row:x}{col:x}h"));
    let shots = encoding::list(hits.chain((0..6).map(|col| format!("1{:x}s", col * 2 + 1))));
    let game = AdvisorGame::from_json(&document(2, rules, &shots)).unwrap();
    assert!(!Interpretations::of(&game.rules, &game.state).complete);
    assert_says(
        &open_stored(&document(2, rules, &shots)),
        "cannot work out which ships sank",
    );
}

#[test]
fn release_1s_guesses_become_guesses_again_and_its_names_stay() {
    for (shots, entry) in [
        ("44m.45h.46s4", "G5 sunk: Cruiser"),
        ("44m.26h.36h.46s3", "G5 sunk: Submarine"),
    ] {
        let mut page = open_stored(&document(1, "classic", shots));
        enter(&mut page, "e5 hit");
        assert_eq!(log(&page).last().unwrap(), entry);
    }
    assert_eq!(
        log(&open_stored(&document(1, "navale", "00h4.01s4"))),
        ["A1 hit: Destroyer", "B1 sunk: Destroyer"]
    );
}

#[test]
fn a_damaged_notebook_is_refused() {
    for (rules, shots) in [
        ("classic", "00m.00h"),
        ("classic", "00m1"),
        ("classic", "00h1"),
        ("classic", "00s5"),
        ("classic", "0am"),
        ("navale", "00h"),
        ("classic", "00m_0_0011"),
        ("salvo", "00m_2_0011"),
        ("salvo", "00m.11m_0_0011"),
    ] {
        assert_eq!(
            AdvisorGame::from_json(&document(2, rules, shots)),
            Err(Unreadable::damaged("shots")),
            "{shots}"
        );
    }
}

/// Each answer of a real game is entered as it is said, with no ship named unless the rules insist.
#[test]
fn no_true_answer_is_ever_refused() {
    let crowded = "6x6-4.3.3.3.2.2.2.2.1.1-touch-single-sunk";
    let mut cases = vec![
        ("classic", 1),
        ("mini", 1),
        ("small", 1),
        ("7x7-4.3.3-touch-single-hit", 1),
        ("8x8-4.3.2.2.1.1-apart-again-sunk", 1),
        (crowded, 8),
        ("7x7-4.3.3.2.2-touch-salvo-hit", 2),
    ];
    if std::env::var_os("BATTLESHIP_FULL").is_some() {
        cases.extend(["navale", "russian", "german", "salvo", "medium"].map(|preset| (preset, 1)));
    }
    for (name, games) in cases {
        for seed in 0..games {
            let (rules, mut page) = (encoding::read_rules(name).unwrap(), advisor(name, ""));
            let mut game =
                Game::solo(rules.clone(), Fleet::shuffled(&rules, seed.into()).unwrap()).unwrap();
            while game.winner().is_none() {
                let aiming = Aiming::new([Level::Normal, Level::Easy][seed as usize % 2], seed);
                let volley = choose_shots(&game.intel(Side::First), &aiming).unwrap();
                for Shot { cell, answer } in game.fire(&volley).unwrap() {
                    page.click(Advisor, cell);
                    if let Some(ship) = answer.ship().filter(|_| rules.named() == Naming::Hit) {
                        page.set("advisor-ship", &ship.to_string());
                    }
                    let word = if let Answer::Sunk(_) = answer {
                        "sunk"
                    } else {
                        "hit"
                    };
                    page.press_with(
                        "advisor-answer",
                        if answer.is_hit() { word } else { "miss" },
                    );
                    let followed =
                        answered(&page).contains(&cell) && !page.message().contains("cannot");
                    assert!(followed, "{name} {seed}: {}", page.message());
                }
            }
            assert_says(&page, "The whole fleet is sunk");
        }
    }
}

#[test]
fn an_island_is_never_advised_selected_or_answered_for() {
    // On open water the middle would be the best shot.
    let mut page = advisor("5x5-3-touch-single-sunk-islands.22", "");
    let question = page.text("advisor-question");
    assert!(
        !question.contains("C3") && !page.shows("advisor-sonar") && !page.shows("advisor-weapons")
    );
    page.click(Advisor, Cell::new(2, 2));
    assert_eq!(page.text("advisor-question"), question);
    assert_says(&page, "C3 is an island");
    enter(&mut page, "c3 miss");
    assert_says(&page, "C3 is an island");
    assert!(log(&page).is_empty());
}

#[test]
fn what_sonar_said_moves_the_advice_and_is_kept() {
    let mut page = advisor(
        "7x7-2-touch-single-sunk-islands.55-weapons.1.0.2",
        "d4 miss, f6 silence, a1 echo",
    );
    assert!(page.shows("advisor-sonar") && page.shows("advisor-weapons"));
    page.reload();
    assert_eq!(
        log(&page),
        ["D4 miss", "F6 Sonar, silence", "A1 Sonar, echo"]
    );
    assert_eq!(
        [
            page.cells(Advisor, "clear").len(),
            page.cells(Advisor, "echo").len()
        ],
        [8, 4]
    );
    // The ship has 8 ways to lie in the corner, and a bomb on B2 strikes them all.
    assert_says(&page, "Bomb at B2");
    for (steps, reason) in [
        ("e5 hit", "at E5 cannot hit that ship"),
        ("g1 echo", "no sonar left"),
    ] {
        enter(&mut page, steps);
        assert_says(&page, reason);
    }
    enter(&mut page, "a1 silence, d4 remove, f6 remove");
    assert_eq!(log(&page), ["A1 Sonar, silence"]);
    page.press("advisor-undo");
    assert_eq!(log(&page), ["F6 Sonar, silence", "A1 Sonar, silence"]);
    enter(&mut page, "d1 hit, e1 sunk");
    assert_eq!(page.message(), "The whole fleet is sunk!");
}

#[test]
fn sonar_is_read_by_the_hits_that_came_before_it() {
    let rules = "7x7-3.2-touch-single-sunk-weapons.0.0.3";
    // A wreck is silent.
    let page = advisor(rules, "a1 hit, b1 sunk, b2 silence");
    assert_eq!(log(&page).len(), 3);
    let mut page = advisor(rules, "a1 hit, a1 silence");
    assert_says(&page, "does not fit the other answers");
    enter(&mut page, "g7 echo, g1 echo");
    assert_eq!(
        log(&page).len(),
        2,
        "the two ships cannot be in three places"
    );

    for shots in ["11y.22y.33y.44n", "11x"] {
        assert!(
            AdvisorGame::from_json(&document(2, rules, shots)).is_err(),
            "{shots}"
        );
    }
    assert!(
        AdvisorGame::from_json(&document(2, "7x7-2-touch-single-sunk-islands.55", "55m")).is_err()
    );
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_that_the_player_has_left() {
    let mut page = advisor("salvo", "");
    page.set("advisor-afloat", "2");
    page.reload();
    assert_eq!(page.cells(Advisor, "hint").len(), 2);
    page.press_with("advisor-answer", "miss");
    assert_says(&page, "1 of 2 answers");
    assert!(!advisor("classic", "").shows("advisor-salvo-size"));
}

#[test]
fn an_advised_bomb_is_entered_cell_by_cell_and_is_then_spent() {
    let mut page = advisor("7x7-3.2-touch-single-sunk-weapons.1.0.0", "");
    assert_says(&page, "Best move: Bomb at ");
    let reach = page.cells(Advisor, "why");
    assert_eq!(reach.len(), 5);
    page.press_with("advisor-answer", "miss");
    assert_says(&page, "Choose a cell first");

    page.press("advisor-bomb");
    assert!(!page.shows("advisor-weapons"));
    for _ in 0..5 {
        page.reload();
        assert_says(&page, "each cell that it reached");
        page.press_with("advisor-answer", "miss");
    }
    assert_eq!(answered(&page), reach);
    assert_says(&page, "Try ");

    (0..6).for_each(|_| page.press("advisor-undo"));
    assert_says(&page, "Best move: Bomb at ");
}

#[test]
fn a_torpedo_from_a_chosen_edge_stops_at_its_first_hit() {
    let mut page = advisor("7x7-3.3.2.2-touch-salvo-sunk-weapons.0.1.0", "");
    page.click(Advisor, Cell::new(3, 3));
    page.press("advisor-torpedo");
    assert_says(&page, "the cell at the edge");
    page.click(Advisor, Cell::new(6, 2));
    page.press("advisor-torpedo");
    page.press_with("advisor-answer", "miss");
    page.press_with("advisor-answer", "hit");
    assert_eq!(log(&page), ["C7 miss", "C6 hit"]);
    // The torpedo took the whole turn, so a whole salvo is advised next.
    assert_eq!(page.cells(Advisor, "hint").len(), 4);
    assert!(!page.shows("advisor-end-salvo") && !page.shows("advisor-weapons"));
}

#[test]
fn advised_sonar_takes_its_answer_at_once() {
    let mut page = advisor("7x7-2-touch-single-sunk-weapons.0.0.1", "");
    assert_says(&page, "Best move: Sonar at ");
    let reach = page.cells(Advisor, "why");
    page.press_with("advisor-sonar", "silence");
    assert_eq!(page.cells(Advisor, "clear"), reach);
    assert_says(&page, "Try ");
}

#[test]
fn stored_weapons_must_agree_with_the_rules() {
    let rules = "7x7-2-touch-single-sunk-weapons.1.0.1";
    assert!(AdvisorGame::from_json(&document(3, rules, "33m~10o33")).is_ok());
    for shots in [
        "~20", "~01", "~00o33", "~10s33", "~10o99", "~1", "~1033", "~é0",
    ] {
        assert!(
            AdvisorGame::from_json(&document(3, rules, shots)).is_err(),
            "{shots}"
        );
    }
}

#[test]
fn on_paper_asks_for_the_rules_of_a_new_game_and_goes_on_with_one_under_way() {
    let mut page = open("");
    let choose_on_paper = |page: &mut Page| {
        page.press("new-game");
        page.set("new-opponent", "advisor");
        page.press("begin");
    };
    choose_on_paper(&mut page);
    assert_eq!(page.text("new-title"), "Rules of your board game");
    page.set("new-rules", "german");
    page.press("begin");
    assert_eq!(page.text("matchup"), "Ten long ships");
    enter(&mut page, "a1 miss");

    choose_on_paper(&mut page);
    assert!(!page.shows("new-game") && log(&page) == ["A1 miss"]);
}
