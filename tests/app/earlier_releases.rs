//! What releases 1 and 2 stored, exported and shared opens whole. Those releases wrote the files, which are never edited.

use std::collections::BTreeMap;
use std::fs;

use battleship::app::saved::{Storage, share};
use battleship::protocol::Message;
use serde_json::{Value, json};

use crate::page::{Browser, Page, open, text};
use crate::pair::Pair;
use crate::transport::Relay;

fn case(release: u32, name: &str) -> Value {
    let path = format!("tests/cases/release-{release}/{name}.json");
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

/// Returns the release and the name of every snapshot of a browser's storage.
fn snapshots() -> Vec<(u32, String)> {
    let mut snapshots = Vec::new();
    for release in [1, 2] {
        for file in fs::read_dir(format!("tests/cases/release-{release}")).unwrap() {
            let name = file
                .unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .to_string();
            if name != "export" && name != "links" {
                snapshots.push((release, name));
            }
        }
    }
    assert!(snapshots.len() > 20);
    snapshots
}

fn browser_with(release: u32, name: &str) -> Browser {
    let browser = Browser::default();
    browser.0.borrow_mut().items =
        serde_json::from_value(case(release, name)["storage"].take()).unwrap();
    browser
}

fn keys_of_release_1(browser: &Browser) -> Vec<String> {
    let is_current =
        |key: &String| key.starts_with("battleship.data.") && key != "battleship.data.inherited";
    browser
        .keys()
        .into_iter()
        .filter(|key| !is_current(key) && key != "battleship.reserve")
        .collect()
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
        field == "version"
            || new.get(field).map_or(default(value), |new| {
                new == value || (value.is_object() && carries(new, value))
            })
    };
    old.as_object().unwrap().iter().all(kept)
}

#[test]
fn each_snapshot_shows_what_its_release_showed() {
    for (release, name) in snapshots() {
        let shown = &case(release, &name)["shown"];
        let mut page = browser_with(release, &name).open(shown["fragment"].as_str().unwrap());
        for _ in 0..2 {
            page.press_if_offered(&["continue"]);
            assert_eq!(json!(page.phase()), shown["phase"], "{release} {name}");
            assert_eq!(boards(&page), shown["boards"], "{release} {name}");
            let title: String = shown["title"].as_str().unwrap().chars().take(4).collect();
            assert!(page.text("matchup").starts_with(&title), "{release} {name}");
            assert!(!page.shows("warning"), "{release} {name}");
            page.reload();
        }
    }
}

#[test]
fn every_field_of_every_document_reaches_an_export() {
    for (release, name) in snapshots() {
        let browser = browser_with(release, &name);
        let before = browser.items();
        let mut page = browser.open("");
        page.press_if_offered(&["continue"]);
        let file: Value = serde_json::from_str(&page.export()).unwrap();
        let lists = ["games", "results"]
            .into_iter()
            .flat_map(|list| file[list].as_array().unwrap());
        let exported: Vec<&Value> = lists.chain([&file["settings"], &file["advisor"]]).collect();
        for (key, text) in &before {
            let is_copy = release == 2 && !key.contains(".data.") && !key.contains(".result.");
            if is_copy
                || ["reserve", "current", "inherited"]
                    .iter()
                    .any(|name| key.ends_with(name))
            {
                continue;
            }
            let mut old: Value = serde_json::from_str(text).unwrap();
            let id = old["id"].as_str().unwrap_or_default();
            if key.contains(".game.")
                && before.contains_key(&format!("battleship.data.result.{id}"))
            {
                // A finished game is exported as its result, which is checked in its own turn.
                continue;
            }
            if old["setup"]["opponent"] == "friend" {
                // Two people never used it.
                old.as_object_mut().unwrap().remove("aimSeed");
            }
            if key == "battleship.advisor" {
                // The Destroyer was a guess, and guesses are no longer stored.
                old["shots"] = json!(old["shots"].as_str().unwrap().replace("s4", "s"));
            }
            assert!(
                exported.iter().any(|new| carries(new, &old)),
                "{release} {name}: {key}"
            );
        }
    }
}

