//! A simulated beginner, who starts by firing at random and then takes the Record's advice, one lesson at a time.
//!
//! `BATTLESHIP_FULL=1 cargo test --test app beginner -- --nocapture` prints the table of docs/scoring.md.

use battleship::engine::coach::Mistake;
use battleship::model::{Cell, CellSet, Intel, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::page::{Browser, Page, attribute, text};
use crate::review::figures;

/// The order in which the beginner applies the lessons that they know.
const PRIORITIES: [Mistake; 6] = [
    Mistake::Unfinished,
    Mistake::OffLine,
    Mistake::Impossible,
    Mistake::LongOdds,
    Mistake::Crowding,
    Mistake::Cramped,
];

pub struct Beginner {
    pub lessons: Vec<Mistake>,
    random: Xoshiro256PlusPlus,
}

impl Beginner {
    pub fn new(lessons: &[Mistake], seed: u64) -> Beginner {
        Beginner {
            lessons: lessons.to_vec(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Plays a game from a link with these parameters to its end.
    pub fn play(&mut self, browser: &Browser, parameters: &str) -> Page {
        let mut page = browser.open(&format!("?pace=instant&first=you&{parameters}"));
        page.press_if_offered(&["start"]);
        while page.phase() == "playing" {
            let intel = page.saved().state.game().unwrap().intel(Side::First);
            page.shoot(self.choose(&intel));
        }
        page.elapse();
        page
    }

    /// Chooses at random among the cells that the lessons leave.
    fn choose(&mut self, intel: &Intel) -> Cell {
        let mut cells = intel.unfired() - intel.clear();
        for lesson in PRIORITIES
            .into_iter()
            .filter(|lesson| self.lessons.contains(lesson))
        {
            let by_lesson = lesson.cells(intel, CellSet::EMPTY);
            let allowed = match lesson {
                Mistake::LongOdds | Mistake::Cramped => cells & by_lesson.keeping,
                _ => cells - by_lesson.breaking,
            };
            if !allowed.is_empty() {
                cells = allowed;
            }
        }
        cells
            .iter()
            .nth(self.random.random_range(0..cells.len()))
            .unwrap()
    }
}

#[test]
fn the_trend_falls_with_each_lesson_and_no_lesson_is_given_twice() {
    let is_full = std::env::var_os("BATTLESHIP_FULL").is_some();
    let (rules, most_lessons) = if is_full {
        ("classic", 6)
    } else {
        ("6x6-4.3-touch-single-sunk", 1)
    };
    let browser = Browser::default();
    let mut beginner = Beginner::new(&[], 1);
    let mut trend = Vec::new();
    loop {
        let mut wins = 0;
        for _ in 0..10 {
            let page = beginner.play(&browser, &format!("rules={rules}&opponent=normal"));
            wins += usize::from(page.body("data-result") == "won");
        }
        let mut page = browser.open("#record");
        page.elapse();
        let said = page.text("trend-text");
        trend.push(figures(&said)[1]);
        println!(
            "{:?}: won {wins} of 10. {said} {}",
            beginner.lessons.last(),
            page.text("habit-text")
        );

        if let Some(&learned) = beginner.lessons.last() {
            let rows = page.rows("habit-list");
            let row = rows
                .iter()
                .find(|row| attribute(row, "open", "value") == learned.as_ref());
            let cost = text(row.unwrap(), "details");
            assert!(figures(&cost)[0] == 0, "{learned:?}: {cost}");
        }
        if !page.shows("habit") {
            break;
        }
        let advised = attribute(&page.app.screen().bindings, "habit-practise", "value")
            .parse()
            .unwrap();
        assert!(!beginner.lessons.contains(&advised), "{advised:?} again");
        if beginner.lessons.len() == most_lessons {
            break;
        }
        beginner.lessons.push(advised);
    }
    assert_eq!(beginner.lessons[0], Mistake::Unfinished);
    assert!(trend.windows(2).all(|pair| pair[1] < pair[0]), "{trend:?}");
}
