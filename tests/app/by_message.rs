//! A whole game with a friend in two links.

use battleship::app::BoardName::{Own, Target};
use battleship::app::link::Link;
use battleship::app::saved::message_link::MessageLink;
use battleship::app::transport::{LoadState, Transport};
use battleship::encoding::{self, sha256};
use battleship::model::{Cell, Side};

use crate::my_games::listed;
use crate::page::{Page, SITE, open, text};
use crate::pair::{TINY, browser, fleet, shared};

/// Returns Ann's page, with her fleet hidden and her link ready.
pub fn host(rules: &str, first: &str) -> Page {
    let mut page = open(&format!("?rules={rules}&pace=instant"));
    page.press("new-game");
    for (field, value) in [
        ("new-opponent", "online"),
        ("new-when", "message"),
        ("new-own-name", "Ann"),
        ("new-first", first),
    ] {
        page.set(field, value);
    }
    page.press_all(&["begin", "start"]);
    page
}

/// Misses so many times, and then never, until the page has nothing more to fire at.
fn fire(page: &mut Page, misses: usize) {
    let ships = page.saved().state.fleet(Side::Second).unwrap().cells();
    let (hits, water): (Vec<Cell>, Vec<Cell>) = page
        .cells(Target, "unknown")
        .into_iter()
        .partition(|&cell| ships.contains(cell));
    for cell in water.into_iter().take(misses).chain(hits) {
        page.elapse_all();
        page.shoot(cell);
    }
    page.elapse_all();
    assert_eq!(page.phase(), "over");
}

pub struct Friends {
    pub host: Page,
    pub guest: Page,
    pub first_link: String,
}

impl Friends {
    pub fn new(rules: &str, first: &str) -> Friends {
        let host = host(rules, first);
        let first_link = host.link_to_send();
        Friends {
            guest: browser(1).open(&first_link),
            host,
            first_link,
        }
    }

    pub fn hunt(&mut self, misses: usize) {
        fire(&mut self.guest, misses);
    }

    /// Has the guest hide a fleet, and returns their link.
    pub fn reply(&mut self) -> String {
        self.guest.press("rematch");
        self.guest.set("friend-name", "Bo");
        self.guest.press("start");
        self.guest.link_to_send()
    }

    /// Plays to the end, in which each misses so many times. Returns the reply.
    pub fn play(&mut self, hosts_misses: usize, guests_misses: usize) -> String {
        self.hunt(guests_misses);
        let reply = self.reply();
        self.host.follow(&reply);
        fire(&mut self.host, hosts_misses);
        reply
    }

    fn result(&mut self) -> String {
        self.host.press("take-offer");
        shared(&self.host)
    }
}

#[test]
fn a_game_takes_two_links_and_its_result_enters_both_records() {
    let mut friends = Friends::new(TINY, "you");
    assert_eq!(
        [friends.host.phase(), friends.guest.phase()],
        ["waiting", "playing"]
    );
    assert!(
        friends
            .guest
            .text("friend-text")
            .starts_with("Ann has hidden these ships.")
    );
    assert!(
        friends
            .guest
            .message()
            .starts_with("Afterwards, you hide your ships")
            && !friends.guest.offers("hint")
    );
    assert!(listed(&mut friends.host)[0].contains("Waiting for your friend to send a link back."));

    friends.hunt(4);
    assert_eq!(
        [friends.guest.text("outcome"), friends.guest.text("rematch")],
        ["Fleet sunk", "Hide my ships"]
    );
    assert_eq!(friends.guest.browser.results(), 0);
    let reply = friends.reply();
    friends.host = friends.host.browser.open(&reply);
    assert_eq!(friends.host.cells(Own, "miss"), []);
    friends.host.shoot(friends.host.empty_water());
    assert_eq!(
        friends.host.cells(Own, "miss"),
        friends.guest.cells(Target, "miss")[..1]
    );
    assert!(!friends.host.offers("hint"));

    fire(&mut friends.host, 0);
    assert_eq!(friends.host.body("data-result"), "won");
    assert!(listed(&mut friends.host)[0].contains("Bo does not know yet who won."));
    friends.host.press("back");
    let result = friends.result();
    friends.host.press("harder");
    assert!(shared(&friends.host) == result && listed(&mut friends.host).is_empty());

    friends.guest.follow(&result);
    assert!(friends.guest.shows("review"));
    assert!(
        friends
            .guest
            .message()
            .starts_with("Ann wins in 4 shots. Games won: you 0, Ann 1.")
    );
    friends.guest.press("back");
    assert_eq!(
        [
            friends.guest.body("data-result"),
            friends.guest.text("rematch")
        ],
        ["lost", "Rematch"]
    );
    for (page, line) in [
        (&mut friends.host, "Won · 4 shots · Bo"),
        (&mut friends.guest, "Lost · 3 shots · Ann"),
    ] {
        assert!(
            page.record_lines()[0].starts_with(line),
            "{:?}",
            page.record_lines()
        );
        assert_eq!(page.transport.load_state(), LoadState::NotRequested);
    }
}

