//! The logic puzzle on the page: marking, help, the lesson, the daily puzzle, entering one, and keeping it.

use battleship::app::job::Failure;
use battleship::app::markup::Id;
use battleship::app::puzzle::{PuzzleGame, Source};
use battleship::app::saved::{Document, Unreadable};
use battleship::app::screen::{ElementRef, Property};
use battleship::app::{BoardName, Event, Gesture, Input};
use battleship::engine::puzzle::{Grade, Mark, Size, make};
use battleship::model::Cell;
use serde_json::{Value, json};

use crate::page::{Browser, Page, SITE, attribute, open, text};

/// The lesson's board, without the lesson. Its ships are A1–C1, E1, A3–A4, D3–E3, C5 and F5.
const SMALL: &str = "#puzzle=403120-312121-00l05w22w25w42s-322111";
const SHIPS_TO_FIND: &str = "B1 C1 E1 A3 A4 D3 E3 F5";

/// One of Moshe Rubin's hard boards (CSPLib problem 014, CC BY 4.0).
const NEWSPAPER: [&str; 2] = ["2 4 3 3 2 4 1 1 0 0", "0502231322"];

fn at(name: &str) -> Cell {
    Cell::new(
        name[1..].parse::<u8>().unwrap() - 1,
        name.as_bytes()[0] - b'A',
    )
}

impl Page {
    fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.click(BoardName::Puzzle, at(name));
        }
    }

    fn put_ships(&mut self, names: &str) {
        for name in names.split(' ') {
            self.input(Input::PuzzleKey(at(name), Mark::Ship));
        }
    }

    fn paint(&mut self, from: &str, through: &str) {
        self.gesture(BoardName::Puzzle, Gesture::Grab(at(from)));
        for name in through.split(' ') {
            self.gesture(BoardName::Puzzle, Gesture::Hover(Some(at(name))));
        }
        self.gesture(BoardName::Puzzle, Gesture::Drop(None));
    }

    /// Returns the grid's rows, with `#` for ship, `~` for water and `.` for unknown.
    fn grid(&self) -> Vec<String> {
        let board = self.board(BoardName::Puzzle);
        let sign = |state: &str| match state {
            "ship" => '#',
            "water" => '~',
            _ => '.',
        };
        let rows = board.cells.chunks(board.col_labels.len());
        rows.map(|row| row.iter().map(|cell| sign(cell.state.as_ref())).collect())
            .collect()
    }

    fn row_attributes(&self, list: &str, name: &'static str) -> Vec<String> {
        let value = |row: &battleship::app::screen::Bindings| {
            row.find(ElementRef::Root, Property::Attribute(name))
                .map_or(String::new(), |binding| binding.text.clone())
        };
        self.rows(list).iter().map(value).collect()
    }

    fn solve_by_hints(&mut self) {
        for _ in 0..200 {
            if self.phase() == "over" {
                return;
            }
            self.press_all(&["hint", "hint"]);
        }
        panic!("the hints did not finish: {}", self.message());
    }

    fn tick(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now.milliseconds += 1_000;
            self.dispatch(Event::Tick);
        }
    }

    fn go_to(&mut self, fragment: &str) {
        self.dispatch(Event::Open(format!("{SITE}{fragment}")));
    }

    fn fragment(&self) -> String {
        self.app.screen().address[SITE.len()..].into()
    }
}

#[test]
fn a_tap_cycles_a_cell_and_leaves_a_given_one_alone() {
    let mut page = open(SMALL);
    for row in ["#~...~", "##...~", "#....~"] {
        page.tap("B1");
        assert_eq!(page.grid()[0], row);
        assert!(!page.app.ignores_second_click());
    }
    page.tap("A1");
    assert_eq!(
        page.message(),
        "A1 is part of the puzzle, so you cannot change it: left end of a ship."
    );
    page.gesture(BoardName::Puzzle, Gesture::Mark(at("C1")));
    page.tap("O15");
    assert_eq!(page.grid()[0], "#.~..~");
    assert_eq!(
        page.board(BoardName::Puzzle).cells[2].label,
        "C1, water, Row 1 has 1 of 4 ship cells, Column C has 1 of 2 ship cells"
    );
}

#[test]
fn a_drag_paints_open_cells_in_a_straight_line_as_one_move() {
    let mut page = open(SMALL);
    page.paint("A5", "B5 D5 F6 E4");
    assert_eq!(page.grid()[3..], ["......", "~~#~~.", "......"]);
    page.paint("A1", "B1 C1");
    assert_eq!(page.grid()[0], "###..~");
    page.press_all(&["undo", "undo", "undo"]);
    assert_eq!(page.grid(), open(SMALL).grid());
    page.press("redo");
    assert_eq!(page.grid()[4], "~~#~~.");
    page.press("restart-puzzle");
    assert_eq!(page.grid(), open(SMALL).grid());
    page.reload();
    page.press("undo");
    assert_eq!(page.grid()[4], "~~#~~.");
}

