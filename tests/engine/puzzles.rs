//! The logic puzzle: the counter against plain enumeration, the solver against both, and the generator's promises.

use battleship::encoding::sha256;
use battleship::engine::puzzle::{
    ConflictKind, Given, Grade, Hint, MalformedPuzzle, Marks, Piece, Puzzle, PuzzleError, Size,
    Step, Subject, Technique, Verdict, count_solutions, examine, example, explain, find_mistakes,
    hint, make,
};
use battleship::model::{Cell, CellSet, Direction, Place};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use strum::VariantArray;

fn short_or_full(short: u32, full: u32) -> u32 {
    if std::env::var_os("BATTLESHIP_FULL").is_some() {
        full
    } else {
        short
    }
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) <= 1 && one.col.abs_diff(other.col) <= 1
}

fn shape(place: Place, cell: Cell) -> Piece {
    let is_across = place.direction() == Direction::Across;
    match (cell == place.start(), cell == place.end()) {
        (true, true) => Piece::Single,
        (false, false) => Piece::Middle,
        (true, false) if is_across => Piece::Left,
        (true, false) => Piece::Top,
        (false, true) if is_across => Piece::Right,
        (false, true) => Piece::Bottom,
    }
}

fn piece_at(ships: &[Place], cell: Cell) -> Piece {
    let ship = ships.iter().find(|ship| ship.cells().contains(cell));
    ship.map_or(Piece::Water, |&ship| shape(ship, cell))
}

/// Returns every place on the board that touches none of these ships.
fn free_places(board: CellSet, length: u8, ships: &[Place]) -> Vec<Place> {
    let mut places = Vec::new();
    for start in board.iter() {
        for direction in [Direction::Across, Direction::Down] {
            let place = Place::new(start, length, direction);
            let touches = |ship: &Place| {
                ship.iter()
                    .any(|cell| place.iter().any(|own| touch(cell, own)))
            };
            if board.contains(place.end())
                && places.last() != Some(&place)
                && !ships.iter().any(touches)
            {
                places.push(place);
            }
        }
    }
    places
}

fn picture(ships: &[Place]) -> CellSet {
    ships.iter().flat_map(|ship| ship.iter()).collect()
}

/// The slow, obvious twin of the counter. It lays each ship everywhere, and keeps the pictures that solve the puzzle.
fn enumerate(puzzle: &Puzzle, ships: &mut Vec<Place>, found: &mut Vec<CellSet>) {
    let cells = picture(ships);
    let excess = |line| (cells & puzzle.cells(line)).len() as i32 - i32::from(puzzle.count(line));
    if puzzle.lines().any(|line| excess(line) > 0) {
        return;
    }
    let Some(&length) = puzzle.ships().get(ships.len()) else {
        let shows_given = puzzle
            .given()
            .iter()
            .all(|given| piece_at(ships, given.cell) == given.piece);
        if shows_given && puzzle.lines().all(|line| excess(line) == 0) {
            found.push(cells);
        }
        return;
    };
    for place in free_places(puzzle.board(), length, ships) {
        if ships
            .last()
            .is_none_or(|last| last.length() != length || last.start() < place.start())
        {
            ships.push(place);
            enumerate(puzzle, ships, found);
            ships.pop();
        }
    }
}

fn all_solutions(puzzle: &Puzzle) -> Vec<CellSet> {
    let mut found = Vec::new();
    enumerate(puzzle, &mut Vec::new(), &mut found);
    found
}

/// Returns a small puzzle of any shape, which may have several solutions. One in four has a given cell that may be false.
fn random_puzzle(random: &mut Xoshiro256PlusPlus) -> Puzzle {
    let mut rows = vec![0; random.random_range(5..=7)];
    let mut cols = vec![0; random.random_range(5..=8)];
    let board = Puzzle::new(rows.clone(), cols.clone(), vec![1], Vec::new())
        .unwrap()
        .board();
    let mut ships = Vec::new();
    for longest in [5, 3, 3, 2, 2, 1] {
        let places = free_places(board, random.random_range(1..=longest), &ships);
        if !places.is_empty() {
            ships.push(places[random.random_range(0..places.len())]);
        }
    }
    for cell in picture(&ships).iter() {
        rows[usize::from(cell.row)] += 1;
        cols[usize::from(cell.col)] += 1;
    }
    let mut given = Vec::new();
    for cell in board.iter() {
        if random.random_ratio(1, 30) {
            let piece = piece_at(&ships, cell);
            given.push(Given { cell, piece });
        }
    }
    if let Some(first) = given.first_mut()
        && random.random_ratio(1, 4)
    {
        first.piece = Piece::VARIANTS[random.random_range(0..Piece::VARIANTS.len())];
    }
    let lengths = ships.iter().map(|ship| ship.length()).collect();
    Puzzle::new(rows, cols, lengths, given).unwrap()
}