#[test]
fn equal_hunts_go_to_whoever_fires_first_under_every_kind_of_turn() {
    for rules in [
        TINY,
        "5x5-2.1-touch-again-hit",
        "5x5-2.1-touch-single-sunk-islands.22-limit.3",
    ] {
        for (first, results) in [("you", ["won", "lost"]), ("opponent", ["lost", "won"])] {
            let mut friends = Friends::new(rules, first);
            friends.play(2, 2);
            let result = friends.result();
            friends.guest.follow(&result);
            friends.guest.press("back");
            assert_eq!(
                [
                    friends.host.body("data-result"),
                    friends.guest.body("data-result")
                ],
                results,
                "{rules}"
            );
        }
    }
}

#[test]
fn weapons_are_replayed_too() {
    let mut friends = Friends::new("arsenal", "opponent");
    friends.guest.press_with("weapon", "bomb");
    friends.guest.press_with("fire", "e5");
    friends.guest.press_if_offered(&["fire"]);
    assert!(!friends.guest.rows("log").is_empty());
    friends.hunt(0);
    let reply = friends.reply();
    friends.host = friends.host.browser.open(&reply);
    assert!(
        text(&friends.host.rows("log")[0], "who") == "Bo" && friends.host.message().contains("omb")
    );
}

#[test]
fn a_rematch_carries_the_last_result_and_the_score_and_either_may_ask_for_it() {
    let mut friends = Friends::new(TINY, "you");
    friends.play(5, 0);
    friends.host.press_all(&["rematch", "start"]);
    assert_eq!(friends.host.text("friend-text"), "Send this link to Bo.");
    friends.guest.follow(&friends.host.link_to_send());
    assert!(
        friends
            .guest
            .message()
            .starts_with("You won the last game!")
    );
    assert!(
        friends
            .guest
            .text("friend-text")
            .ends_with("Games won: you 1, Ann 0.")
    );
    assert_eq!(friends.guest.browser.results(), 1);

    // Bo now fires first, and so wins a tie.
    friends.play(1, 1);
    assert!(
        friends
            .host
            .text("standing")
            .starts_with("Games won: you 0, Bo 2.")
    );
    let result = friends.result();
    friends.guest.follow(&result);
    friends.guest.press_all(&["back", "rematch", "start"]);

    let link = friends.guest.link_to_send();
    std::mem::swap(&mut friends.host, &mut friends.guest);
    friends.guest.follow(&link);
    friends.play(1, 1);
    assert!(
        friends
            .host
            .text("standing")
            .starts_with("Games won: you 2, Bo 1."),
        "{}",
        friends.host.text("standing")
    );
}

#[test]
fn a_link_that_is_opened_twice_resumes_and_never_begins_again() {
    let mut friends = Friends::new(TINY, "you");
    friends.guest.press_with("fire", "a1");
    assert_eq!(
        friends
            .guest
            .browser
            .open(&friends.first_link)
            .rows("log")
            .len(),
        1
    );
    friends.guest.press_all(&["leave", "confirm"]);
    assert!(
        friends
            .guest
            .browser
            .open(&friends.first_link)
            .message()
            .contains("cannot start again")
    );

    friends.guest = browser(2).open(&friends.first_link);
    let reply = friends.play(0, 3);
    let result = friends.result();
    for _ in 0..2 {
        // Another game at the table clears the finished one away.
        friends.host.follow("?rules=mini");
        friends.host.follow(&reply);
        assert_eq!(friends.host.body("data-result"), "won");
        friends.guest.follow(&result);
        assert!(friends.guest.message().starts_with("Ann wins"));
        friends.guest.follow("?rules=mini");
    }
    friends.guest.follow(&friends.first_link);
    assert!(friends.guest.shows("review"));
    assert_eq!(
        [
            friends.host.browser.results(),
            friends.guest.browser.results()
        ],
        [1, 1]
    );
}

#[test]
fn a_race_that_was_given_up_cannot_be_begun_again() {
    let mut friends = Friends::new(TINY, "you");
    friends.hunt(5);
    let reply = friends.reply();
    friends.host.follow(&reply);
    friends.host.press_with("fire", "a1");
    friends.host.press_all(&["leave", "confirm"]);
    friends.host.follow(&reply);
    assert!(friends.host.message().contains("cannot start again"));
}