#[test]
fn counts_and_the_fleet_show_what_is_met_and_what_is_exceeded() {
    let mut page = open(SMALL);
    page.press_with("fill-line", "r3");
    assert!(page.message().starts_with("Row 4 has 0 of 1 ship cell."));
    page.press_with("fill-line", "r1");
    page.press_with("fill-line", "r14");
    page.put_ships("A4 F6");
    assert_eq!(
        page.row_attributes("row-counts", "data-count"),
        ["open", "done", "open", "met", "open", "broken"]
    );

    page.put_ships("B1 C1");
    assert_eq!(page.cells(BoardName::Puzzle, "whole"), []);
    page.tap("D1");
    assert_eq!(
        page.cells(BoardName::Puzzle, "whole"),
        ["A1", "B1", "C1"].map(at)
    );
    assert_eq!(
        page.row_attributes("puzzle-fleet", "data-look"),
        ["sunk", "afloat", "afloat", "sunk", "afloat", "afloat"]
    );
    page.put_ships("A6 B6 C6");
    page.tap("D6");
    assert_eq!(page.cells(BoardName::Puzzle, "clash"), ["C5", "B6"].map(at));

    let mut page = open("#puzzle=20100-11100-21");
    page.put_ships("A1 C1");
    page.paint("A2", "E2");
    page.tap("B1 D1");
    assert_eq!(
        page.row_attributes("puzzle-fleet", "data-exceeded"),
        ["", "true"]
    );
}

#[test]
fn check_says_whether_before_it_says_where() {
    let mut page = open(SMALL);
    page.put_ships("B1");
    page.press_all(&["check", "check"]);
    assert_eq!(page.message(), "No mistakes so far.");
    page.tap("E1");
    page.press("check");
    assert!(page.message().starts_with("There is a mistake."));
    assert_eq!(page.cells(BoardName::Puzzle, "clash"), []);
    page.press("undo");
    page.put_ships("C1 E1 A3 A4 D3 E3 F5");
    assert_eq!(page.text("puzzle-standing"), "Time: 0:00. No hints.");

    let mut page = open(SMALL);
    page.tap("E1");
    page.press_all(&["check", "check"]);
    assert_eq!(page.cells(BoardName::Puzzle, "clash"), [at("E1")]);
    page.put_ships(SHIPS_TO_FIND);
    assert_eq!(page.text("puzzle-standing"), "Time: 0:00. With hints.");
}

#[test]
fn a_wrong_mark_is_shown_with_the_rule_that_it_plainly_breaks() {
    let cases = [
        (
            "",
            "B2",
            "This mark is wrong: B2. Row 2 has too many ship cells: its number is 0.",
        ),
        (
            "A3 B3",
            "",
            "This mark is wrong: A3. Row 3 has too much water: it needs 3 ship cells.",
        ),
        (
            "",
            "D4",
            "This mark is wrong: D4. Ships never touch, not even at the corners of C5.",
        ),
        (
            "",
            "D5",
            "This mark is wrong: D5. C5 is a whole ship, and ships never touch.",
        ),
        (
            "D1 E2 F4 E5 F6 A2 B3 A4",
            "E1 F5 A3",
            "This mark is wrong: A4. There are too many ships of 1 cell.",
        ),
        ("E1", "", "This mark is wrong: E1."),
    ];
    for (water, ships, message) in cases {
        for presses in [&["hint"][..], &["check", "check"]] {
            let mut page = open(SMALL);
            for (names, mark) in [(water, Mark::Water), (ships, Mark::Ship)] {
                for name in names.split_whitespace() {
                    page.input(Input::PuzzleKey(at(name), mark));
                }
            }
            page.press_all(presses);
            assert_eq!(page.message(), message);
        }
    }
}

#[test]
fn the_hint_button_shows_what_its_next_press_does() {
    let mut page = open(SMALL);
    page.tap("E1");
    for icon in ["#icon-hint", "#icon-eraser", "#icon-hint", "#icon-pencil"] {
        assert_eq!(
            attribute(&page.app.screen().bindings, "puzzle-hint-icon", "href"),
            icon
        );
        page.press("hint");
    }
}

