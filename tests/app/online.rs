//! A game with a friend on another device, as the two pages show it.

use battleship::app::BoardName::Target;
use battleship::app::screen::{ElementRef, Property};
use battleship::app::transport::{Delivery, LoadState, Transport, TransportEvent};
use battleship::app::{Effect, Event, Input, Sound};
use battleship::model::Cell;

use crate::my_games::listed;
use crate::page::{Page, SITE, open, playing, text};
use crate::pair::{Pair, TINY, browser, fleet, invitation, invite, shared, water};
use crate::transport::Relay;

#[test]
fn nothing_is_fetched_until_such_a_game_is_begun() {
    let mut page = playing("");
    page.win();
    page.press_all(&["record", "games", "new-game"]);
    assert_eq!(page.transport.load_state(), LoadState::NotRequested);
}

#[test]
fn every_kind_of_turn_plays_to_a_proven_end_that_enters_both_records_with_a_review() {
    for rules in [
        "5x5-2.1-touch-single-hit",
        "6x6-2.2.1-apart-again-sunk",
        "5x5-3.2-touch-salvo-sunk",
    ] {
        let mut pair = Pair::joined(rules, "coin");
        pair.start();
        assert_ne!(pair.host.body("data-turn"), pair.guest.body("data-turn"));
        pair.play_out();
        assert_eq!(
            [
                pair.host.body("data-result"),
                pair.guest.body("data-result")
            ],
            ["won", "lost"],
            "{rules}"
        );
        assert_eq!(pair.guest.cells(Target, "ship"), fleet(&pair.host));
        for (page, line) in [(&mut pair.host, "Won"), (&mut pair.guest, "Lost")] {
            page.press("record");
            assert!(text(&page.rows("results")[0], "details").starts_with(line));
            page.press_with("open-result", &page.saved().id);
            assert!(page.shows("review"));
        }
    }
}

#[test]
fn the_page_says_at_each_step_what_it_waits_for() {
    let (mut host, mut relay) = (invite(TINY, "you"), Relay::default());
    assert_eq!(
        [host.phase(), host.text("friend-text")],
        ["placing", "Send this link to a friend, then press Start."]
    );
    host.press("start");
    assert_eq!(
        [host.phase(), host.message()],
        [
            "waiting",
            "Waiting for your friend to open the link and press Start. Connecting…"
        ]
    );
    let mut guest = browser(1).open(&format!("{}.", invitation(&host)));
    assert!(
        guest.phase() == "placing"
            && guest
                .text("friend-text")
                .starts_with("Ann invites you to play. 5×5 board")
    );
    guest.set("friend-name", "Bo");
    guest.press("start");
    assert!(
        guest
            .message()
            .starts_with("Waiting for Ann to open the game.")
    );
    guest.connect(Some(&mut relay));
    host.connect(Some(&mut relay));
    guest.connect(Some(&mut relay));
    assert_eq!(
        [
            guest.message(),
            host.text("tab-title"),
            host.value("invite")
        ],
        ["Ann’s turn.", "Your turn · Battleship", ""]
    );
    assert!(
        host.effects.contains(&Effect::Sound(Sound::Turn))
            && !host.shows("hint")
            && !host.shows("heat")
    );

    let cell = water(&guest)[0];
    host.shoot(cell);
    assert_eq!(
        (host.cells(Target, "aimed"), host.body("data-turn").as_str()),
        (vec![cell], "opponent")
    );
    assert!(
        host.message().ends_with("Waiting for Bo to answer.")
            && host.text("tab-title") == "Battleship"
    );
    host.connect(Some(&mut relay));
    guest.connect(Some(&mut relay));
    host.connect(Some(&mut relay));
    assert!(host.message().starts_with("Miss at") && host.message().ends_with("Bo’s turn."));
    assert!(
        host.effects.contains(&Effect::Sound(Sound::Miss))
            && guest.message().starts_with("Ann missed at")
    );
}

#[test]
fn a_message_is_said_to_be_on_its_way_only_once_that_takes_a_while() {
    let mut page = Pair::playing(TINY).host;
    let channel = page.saved().online().unwrap().game.key.clone();
    page.press_with("fire", "a1");
    page.hear(TransportEvent::Delivery(channel.clone(), Delivery::Sending));
    assert!(!page.message().contains("Still sending"));
    page.elapse();
    assert!(
        page.message()
            .ends_with("Still sending. Please keep this page open.")
    );
    page.hear(TransportEvent::Delivery(channel, Delivery::Delivered));
    assert!(page.message().ends_with("Waiting for Bo to answer."));
}