#[test]
fn ones_own_links_say_so_and_begin_nothing() {
    let mut friends = Friends::new(TINY, "you");
    let is_called_own = |page: &Page, link: &str| {
        page.browser
            .open(link)
            .message()
            .starts_with("That is your own link.")
    };
    assert!(is_called_own(&friends.host, &friends.first_link));
    let address = friends.host.app.screen().address;
    assert!(
        browser(2)
            .open(&address[SITE.len()..])
            .shows("wrong-browser")
    );
    let reply = friends.play(0, 3);
    let result = friends.result();
    assert!(is_called_own(&friends.guest, &reply) && is_called_own(&friends.host, &result));

    friends.guest.press_all(&["leave", "confirm"]);
    assert!(is_called_own(&friends.guest, &reply));
    // The result still counts for a guest who had stopped waiting for it.
    assert_eq!(friends.guest.browser.open(&result).browser.results(), 1);
}

#[test]
fn a_reply_plays_in_a_browser_that_never_sent_the_first_link() {
    let mut friends = Friends::new(TINY, "you");
    friends.hunt(3);
    let reply = friends.reply();
    for has_looked in [false, true] {
        let other = browser(2);
        if has_looked {
            other.open(&friends.first_link);
        }
        let mut page = other.open(&reply);
        assert!(page.message().contains("Your ships came with the link"));
        assert_eq!(fleet(&page), fleet(&friends.host));
        fire(&mut page, 0);
        assert_eq!(listed(&mut page).len(), 1);
    }
}

#[test]
fn each_friend_who_answers_one_link_gets_a_game_and_none_sees_the_fleet_early() {
    let mut friends = Friends::new(TINY, "you");
    let mut second = browser(2).open(&friends.first_link);
    second.press_with("fire", "e5");
    let reply = friends.play(0, 3);
    let result = friends.result();
    for link in [&reply, &result] {
        second.follow(link);
        assert!(
            second.message().contains("somebody else who played") && second.phase() == "playing"
        );
    }

    friends.guest = second;
    friends.play(9, 0);
    assert_eq!(
        (
            friends.host.body("data-result").as_str(),
            friends.host.browser.results()
        ),
        ("lost", 2)
    );

    let mut onlooker = browser(3).open(&result);
    assert!(onlooker.shows("review") && onlooker.browser.results() == 0);
    onlooker.follow(&friends.first_link);
    assert!(onlooker.message().contains("cannot start again"));
}

#[test]
fn an_export_carries_each_stage_and_an_old_one_takes_nothing_back() {
    let mut friends = Friends::new(TINY, "you");
    let mut files = vec![friends.guest.export()];
    friends.guest.press("back");
    friends.hunt(3);
    files.push(friends.guest.export());
    friends.guest.press("back");
    friends.reply();
    files.push(friends.guest.export());
    let replied = friends.guest.saved();

    let mut copy = browser(2).open("");
    for file in files.iter().chain(files.iter().rev()) {
        copy.import(file);
    }
    copy.follow(&friends.first_link);
    assert_eq!(copy.saved(), replied);
}

#[test]
fn salvo_is_refused_with_the_reason() {
    let mut page = open("?rules=salvo&opponent=message");
    assert!(
        page.message()
            .starts_with("You cannot play Salvo by message.")
    );
    page.press("new-game");
    for (field, value) in [
        ("new-opponent", "online"),
        ("new-when", "message"),
        ("new-rules", "salvo"),
    ] {
        page.set(field, value);
    }
    page.press("begin");
    assert!(
        page.text("new-problem")
            .starts_with("You cannot play Salvo by message.")
    );
}

#[test]
fn a_link_hides_its_fleet_and_no_change_to_it_causes_a_panic() {
    let mut friends = Friends::new(TINY, "you");
    let ships = encoding::fleet(friends.host.saved().state.fleet(Side::First).unwrap());
    let body = friends.first_link.split('/').nth(3).unwrap();
    assert!(body.len() > ships.len() && ships.split('.').all(|ship| !body.contains(ship)));
    friends.play(1, 2);

    let result = Link::read(&friends.result()).fragment.remove(0).value;
    let (fields, _) = result.rsplit_once('/').unwrap();
    let mut refused = 0;
    for position in 0..fields.len() {
        for digit in "0123456789abcdefghijklmnopqrstuvwxyz".chars() {
            let changed = format!("{}{digit}{}", &fields[..position], &fields[position + 1..]);
            match MessageLink::read(&format!("{changed}/{}", &sha256(&changed)[..8])) {
                Ok(link) => assert_eq!(
                    MessageLink::read(&link.fragment()["#message=".len()..]),
                    Ok(link)
                ),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > fields.len() * 25);
}