#[test]
fn a_hint_points_out_a_mistake_and_then_goes_on_from_the_players_marks() {
    let mut page = open(SMALL);
    page.tap("B1");
    page.paint("A2", "F2");
    page.press("hint");
    assert!(
        page.message()
            .starts_with("This mark is wrong: B1. A1 is the left end")
    );
    page.press_all(&["hint", "hint"]);
    assert_eq!(
        page.message(),
        "Row 6 has no ship cells: its number is 0. So A6–F6 are water."
    );
    assert_eq!(
        (
            page.grid()[5].as_str(),
            page.cells(BoardName::Puzzle, "suggested").len()
        ),
        ("......", 6)
    );
    page.press("hint");
    assert_eq!(page.grid()[5], "~~~~~~");
}

#[test]
fn a_late_hint_is_applied_only_if_it_was_pressed_twice_and_nothing_has_moved() {
    let mut page = open(SMALL);
    page.worker_busy = true;
    page.press_all(&["hint", "hint"]);
    page.tap("B2");
    page.free_worker();
    assert_eq!(page.grid()[1], ".~....");

    page.worker_busy = true;
    page.press_all(&["hint", "hint"]);
    page.free_worker();
    assert_eq!(page.grid()[5], "~~~~~~");
    assert!(page.message().starts_with("Row 6 has no ship cells"));
}

#[test]
fn a_what_if_is_a_numbered_chain_on_the_board() {
    let mut page = open("#techniques=what-if");
    let links = page.rows("puzzle-chain").len();
    let mut texts: Vec<String> = page
        .board(BoardName::Puzzle)
        .cells
        .into_iter()
        .map(|cell| cell.text)
        .collect();
    texts.sort();
    texts.dedup();
    assert_eq!(
        (links, texts),
        (2, ["", "1", "2", "?"].map(String::from).to_vec())
    );
    assert!(page.message().starts_with("Suppose "));

    let mut sentences = Vec::new();
    for name in page.row_attributes("technique-list", "value") {
        page.press_with("technique", &name);
        assert!(
            !page.cells(BoardName::Puzzle, "suggested").is_empty(),
            "{name}"
        );
        sentences.push(page.message());
    }
    sentences.dedup();
    assert_eq!(sentences.len(), 13);
}

#[test]
fn hints_alone_solve_each_grade_in_each_language() {
    for (grade, language) in [
        ("easy", "zh"),
        ("medium", "ru"),
        ("hard", "fr"),
        ("expert", "en"),
    ] {
        open(&format!("?lang={language}#puzzle=8-{grade}-1")).solve_by_hints();
    }
}

#[test]
fn the_first_puzzle_teaches_one_thing_at_a_time() {
    let mut page = open("#puzzle");
    assert_eq!(page.fragment(), "#puzzle=lesson");
    type Move = fn(&mut Page);
    let steps: [(&str, Move); 8] = [
        ("tap its 0", |page| page.press_with("fill-line", "r1")),
        ("drag along it", |page| page.paint("A6", "F6")),
        ("Tap B1 twice", |page| {
            page.tap("B1");
            assert_eq!(page.cells(BoardName::Puzzle, "ghost-ship"), []);
            page.tap("B1");
        }),
        ("Tap that 1", |page| page.press_with("fill-line", "c1")),
        ("never touch", |page| page.tap("C4 D4 D5")),
        ("only one empty cell", |page| page.tap("C1 C1")),
        ("crossed off", |page| page.tap("D1")),
        ("by yourself", |page| page.put_ships("E1 A3 A4 D3 E3 F5")),
    ];
    for (words, step) in steps {
        assert!(page.message().contains(words), "{}", page.message());
        step(&mut page);
    }
    assert_eq!(page.phase(), "over");
    page.go_to("#puzzle");
    assert!(page.fragment().starts_with("#puzzle=6-easy-"));
    page.press("puzzles");
    page.press_with("open-puzzle", "learn");
    assert!(page.message().contains("tap its 0"));
}

#[test]
fn a_link_opens_the_generators_puzzle_and_loses_no_other() {
    let mut page = open(SMALL);
    page.tap("B2");
    page.go_to("#puzzle=8-medium-1234");
    let counts: Vec<String> = page
        .rows("row-counts")
        .iter()
        .map(|row| text(row, ""))
        .collect();
    assert!(
        make(Size::Eight, Grade::Medium, 1234)
            .to_string()
            .starts_with(&counts.concat())
    );
    page.press("share-puzzle");
    assert_eq!(page.shared_link(), "#puzzle=8-medium-1234");
    page.go_to("#puzzle");
    assert_eq!(page.fragment(), SMALL);

    page.press("puzzles");
    assert_eq!(page.rows("puzzle-list").len(), 1);
    page.press_with("delete-puzzle", &SMALL["#puzzle=".len()..]);
    page.press("confirm");
    assert!(!page.shows("unfinished-puzzles"));

    for bad in [
        "7-easy-1",
        "8-tough-1",
        "8-easy-4294967296",
        "403120-312121-00l05",
        &"1".repeat(100_000),
    ] {
        assert!(
            open(&format!("#puzzle={bad}"))
                .message()
                .starts_with("This link is cut off")
        );
    }
}