#[test]
fn their_links_open() {
    for (release, name, title) in [
        (1, "review", "Ten ships · Hard"),
        (1, "soloReview", "Mini · Solo"),
        (1, "challenge", "Mini · Challenge"),
        (1, "rules", "6×8"),
        (2, "review", "Classic · Hard"),
        (2, "version2Review", "10×10"),
        (2, "onlineReview", "Mini · A friend far away"),
        (2, "challenge", "Mini · Challenge"),
        (2, "helpedChallenge", "Mini · Challenge"),
        (2, "rules", "6×8"),
        (2, "invitation", "Mini · Ann"),
    ] {
        let page = open(case(release, "links")[name].as_str().unwrap());
        assert!(
            page.text("matchup").starts_with(title),
            "{release} {name}: {}",
            page.text("matchup")
        );
    }
}

#[test]
fn a_move_that_release_2_sent_as_a_link_is_read_by_the_real_cipher() {
    let link = case(2, "links")["move"]
        .as_str()
        .unwrap()
        .replace("#move=", "");
    let host = browser_with(2, "online-by-links-host").open("").saved();
    let game = &host.online().unwrap().game;
    let message = battleship_nostr::decrypt_from_link(
        &game.invitation.secret,
        &share::read_move(&link).unwrap(),
    )
    .unwrap();
    assert!(
        game.clone()
            .receive(&message.from, &Message::read(&message.text).unwrap())
            .is_some()
    );
}

#[test]
fn an_online_game_of_release_2_is_played_to_its_end() {
    let [host, guest] = ["host", "guest"].map(|who| {
        let name = format!("online-playing-{who}");
        browser_with(2, &name).open(case(2, &name)["shown"]["fragment"].as_str().unwrap())
    });
    let mut pair = Pair {
        host,
        guest,
        relay: Relay::default(),
    };
    pair.exchange();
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
fn an_export_of_release_2_is_imported_whole() {
    let old = case(2, "export");
    let mut page = open("");
    page.import(&old.to_string());
    let new: Value = serde_json::from_str(&page.export()).unwrap();
    let results = old["results"].as_array().unwrap();
    let is_finished = |game: &&Value| results.iter().any(|result| result["id"] == game["id"]);
    let unfinished = old["games"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|game| !is_finished(game));
    for (list, document) in results
        .iter()
        .map(|result| ("results", result))
        .chain(unfinished.map(|game| ("games", game)))
    {
        assert!(
            new[list]
                .as_array()
                .unwrap()
                .iter()
                .any(|new| carries(new, document)),
            "{document}"
        );
    }
    assert!(carries(&new["advisor"], &old["advisor"]));
}

#[test]
fn a_challenge_half_played_in_release_1_resumes() {
    let page = browser_with(1, "mid-game").open(case(1, "links")["challenge"].as_str().unwrap());
    assert_eq!(page.rows("log").len(), 2);
}

#[test]
fn the_keys_of_release_1_are_moved_once() {
    for (release, name) in snapshots() {
        let browser = browser_with(release, &name);
        browser.open("#games");
        assert_eq!(keys_of_release_1(&browser), [""; 0], "{release} {name}");
    }
}

#[test]
fn a_game_of_release_1_that_was_given_up_under_release_2_stays_given_up() {
    let browser = browser_with(2, "upgraded");
    let games = || {
        browser
            .keys()
            .into_iter()
            .filter(|key| key.contains(".data.game."))
            .collect::<Vec<_>>()
    };
    let before = games();
    browser.open("");
    assert_eq!(games(), before);
}

#[test]
fn where_storage_takes_nothing_what_release_1_stored_is_shown_and_stays() {
    let browser = browser_with(1, "mid-game");
    let before = browser.items();
    browser.0.borrow_mut().blocked = true;
    let mut page = browser.open("");
    assert_eq!(boards(&page), case(1, "mid-game")["shown"]["boards"]);
    assert_eq!(
        page.record_lines().len(),
        before.keys().filter(|key| key.contains(".result.")).count()
    );
    assert_eq!(browser.items(), before);
}

#[test]
fn what_was_set_aside_is_taken_back_once_it_can_be_read() {
    let (earlier, browser) = (browser_with(1, "placing"), Browser::default());
    for (number, text) in earlier.items().values().enumerate() {
        browser.put(&format!("aside.{number}"), text);
    }
    let mut page = browser.open("");
    assert_eq!(boards(&page), case(1, "placing")["shown"]["boards"]);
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
