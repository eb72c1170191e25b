//! What release 1 stored opens whole, and its tabs do no harm. The files were written by that release, and are never edited.

use std::collections::BTreeMap;
use std::fs;

use battleship::app::BoardName::Target;
use battleship::app::Event;
use battleship::app::saved::Storage;
use serde_json::{Value, json};

use crate::page::{Browser, Page, open, text};

const SNAPSHOTS: [&str; 5] = ["placing", "mid-game", "two-people", "daily", "advisor"];

fn case(name: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(format!("tests/cases/release-1/{name}.json")).unwrap())
        .unwrap()
}

fn browser_with(name: &str) -> Browser {
    let browser = Browser::default();
    browser.0.borrow_mut().items = serde_json::from_value(case(name)["storage"].take()).unwrap();
    browser
}

/// In the form in which the snapshots note what release 1 showed.
fn boards(page: &Page) -> Value {
    let mut boards = BTreeMap::new();
    for board in page.app.screen().boards {
        let states: Vec<&str> = board.cells.iter().map(|cell| cell.state.as_ref()).collect();
        boards.insert(
            board.name.as_ref().to_string(),
            states
                .chunks(board.col_labels.len())
                .map(|row| row.join(" "))
                .collect::<Vec<_>>(),
        );
    }
    json!(boards)
}

/// Whether the new document says all that the old one did. A field that is left out has its default.
fn carries(new: &Value, old: &Value) -> bool {
    let default = |value: &Value| [json!(null), json!(false), json!(["", ""])].contains(value);
    let kept = |(field, value): (&String, &Value)| {
        field == "version" || new.get(field).map_or(default(value), |new| new == value)
    };
    old.as_object().unwrap().iter().all(kept)
}

#[test]
fn each_snapshot_shows_what_release_1_showed() {
    for name in SNAPSHOTS {
        let shown = &case(name)["shown"];
        let mut page = browser_with(name).open(shown["fragment"].as_str().unwrap());
        for _ in 0..2 {
            page.press("continue");
            assert_eq!(
                (json!(page.phase()), boards(&page)),
                (shown["phase"].clone(), shown["boards"].clone()),
                "{name}"
            );
            assert!(
                page.text("matchup")
                    .starts_with(&shown["title"].as_str().unwrap()[..4])
                    && !page.shows("warning")
            );
            page.reload();
        }
    }
}

#[test]
fn every_field_of_every_document_reaches_an_export() {
    for name in SNAPSHOTS {
        let browser = browser_with(name);
        let before = browser.items();
        let file: Value = serde_json::from_str(&browser.open("").export()).unwrap();
        let lists = ["games", "results"]
            .into_iter()
            .flat_map(|list| file[list].as_array().unwrap());
        let exported: Vec<&Value> = lists.chain([&file["settings"], &file["advisor"]]).collect();
        for (key, text) in before.iter().filter(|(key, _)| !key.ends_with("reserve")) {
            let mut old: Value = serde_json::from_str(text).unwrap();
            if old["setup"]["opponent"] == "friend" {
                // Two people never used it.
                old.as_object_mut().unwrap().remove("aimSeed");
            }
            if let Some(Value::String(shots)) =
                old.get_mut("shots").filter(|_| key.ends_with("advisor"))
            {
                // The Destroyer was a guess, and guesses are no longer stored.
                *shots = shots.replace("s4", "s");
            }
            assert!(
                exported.iter().any(|new| carries(new, &old)),
                "{name}: {key}"
            );
        }
    }
}

#[test]
fn its_links_open() {
    let links = case("links");
    for (name, title) in [
        ("review", "Ten ships · Hard"),
        ("soloReview", "Mini · Solo"),
        ("challenge", "Mini · Challenge"),
        ("rules", "6×8"),
    ] {
        let page = open(links[name].as_str().unwrap());
        assert!(
            page.text("matchup").starts_with(title),
            "{name}: {}",
            page.message()
        );
    }
}

#[test]
fn a_challenge_half_played_in_release_1_resumes() {
    let page = browser_with("mid-game").open(case("links")["challenge"].as_str().unwrap());
    assert_eq!(page.rows("log").len(), 2);
}

#[test]
fn nothing_is_stored_where_a_tab_of_release_1_would_reach_it() {
    let browser = browser_with("mid-game");
    let before = browser.items();
    let mut page = browser.open("?rules=mini&opponent=none");
    page.win();
    page.press("advisor");
    page.send("advisor-answer", "miss");
    let mut theirs = browser.items();
    theirs.retain(|key, _| !key.starts_with("battleship.data."));
    assert_eq!(theirs, before);
}

#[test]
fn a_game_that_goes_on_in_a_tab_of_release_1_is_followed_and_a_stale_copy_is_not() {
    let browser = browser_with("daily");
    let (mut page, stale) = (browser.open("#daily"), browser.item("daily").unwrap());
    let write = |page: &mut Page, text: &str| {
        browser.put("daily", text);
        page.act(Event::StorageChanged(Some("battleship.daily".into())));
        page.rows("log").len()
    };
    assert_eq!(write(&mut page, &stale.replace(".00\"", ".00.99\"")), 4);
    page.shoot(page.cells(Target, "unknown")[0]);
    assert_eq!(write(&mut page, &stale), 5);
}

#[test]
fn what_was_set_aside_is_taken_back_once_it_can_be_read() {
    let (earlier, browser) = (browser_with("placing"), Browser::default());
    for (number, text) in earlier.items().values().enumerate() {
        browser.put(&format!("aside.{number}"), text);
    }
    let mut page = browser.open("");
    assert_eq!(boards(&page), case("placing")["shown"]["boards"]);
    page.press("record");
    assert_eq!(text(&page.rows("results")[0], "details"), "Won · 17 shots");
    let aside = browser
        .keys()
        .into_iter()
        .filter(|key| key.contains(".aside."));
    assert_eq!(
        aside
            .map(|key| browser.get(&key).unwrap())
            .collect::<Vec<_>>(),
        [earlier.item("reserve").unwrap()]
    );
}