#[test]
fn the_clock_counts_only_while_the_page_ticks_and_can_be_hidden() {
    let mut page = open(SMALL);
    page.tap("B2");
    page.tick(65);
    page.wait_days(1);
    page.reload();
    assert_eq!(page.text("puzzle-time"), "1:05");
    page.press("toggle-timer");
    page.reload();
    page.tick(5);
    assert_eq!(page.text("puzzle-time"), "");
    page.put_ships(SHIPS_TO_FIND);
    page.tick(5);
    assert_eq!(page.app.screen().tick_after, None);
    page.press("record");
    assert_eq!(text(&page.rows("puzzle-times")[0], "details"), "1:10");
    assert_eq!(page.message(), "1 logic puzzle solved.");
}

#[test]
fn the_daily_puzzle_grows_harder_through_the_week_and_has_a_streak() {
    let browser = Browser::default();
    let solve = |today: &str, date: &str| {
        let mut page = browser.open_on("#puzzles", today, "en");
        page.press_with("puzzle", date);
        page.solve_by_hints();
        page
    };
    solve("2026-12-21", "2026-12-21");
    solve("2026-12-23", "2026-12-22");
    assert!(
        solve("2026-12-23", "2026-12-14")
            .text("puzzle-standing")
            .ends_with("too late to count for your streak.")
    );
    let mut page = solve("2026-12-23", "2026-12-23");
    page.press("copy-puzzle-result");
    assert_eq!(
        page.copied(),
        format!(
            "Battleship logic puzzle: 2026-12-23 · 8×8 · Medium\nTime: 0:00. With hints. Streak: 3 days.\n{SITE}#puzzle=2026-12-23"
        )
    );

    page.press("puzzles");
    // December 2026 begins on a Tuesday, so a day's number is its index.
    assert_eq!(
        attribute(&page.rows("days")[21], "day", "data-puzzle"),
        "solved"
    );
    page.press_with("show-daily", "hunt");
    let day = &page.rows("days")[21];
    assert_eq!(
        [
            attribute(day, "day", "data-puzzle"),
            attribute(day, "day", "data-other")
        ],
        ["new", "true"]
    );

    let title = |date: &str| {
        browser
            .open_on(&format!("#puzzle={date}"), "2026-12-27", "en")
            .text("puzzle-title")
    };
    assert_eq!(title("2026-12-21"), "2026-12-21 · 6×6 · Easy");
    assert_eq!(title("2027-06-01"), "2026-12-27 · 10×10 · Expert");
    let recipe = "2026-12-27".parse::<Source>().unwrap().recipe().unwrap();
    assert_eq!(recipe.1, 20_261_227);
}

#[test]
fn an_entered_puzzle_is_checked_and_then_gives_hints() {
    let mut page = open("#enter-puzzle");
    let refusal = |page: &mut Page, field: &str, typed: &str| {
        page.set(field, typed);
        page.press("submit-draft");
        page.message()
    };
    assert!(
        refusal(&mut page, "enter-rows", &"9 ".repeat(50_000))
            .starts_with("Type 10 numbers for the rows")
    );
    assert!(
        refusal(&mut page, "enter-rows", NEWSPAPER[0])
            .starts_with("Type 10 numbers for the columns")
    );
    assert_eq!(
        refusal(&mut page, "enter-cols", "0,999,0,2,2,3,1,3,2,2"),
        "Column B has fewer cells than its number."
    );
    assert!(
        refusal(&mut page, "enter-cols", "１502231322")
            .starts_with("The rows add up to 20, the columns to 21")
    );
    assert!(refusal(&mut page, "enter-ships", "4 9").starts_with("Type the lengths"));
    page.set("enter-ships", "4332221111");
    assert!(refusal(&mut page, "enter-cols", NEWSPAPER[1]).contains("has more than one solution"));

    page.go_to("#enter-puzzle");
    page.tap("A1");
    page.press("submit-draft");
    assert!(page.message().contains("has no solution") && page.shows("puzzle-form"));
    page.tap("A1 J7");
    page.set("enter-piece", "water");
    page.tap("F1");
    page.reload();
    page.press("submit-draft");
    assert_eq!(page.message(), "This puzzle has exactly one solution.");
    assert_eq!(
        page.fragment(),
        "#puzzle=2433241100-0502231322-05w69s-4332221111"
    );

    while page
        .rows("puzzle-choices")
        .first()
        .is_none_or(|first| text(first, "") != "Case 1")
    {
        page.press("hint");
    }
    let first_chain = page.rows("puzzle-chain");
    page.press_with("show-choice", "1");
    assert_ne!(page.rows("puzzle-chain"), first_chain);
}