#[test]
fn no_message_and_no_screen_depends_on_a_fleet_before_the_end() {
    let mut pair = Pair::playing("classic");
    pair.host.shoot(water(&pair.guest)[0]);
    pair.exchange();
    for (page, other) in [(&pair.host, &pair.guest), (&pair.guest, &pair.host)] {
        let (fleet, salt) = (other.saved_text(), other.saved().salt.unwrap());
        let first_ships = &fleet.split("\"fleet\":\"").nth(1).unwrap()[..9];
        let seen = format!("{:?} {}", pair.relay.0, page.saved_text());
        assert!(
            !seen.contains(first_ships)
                && !seen.contains(&first_ships.replace('.', "-"))
                && !seen.contains(&salt)
        );
        assert_eq!(page.cells(Target, "ship"), []);
    }
}

#[test]
fn a_third_person_and_the_hosts_own_visit_change_nothing() {
    let host = invite(TINY, "you");
    let link = invitation(&host);
    assert_eq!(host.browser.open(&link).saved(), host.saved());
    let mut pair = Pair {
        guest: browser(1).open(&link),
        host,
        relay: Relay::default(),
    };
    pair.start();
    let (before, mut third) = (pair.host.saved(), browser(2).open(&link));
    third.press("start");
    third.connect(None);
    third.press("take-offer");
    assert!(
        pair.host
            .browser
            .open(&shared(&third))
            .message()
            .contains("somebody who joined too late")
    );
    third.connect(Some(&mut pair.relay));
    pair.exchange();
    assert_eq!(pair.host.saved(), before);
    assert!(
        third
            .message()
            .starts_with("Somebody else accepted this invitation")
            && third.text("rematch") == "New game"
    );
    assert_eq!((listed(&mut third).len(), third.browser.results()), (0, 0));
}

#[test]
fn a_whole_game_by_links_alone() {
    let host = invite(TINY, "you");
    let mut pages = [browser(1).open(&invitation(&host)), host];
    pages.iter_mut().for_each(|page| page.press("start"));
    let mut hits = fleet(&pages[0]).into_iter();
    let mut misses = water(&pages[1]).into_iter();
    for turn in (0..2).cycle().take(10) {
        let page = &mut pages[turn];
        page.connect(None);
        if page.body("data-turn") == "you" {
            page.shoot(
                if turn == 1 {
                    hits.next()
                } else {
                    misses.next()
                }
                .unwrap(),
            );
        }
        assert!(page.shows("offer"), "{}", page.message());
        page.press("take-offer");
        let link = shared(page);
        page.dispatch(Event::Open(format!("{SITE}{link}")));
        assert!(page.message().contains("your own move"));
        assert!(open(&link).message().contains("is not in this browser"));
        assert!(open(&link[..link.len() - 20]).message().contains("cut off"));
        if pages[1 - turn].phase() == "over" {
            pages[1 - turn].dispatch(Event::Open(format!("{SITE}{link}")));
        } else {
            pages[1 - turn] = pages[1 - turn].browser.open(&link);
        }
    }
    assert_eq!(pages.map(|page| page.body("data-result")), ["lost", "won"]);
}

#[test]
fn a_loss_is_unproven_and_unrecorded_until_the_winner_reveals() {
    let mut pair = Pair::playing("5x5-1-touch-single-sunk");
    pair.host.shoot(fleet(&pair.guest)[0]);
    pair.host.connect(Some(&mut pair.relay));
    pair.guest.connect(Some(&mut pair.relay));
    assert_eq!(
        (
            pair.guest.body("data-result").as_str(),
            pair.guest.browser.results()
        ),
        ("unproven", 0)
    );
    assert_eq!(listed(&mut pair.guest).len(), 1);
    pair.exchange();
    assert_eq!(
        (
            pair.guest.body("data-result").as_str(),
            pair.guest.browser.results()
        ),
        ("lost", 1)
    );
}

