//! The presets `small` and `medium`, which earlier releases know only as custom rules.

use battleship::app::BoardName::Own;
use battleship::app::Effect;
use battleship::engine::coach::{ONE_SHOT, ReviewTotal, judge_hunt};
use battleship::model::{Cell, Fleet, Preset};
use serde_json::Value;

use crate::by_message::Friends;
use crate::hints::follow_hint;
use crate::page::{Browser, open, playing};
use crate::pair::{Pair, invitation, invite};
use crate::transport::Relay;

/// Each preset with its title, and its rules as release 2 writes and reads them.
const BOARDS: [(Preset, &str, &str); 2] = [
    (
        Preset::Small,
        "Small (8×8)",
        "8x8-4.3.3.3.2.2.2-apart-again-sunk",
    ),
    (
        Preset::Medium,
        "Medium (9×9)",
        "9x9-4.4.4.3.3.3.3.3-apart-again-sunk",
    ),
];

/// Returns a part of what release 2 wrote under these rules.
fn of_release_2(part: &str) -> Value {
    let mut file: Value =
        serde_json::from_str(include_str!("../cases/presets-as-custom-rules.json")).unwrap();
    file[part].take()
}

fn browser_of_release_2(part: &str) -> Browser {
    let browser = Browser::default();
    browser.0.borrow_mut().items = serde_json::from_value(of_release_2(part)).unwrap();
    browser
}

#[test]
fn both_spellings_open_the_same_game_and_it_is_saved_as_release_2_reads_it() {
    for (preset, title, spelled_out) in BOARDS {
        let pages =
            [preset.name(), spelled_out].map(|rules| open(&format!("?rules={rules}&seed=3")));
        assert_eq!(pages[0].saved_text(), pages[1].saved_text());
        assert!(pages[1].text("matchup").starts_with(title));
        let setup = format!(r#""rules":"{spelled_out}","opponent":"normal","first":"you""#);
        assert!(pages[0].saved_text().contains(&setup));
    }
}

#[test]
fn an_invitation_spells_the_rules_out_so_that_release_2_can_accept_it() {
    for (preset, _, spelled_out) in BOARDS {
        let link = invitation(&invite(preset.name(), "you"));
        assert_eq!(link.split('/').nth(1), Some(spelled_out));
    }
}

#[test]
fn an_online_game_that_release_2_began_is_played_to_its_end() {
    let link = of_release_2("invitation");
    let link = link.as_str().unwrap();
    assert!(open(link).text("matchup").starts_with("Small (8×8)"));

    let [host, guest] = ["host", "guest"].map(|who| browser_of_release_2(who).open(link));
    let mut pair = Pair {
        host,
        guest,
        relay: Relay::default(),
    };
    pair.exchange();
    assert_eq!(pair.host.rows("log").len(), 3);
    pair.play_out();
    assert_eq!(
        [
            pair.host.body("data-result"),
            pair.guest.body("data-result")
        ],
        ["won", "lost"]
    );
}

#[test]
fn the_result_the_last_fleet_and_the_admirals_memory_of_release_2_count_for_the_preset() {
    let mut page = browser_of_release_2("admiral").open("?rules=medium&opponent=admiral");
    page.press("last-fleet");
    assert!(page.shows("fleet-known"));
    page.win();
    page.press("record");
    assert_eq!(
        (page.rows("results").len(), page.rows("totals").len()),
        (2, 1)
    );
}

#[test]
fn a_frame_reports_the_rules_as_its_address_spelled_them() {
    for (preset, _, spelled_out) in BOARDS {
        for rules in [preset.name(), spelled_out] {
            let browser = Browser::default();
            browser.0.borrow_mut().framed = true;
            let mut page = browser.open(&format!("?rules={rules}&opponent=none"));
            page.win();
            let field = format!(r#""rules":"{rules}""#);
            let has_field = |effect: &Effect| matches!(effect, Effect::PostToParent(json) if json.contains(&field));
            assert!(page.effects.iter().any(has_field), "{rules}");
        }
    }
}

#[test]
fn a_fleet_is_placed_by_hand() {
    for (preset, ..) in BOARDS {
        let mut page = open(&format!("?rules={}&seed=1", preset.name()));
        page.press("clear");
        let fleet = Fleet::shuffled(&preset.rules(), 5).unwrap();
        for place in fleet.places() {
            page.click(Own, place.start());
            page.click(Own, place.end());
        }
        page.press("start");
        assert_eq!(page.phase(), "playing");
        let cells: Vec<Cell> = fleet.cells().iter().collect();
        assert_eq!(page.cells(Own, "ship"), cells);
    }
}

#[test]
fn hints_lead_to_the_end_and_the_review_scores_them_near_par() {
    for (preset, ..) in BOARDS {
        let mut page = playing(&format!("rules={}&opponent=none", preset.name()));
        while page.phase() == "playing" {
            follow_hint(&mut page);
        }
        assert_eq!(page.body("data-result"), "won");
        let game = page.saved();
        let hunt = game.state.history().unwrap().volleys();
        let review = judge_hunt(&preset.rules(), hunt, 0..hunt.len()).unwrap();
        let total = ReviewTotal::of([&review]);
        assert!(
            (total.score - total.par).abs() < 3 * ONE_SHOT,
            "{preset:?}: {total:?}"
        );
        page.press("review");
        assert!(page.shows("review") && !page.shows("retry"));
    }
}

#[test]
fn a_game_by_message_is_played_to_its_end() {
    for (preset, ..) in BOARDS {
        let mut friends = Friends::new(preset.name(), "you");
        friends.play(1, 4);
        assert_eq!(friends.host.body("data-result"), "won");
    }
}

#[test]
fn an_online_game_is_played_to_its_end() {
    let mut pair = Pair::playing("medium");
    pair.play_out();
    assert_eq!(pair.guest.body("data-result"), "lost");
}

#[test]
fn custom_rules_start_from_the_preset_that_was_just_chosen_and_then_stay() {
    let mut page = open("");
    page.press("new-game");
    page.set("new-rules", "small");
    page.set("new-rules", "custom");
    assert_eq!(
        [page.value("new-rows"), page.value("new-ships")],
        ["8", "4 3 3 3 2 2 2"]
    );
    page.set("new-rules", "mini");
    page.set("new-rules", "custom");
    assert_eq!(page.value("new-rows"), "8");
}