#[test]
fn any_solution_counts_where_there_are_several() {
    for ships in ["A1 B1 C3", "B1 C1 A3"] {
        let mut page = open("#puzzle=20100-11100-21");
        page.put_ships(&ships[..5]);
        page.press("check");
        assert_eq!(page.message(), "No mistakes so far.");
        page.put_ships(&ships[6..]);
        assert_eq!(page.phase(), "over");
    }
    open("#puzzle=20100-11100-21").solve_by_hints();
    let mut page = open("#puzzle=20100-11100-00t-21");
    page.press("hint");
    assert!(page.message().contains("has no solution"));
}

#[test]
fn an_import_brings_a_puzzle_in_and_replaces_no_other_marks() {
    let mut there = open(SMALL);
    there.tap("B2 C2");
    there.press("undo");
    let begun = there.export();

    let mut here = open("");
    here.import(&begun);
    assert!(here.message().contains("Loaded 1 logic puzzle."));
    here.go_to("#puzzle");
    here.press("redo");
    assert_eq!(here.grid()[1], ".~~...");

    let mut other = open(SMALL);
    other.tap("F2");
    other.import(&begun);
    assert!(
        other
            .message()
            .contains("The marks that you made here were kept")
    );
    other.go_to(SMALL);
    assert_eq!(other.grid()[1], ".....~");

    here.put_ships(SHIPS_TO_FIND);
    other.import(&here.export());
    other.import(&begun);
    other.go_to(SMALL);
    assert_eq!(other.phase(), "over");
}

#[test]
fn two_tabs_share_one_puzzle_and_a_ticking_clock_refuses_no_move() {
    let mut first = open(SMALL);
    first.tap("A2");
    let mut second = first.browser.open(SMALL);
    first.tick(3);
    second.tap("B2");
    assert_eq!(second.grid()[1], "~~....");
    first.tap("C2");
    assert_eq!(first.grid()[1], "~~....");
    assert!(first.message().contains("another tab"));
}

#[test]
fn a_worker_that_fails_is_shown_with_another_try() {
    let mut page = open("");
    page.worker_busy = true;
    page.go_to("#puzzle=6-easy-1");
    assert_eq!(
        (page.message().as_str(), page.phase_if_any().as_str()),
        ("Making the puzzle…", "")
    );
    page.end_job(Failure::NotLoaded);
    page.free_worker();
    assert!(
        page.app
            .screen()
            .bindings
            .find(Id::Puzzle, Property::Shown)
            .is_none()
    );
    page.press("retry");
    assert_eq!(page.phase(), "playing");
}

#[test]
fn a_damaged_puzzle_is_refused_with_its_field() {
    let mut page = open(SMALL);
    page.tap("B2");
    let items = page.browser.items();
    let (_, stored) = items
        .iter()
        .find(|(key, _)| key.contains(".puzzle."))
        .unwrap();
    for (field, value) in [
        ("source", json!("9-easy-1")),
        ("puzzle", json!("20100-11100-21")),
        ("moves", json!("00w.")),
        ("moves", json!("66w.")),
        ("moves", json!(".".repeat(501))),
        ("undone", json!(2)),
        ("milliseconds", json!(u64::MAX)),
        ("solved", json!("2026-12-25")),
    ] {
        let mut document: Value = serde_json::from_str(stored).unwrap();
        document[field] = value;
        assert_eq!(
            PuzzleGame::from_json(&document.to_string()),
            Err(Unreadable::damaged(field))
        );
    }
}

#[test]
fn the_lesson_says_to_tap_again_while_a_ship_cell_is_still_water() {
    let mut page = open("#puzzle=lesson");
    for row in [1, 5] {
        for col in 0..6 {
            let cell = Cell::new(row, col);
            if page.cells(BoardName::Puzzle, "unknown").contains(&cell) {
                page.click(BoardName::Puzzle, cell);
            }
        }
    }
    page.click(BoardName::Puzzle, Cell::new(0, 1));
    assert!(
        page.message().starts_with("That made water."),
        "{}",
        page.message()
    );
    page.click(BoardName::Puzzle, Cell::new(0, 1));
    assert!(
        page.message().starts_with("Column B now has"),
        "{}",
        page.message()
    );
}