#[test]
fn a_phrase_is_shown_in_the_readers_language_for_a_turn() {
    let mut pair = Pair::playing(TINY);
    pair.guest.change_setting("language", "fr");
    pair.host.press("friend-menu");
    pair.host.press_with("say", "luck");
    pair.exchange();
    assert!(
        pair.guest.message().contains("Bonne chance")
            && pair.host.message().ends_with("You: “Good luck!”")
    );
    pair.play_out();
    assert!(!pair.guest.message().contains("Bonne chance"));
}

#[test]
fn a_game_away_from_the_table_answers_and_tells_of_its_turn() {
    let mut pair = Pair::playing(TINY);
    pair.guest.press("friend-menu");
    pair.guest.set("friend-notify", "true");
    pair.guest.input(Input::NotifyPermission(true));
    pair.guest.press_all(&["close", "own-game", "start"]);
    let own = pair.guest.saved();
    pair.host.press_with("fire", "a1");
    pair.exchange();
    assert_eq!((pair.host.rows("log").len(), pair.guest.saved()), (1, own));
    assert_eq!(pair.guest.message(), "Ann is waiting for you.");
    let notifications = |page: &Page| -> Vec<(String, String)> {
        let notification = |effect: &Effect| match effect {
            Effect::Notify { text, fragment } => Some((text.clone(), fragment.clone())),
            _ => None,
        };
        page.effects.iter().filter_map(notification).collect()
    };
    assert_eq!(notifications(&pair.host), []);
    let (text, fragment) = notifications(&pair.guest).remove(0);
    assert_eq!(text, "Ann is waiting for you.");
    assert!(
        pair.guest
            .browser
            .open(&fragment)
            .text("matchup")
            .ends_with("Ann")
    );
    assert!(listed(&mut pair.guest)[0].contains("Ann: Your turn."));
}

#[test]
fn the_bare_address_brings_back_the_game_unless_ones_own_is_under_way() {
    let pair = Pair::playing(TINY);
    let mut page = pair.host.browser.open("");
    assert_eq!(page.saved(), pair.host.saved());
    page.press_all(&["own-game", "start"]);
    assert_eq!(pair.host.browser.open("").saved(), page.saved());
}

#[test]
fn an_export_carries_the_game_and_an_old_one_catches_up_before_it_fires() {
    let mut pair = Pair::playing("classic");
    let backup = pair.host.export();
    pair.host.press("back");
    pair.host.press_with("fire", "a1");
    pair.exchange();
    pair.host = browser(3).open("");
    pair.host.import(&backup);
    pair.host = pair.host.browser.open("");
    pair.host.press_with("fire", "b2");
    pair.exchange();
    pair.guest.press_with("fire", "c3");
    pair.exchange();
    let cells: Vec<String> = pair
        .guest
        .rows("log")
        .iter()
        .map(|row| text(row, "where"))
        .collect();
    assert_eq!(
        (cells.join(" ").as_str(), pair.guest.phase().as_str()),
        ("A1 C3 B2", "playing")
    );
    pair.host.import(&backup);
    pair.host.press("back");
    assert_eq!(pair.host.rows("log").len(), 3);
}

#[test]
fn a_copy_without_the_fleet_that_is_in_play_sends_nothing() {
    let mut pair = Pair::joined(TINY, "you");
    let backup = pair.host.export();
    pair.host.press("back");
    pair.host.press("shuffle");
    pair.start();
    let (sent, mut copy) = (pair.relay.0.clone(), browser(3).open(""));
    copy.import(&backup);
    copy = copy.browser.open("");
    copy.press("start");
    copy.connect(Some(&mut pair.relay));
    assert!(
        copy.message()
            .starts_with("This game has gone on in another browser.")
            && pair.relay.0 == sent
    );
    copy.import(&pair.host.export());
    copy.press("back");
    assert_eq!(
        (copy.body("data-turn").as_str(), fleet(&copy)),
        ("you", fleet(&pair.host))
    );
}