/// Checks that each step settles only open cells, and holds in every one of the solutions. Returns the final marks.
#[track_caller]
fn follow(puzzle: &Puzzle, steps: &[Step], solutions: &[CellSet]) -> Marks {
    let mut marks = puzzle.given_marks();
    for step in steps {
        let cells = step.proves.cells();
        assert!(
            !cells.is_empty() && cells.is_subset(puzzle.board() - marks.cells()),
            "{puzzle}: {step:?}"
        );
        for &solution in solutions {
            assert!(
                step.proves.mistakes(solution).is_empty(),
                "{puzzle}: {step:?}"
            );
        }
        check_cases(puzzle, marks, step);
        marks = marks.with(step.proves);
    }
    marks
}

/// Checks that each chain of a what-if settles only open cells, and ends in the conflict that it names.
#[track_caller]
fn check_cases(puzzle: &Puzzle, before: Marks, step: &Step) {
    assert_eq!(step.cases.is_empty(), step.technique != Technique::WhatIf);
    for case in &step.cases {
        let mut marks = before.with(Marks {
            water: step.proves.ship,
            ship: step.proves.water,
        });
        for link in &case.chain {
            assert!(
                !link.proves.cells().intersects(marks.cells()),
                "{puzzle}: {case:?}"
            );
            marks = marks.with(link.proves);
        }
        let in_line = |cells: CellSet, line| (cells & puzzle.cells(line)).len() as u8;
        let is_true = match (case.conflict.kind, case.conflict.subject) {
            (ConflictKind::TooMany, Subject::Line(line)) => {
                in_line(marks.ship, line) > puzzle.count(line)
            }
            (ConflictKind::TooFew, Subject::Line(line)) => {
                in_line(puzzle.board() - marks.water, line) < puzzle.count(line)
            }
            (ConflictKind::Touching | ConflictKind::SpoiltPiece, _) => {
                case.conflict.cells.is_subset(puzzle.clashing_cells(marks))
            }
            (ConflictKind::ExtraShip | ConflictKind::NoShip, _) => {
                case.conflict.cells.is_subset(marks.ship)
            }
            _ => true,
        };
        assert!(is_true, "{puzzle}: {case:?}");
    }
}

#[test]
fn the_counter_and_the_solver_agree_with_plain_enumeration() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut by_solutions = [0; 3];
    for _ in 0..short_or_full(200, 5_000) {
        let puzzle = random_puzzle(&mut random);
        let solutions = all_solutions(&puzzle);
        by_solutions[solutions.len().min(2)] += 1;
        assert_eq!(
            count_solutions(&puzzle, u32::MAX),
            Ok(solutions.len() as u32),
            "{puzzle}"
        );
        assert_eq!(
            count_solutions(&puzzle, 2),
            Ok(solutions.len().min(2) as u32),
            "{puzzle}"
        );
        assert!(
            solutions
                .iter()
                .all(|&solution| puzzle.is_solved_by(solution)),
            "{puzzle}"
        );
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let verdict = [
            Err(PuzzleError::Contradiction),
            Ok(Verdict::Unique),
            Ok(Verdict::Several),
        ];
        assert_eq!(
            examine(&puzzle),
            verdict[solutions.len().min(2)],
            "{puzzle}"
        );
        match explain(&puzzle) {
            Ok(explanation) => {
                follow(&puzzle, &explanation.steps, &solutions);
                assert_eq!(
                    explanation.grade.is_some(),
                    solutions.len() == 1,
                    "{puzzle}"
                );
            }
            Err(error) => assert_eq!(
                (error, solutions.len()),
                (PuzzleError::Contradiction, 0),
                "{puzzle}"
            ),
        }
    }
    assert!(
        by_solutions.iter().all(|&count| count >= 5),
        "{by_solutions:?}"
    );
}

