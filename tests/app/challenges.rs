use battleship::app::{Effect, Sound};

use crate::page::{Page, SITE, open, playing, text};

fn sink(page: &mut Page, misses: usize) {
    (0..misses).for_each(|_| page.shoot(page.empty_water()));
    page.win();
}

/// From a sender who missed so many times.
pub fn challenge_link(rules: &str, misses: usize, hinted: bool) -> String {
    let mut sender = playing(&format!("rules={rules}&opponent=none"));
    if hinted {
        sender.press("hint");
    }
    sink(&mut sender, misses);
    sender.press("copy-challenge");
    sender.copied()[SITE.len()..].to_string()
}

#[test]
fn a_challenge_is_won_drawn_or_lost_against_its_sender() {
    let link = challenge_link("mini", 2, false);
    for (misses, heading, result, line) in [
        (1, "Victory", "won", "Won · 10 shots · 11 to beat"),
        (2, "Draw", "drawn", "Draw · 11 shots · 11 to beat"),
        (3, "Defeat", "lost", "Lost · 12 shots · 11 to beat"),
    ] {
        let mut page = open(&link);
        sink(&mut page, misses);
        assert_eq!(
            [page.text("outcome"), page.body("data-result")],
            [heading, result]
        );
        assert_eq!(page.text("standing"), "Your friend needed 11 shots.");
        assert_eq!(
            page.effects.contains(&Effect::Sound(Sound::Win)),
            result == "won"
        );
        page.press("record");
        assert_eq!(text(&page.rows("results")[0], "details"), line);
    }
}

#[test]
fn a_challengers_help_is_told() {
    let mut page = open(&challenge_link("mini", 0, true));
    assert!(page.message().contains("They used Hint or Chances"));
    page.win();
    page.reload();
    assert!(
        page.text("standing")
            .ends_with("They used Hint or Chances.")
    );
}

#[test]
fn a_finished_challenge_opens_on_its_result_for_good() {
    let link = challenge_link("mini", 2, false);
    let mut page = open(&link);
    sink(&mut page, 5);
    page.press("rematch");
    let page = page.browser.open(&link);
    assert_eq!(
        (
            page.text("outcome").as_str(),
            page.rows("log").len(),
            page.browser.results()
        ),
        ("Defeat", 14, 1)
    );
}