#[test]
fn two_tabs_that_fire_in_the_same_instant_send_one_shot() {
    let mut pair = Pair::playing("classic");
    let mut other = pair.host.browser.open("");
    other.transport.0.borrow_mut().follows = true;
    other.connect(Some(&mut pair.relay));
    let (name, before) = (pair.host.saved_name(), pair.host.saved_text());
    pair.host.press_with("fire", "a1");
    pair.host.connect(Some(&mut pair.relay));
    // The other tab has not yet seen that, and saves over it.
    other.browser.put(&name, &before);
    other.press_with("fire", "b2");
    other.connect(Some(&mut pair.relay));
    for page in [&mut pair.host, &mut other] {
        page.dispatch(Event::StorageChanged(Some(format!("battleship.{name}"))));
        assert_eq!(page.cells(Target, "aimed"), [Cell::new(0, 0)]);
    }
    pair.exchange();
    assert_eq!(
        (
            pair.guest.phase().as_str(),
            text(&pair.guest.rows("log")[0], "where").as_str()
        ),
        ("playing", "A1")
    );
}

#[test]
fn a_finished_game_stops_calling_its_relays_after_a_week() {
    let mut pair = Pair::playing(TINY);
    pair.play_out();
    assert_eq!(pair.host.transport.0.borrow().watched.len(), 1);
    // Each visit of the stand-in browser is weeks after the last.
    let page = pair.host.browser.open("");
    assert_eq!(
        (page.transport.load_state(), page.browser.results()),
        (LoadState::NotRequested, 1)
    );
}

#[test]
fn only_safe_relays_are_called_and_a_bad_list_never_falls_back_on_the_sites() {
    let called = |page: &Page| page.transport.0.borrow().watched[0].relays.join(" ");
    assert_eq!(called(&open("?opponent=online")), "wss://relay.example");
    let host =
        open("?opponent=online&relays=ws://127.0.0.1:7001,ws://example.org:7/a,wss://b.example");
    let mut guest = browser(1).open(&invitation(&host));
    guest.press("start");
    assert_eq!(
        called(&guest),
        "ws://127.0.0.1:7001 ws://example.org:7/a wss://b.example"
    );
    for bad in [
        "ws://192.168.0.1",
        "ws://127.0.0.1.example.net",
        "ws://127.0.0.1:1@example.net",
        "https://a.example",
    ] {
        let page = open(&format!("?opponent=online&relays={bad}"));
        assert_eq!(called(&page), "", "{bad}");
        assert!(page.message().contains("relays were left out"));
    }
}

#[test]
fn a_transport_that_cannot_be_fetched_says_so_and_leaves_the_link_in_place() {
    let (link, browser) = (invitation(&invite(TINY, "you")), browser(1));
    browser.0.borrow_mut().offline = true;
    let mut page = browser.open(&link);
    assert!(page.message().contains("could not be loaded") && page.app.screen().address.is_empty());
    assert!(
        page.app
            .screen()
            .bindings
            .find(ElementRef::Root, Property::Attribute("data-phase"))
            .is_none()
    );
    page.press("retry");
    assert!(page.message().contains("could not be loaded"));
    browser.0.borrow_mut().offline = false;
    page.press("retry");
    assert!(page.phase() == "placing" && page.text("friend-text").starts_with("Ann invites you"));
}

#[test]
fn news_of_a_turn_follows_the_report_of_an_import() {
    let mut pair = Pair::playing(TINY);
    pair.host.press_with("fire", "a1");
    let backup = pair.host.export();
    pair.exchange();
    pair.guest.press_with("fire", "a1");
    pair.exchange();
    let mut copy = browser(3).open("");
    copy.import(&backup);
    (0..2).for_each(|_| copy.connect(Some(&mut pair.relay)));
    assert!(
        copy.message().starts_with("Loaded") && copy.message().ends_with("Bo is waiting for you."),
        "{}",
        copy.message()
    );
}

#[test]
fn a_review_opened_by_its_address_leads_back_to_its_game() {
    let mut pair = Pair::playing(TINY);
    pair.play_out();
    pair.host.press("review");
    let review = pair.host.app.screen().address;
    pair.host.press_all(&["back", "own-game"]);
    pair.host.dispatch(Event::Open(review));
    pair.host.press("back");
    assert_eq!(
        [pair.host.phase(), pair.host.text("rematch")],
        ["over", "Rematch"]
    );
}

#[test]
fn a_reload_stays_with_a_new_game_though_an_online_game_is_on() {
    let mut page = Pair::playing(TINY).host.browser.open("?rules=mini");
    page.reload();
    assert_eq!(page.text("matchup"), "Mini · Solo");
}