#[test]
fn hints_alone_finish_any_puzzle_from_any_correct_marks() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut choices = 0;
    for _ in 0..short_or_full(40, 1_000) {
        let puzzle = random_puzzle(&mut random);
        let mut solutions = all_solutions(&puzzle);
        let Some(&first) = solutions.first() else {
            assert_eq!(
                hint(&puzzle, Marks::default()),
                Err(PuzzleError::Contradiction)
            );
            continue;
        };
        let some: CellSet = puzzle
            .board()
            .iter()
            .filter(|_| random.random_ratio(1, 12))
            .collect();
        let mut marks = puzzle.given_marks().with(Marks {
            water: some - first,
            ship: some & first,
        });
        while !puzzle.is_solved_by(marks.ship) {
            solutions.retain(|&solution| marks.mistakes(solution).is_empty());
            let next = match hint(&puzzle, marks).unwrap() {
                Hint::Step(step) => {
                    assert!(
                        solutions
                            .iter()
                            .all(|&solution| step.proves.mistakes(solution).is_empty()),
                        "{puzzle}"
                    );
                    step.proves
                }
                Hint::Choice(choice) if solutions.len() > 1 => {
                    choices += 1;
                    choice
                }
                other => panic!("{puzzle}: {other:?}"),
            };
            assert!(
                !next.cells().is_empty() && !next.cells().intersects(marks.cells()),
                "{puzzle}"
            );
            marks = marks.with(next);
        }
    }
    assert!(choices > 0);
}

#[test]
fn a_hint_points_out_exactly_the_wrong_marks_first() {
    let puzzle = make(Size::Six, Grade::Hard, 3);
    let solution = all_solutions(&puzzle)[0];
    let open = puzzle.board() - puzzle.given_marks().cells();
    let wrong = Marks {
        water: (open & solution).first().unwrap().into(),
        ship: (open - solution).first().unwrap().into(),
    };
    let marks = Marks::water(open - solution).with(wrong);
    assert_eq!(hint(&puzzle, marks), Ok(Hint::Mistakes(wrong.cells())));
    assert_eq!(
        find_mistakes(&puzzle, Marks::water(open - solution)),
        Ok(CellSet::EMPTY)
    );
}

#[test]
fn every_generated_puzzle_has_one_solution_and_needs_its_grade() {
    for &size in Size::VARIANTS {
        for &grade in Grade::VARIANTS {
            for seed in 0..short_or_full(4, 200) {
                let puzzle = make(size, grade, u32::MAX - seed);
                let explanation = explain(&puzzle).unwrap();
                assert_eq!(explanation.grade, Some(grade), "{puzzle}");
                assert_eq!(count_solutions(&puzzle, 2), Ok(1), "{puzzle}");
                assert!(
                    puzzle.is_solved_by(follow(&puzzle, &explanation.steps, &[]).ship),
                    "{puzzle}"
                );
                assert!(
                    puzzle.given().len() <= usize::from(size.side()) - 2,
                    "{puzzle}"
                );
                assert!(
                    explanation.steps.iter().all(|step| step.cases.len() <= 1),
                    "{puzzle}"
                );
            }
        }
    }
}

/// Links and daily puzzles name a puzzle by its seed, so these values may never change.
#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let mut all = String::new();
    for &size in Size::VARIANTS {
        for &grade in Grade::VARIANTS {
            for seed in 0..12 {
                all += &format!("{}\n", make(size, grade, seed));
            }
        }
    }
    let one = make(Size::Eight, Grade::Medium, 1234).to_string();
    assert_eq!(
        [one.as_str(), &sha256(&all)[..16]],
        [
            "41242232-41505023-00l34b57b62m-4332221111",
            "f693f8241dd512aa"
        ]
    );
}

fn published() -> Vec<(Puzzle, CellSet, u32)> {
    let file: Value = serde_json::from_str(include_str!("../cases/puzzles.json")).unwrap();
    let numbers = |list: &Value| serde_json::from_value::<Vec<u8>>(list.clone()).unwrap();
    let read_case = |case: &Value| {
        let set = &case["puzzle"];
        let given = set["given"].as_array().unwrap().iter().map(|given| Given {
            cell: Cell::new(numbers(&given["cell"])[0], numbers(&given["cell"])[1]),
            piece: given["is"].as_str().unwrap().parse().unwrap(),
        });
        let puzzle = Puzzle::new(
            numbers(&set["rows"]),
            numbers(&set["cols"]),
            numbers(&set["ships"]),
            given.collect(),
        )
        .unwrap();
        let is_ship = |cell: &Cell| {
            case["solution"][usize::from(cell.row)]
                .as_str()
                .unwrap()
                .as_bytes()[usize::from(cell.col)]
                == b'#'
        };
        let solution = puzzle.board().iter().filter(is_ship).collect();
        (
            puzzle,
            solution,
            case["withoutGiven"].as_u64().unwrap() as u32,
        )
    };
    file["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(read_case)
        .collect()
}

#[test]
fn published_hard_boards_are_counted_and_solved() {
    let mut has_cases = false;
    for (puzzle, solution, without_given) in
        published().into_iter().take(short_or_full(3, 8) as usize)
    {
        let bare = Puzzle::new(
            puzzle.rows().into(),
            puzzle.cols().into(),
            puzzle.ships().into(),
            Vec::new(),
        );
        assert_eq!(count_solutions(&bare.unwrap(), u32::MAX), Ok(without_given));
        let explanation = explain(&puzzle).unwrap();
        assert_eq!(
            follow(&puzzle, &explanation.steps, &[solution]).ship,
            solution,
            "{puzzle}"
        );
        has_cases |= explanation.steps.iter().any(|step| step.cases.len() > 1);
    }
    assert!(has_cases);
}

#[test]
fn every_technique_has_an_example_in_which_it_is_the_hint() {
    for &technique in Technique::VARIANTS
        .iter()
        .filter(|&&technique| technique != Technique::Case)
    {
        let example = example(technique).unwrap();
        assert_eq!(example.step.technique, technique);
        assert_eq!(
            hint(&example.puzzle, example.marks),
            Ok(Hint::Step(example.step))
        );
    }
}

#[test]
fn only_the_right_ships_solve_a_puzzle() {
    let cells = |list: &[(u8, u8)]| list.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    let solves = |text: &str, ships| text.parse::<Puzzle>().unwrap().is_solved_by(ships);
    let two_and_one = cells(&[(0, 0), (0, 1), (2, 2)]);
    assert!(solves("20100-11100-21", two_and_one));
    assert!(solves("20100-11100-00l-21", two_and_one));
    assert!(!solves("20100-11100-00t-21", two_and_one));
    assert!(!solves("20100-11100-22w-21", two_and_one));
    assert!(!solves("20100-11100-111", two_and_one));
    assert!(!solves("21000-11100-21", cells(&[(0, 0), (0, 1), (1, 2)])));
}

#[test]
fn a_malformed_text_is_refused() {
    for (text, error) in [
        ("", MalformedPuzzle::Text),
        ("20100-11100-00x-21", MalformedPuzzle::Text),
        ("20100-11100-0é-21", MalformedPuzzle::Text),
        ("2010-11100-21", MalformedPuzzle::Size),
        ("20100-1110000000000000-21", MalformedPuzzle::Size),
        ("20100-11100-", MalformedPuzzle::Ships),
        ("20100-11100-90", MalformedPuzzle::Ships),
        (
            "20100-11100-05w-21",
            MalformedPuzzle::Given(Cell::new(0, 5)),
        ),
        (
            "20100-11100-00w00l-21",
            MalformedPuzzle::Given(Cell::new(0, 0)),
        ),
    ] {
        assert_eq!(text.parse::<Puzzle>(), Err(error), "{text}");
    }
    assert!(matches!(
        "60000-11111-5".parse::<Puzzle>(),
        Err(MalformedPuzzle::Count(_))
    ));
}
