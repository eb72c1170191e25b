//! Getting into an online game, and staying in touch while it lasts.

use battleship::app::transport::{Delivery, TransportEvent};
use battleship::app::{Effect, Event};

use crate::my_games::listed;
use crate::page::{Page, SITE, open};
use crate::pair::{Pair, TINY, browser, invitation, invite, shared, water};
use crate::transport::Relay;

fn relays_called(page: &Page) -> String {
    page.transport.0.borrow().watched[0].relays.join(" ")
}

#[test]
fn an_invitation_that_is_looked_at_in_one_browser_can_be_accepted_in_another() {
    let host = invite(TINY, "you");
    let link = invitation(&host);
    let mut pair = Pair {
        guest: browser(1).open(&link),
        host,
        relay: Relay::default(),
    };
    pair.guest.set("friend-name", "Bo");
    pair.guest.press("shuffle");
    pair.exchange();
    assert!(
        pair.guest
            .text("friend-text")
            .starts_with("Ann invites you to play. 5×5 board")
    );
    assert!(pair.relay.0.is_empty() && pair.guest.transport.0.borrow().watched.is_empty());
    assert!(!pair.guest.effects.contains(&Effect::PersistStorage));

    // Not even giving it up spends it.
    pair.guest.press_all(&["leave", "confirm"]);
    pair.exchange();
    assert!(pair.relay.0.is_empty());
    assert_eq!(pair.guest.browser.open(&link).phase(), "placing");

    pair.guest = browser(2).open(&link);
    pair.start();
    assert_eq!([pair.host.phase(), pair.guest.phase()], ["playing"; 2]);
    for page in [&pair.host, &pair.guest] {
        assert!(page.effects.contains(&Effect::PersistStorage));
    }
}

#[test]
fn a_game_also_uses_the_sites_present_relays_unless_its_host_chose_others() {
    for (parameters, called) in [
        ("", "wss://relay.example wss://new.example"),
        ("&relays=wss://own.example", "wss://own.example"),
        ("&relays=", ""),
    ] {
        let host = open(&format!("?opponent=online{parameters}"));
        let mut guest = browser(1).open(&invitation(&host));
        guest.press("start");
        for mut page in [host, guest] {
            page.transport.0.borrow_mut().site_relay = Some("wss://new.example");
            page.dispatch(Event::Tick);
            assert_eq!(relays_called(&page), called);
        }
    }
}

#[test]
fn the_page_says_when_the_friend_was_last_seen_without_reading_it_out_each_minute() {
    let mut pair = Pair::playing(TINY);
    pair.host.shoot(water(&pair.guest)[0]);
    assert!(!pair.host.message().contains("Last seen"));
    for (minutes, said) in [
        (1, "1 minute"),
        (58, "59 minutes"),
        (1, "1 hour"),
        (23 * 60, "1 day"),
    ] {
        pair.host.effects.clear();
        pair.host.now.milliseconds += minutes * 60_000;
        pair.host.dispatch(Event::Tick);
        assert!(
            pair.host
                .message()
                .ends_with(&format!("Last seen {said} ago.")),
            "{}",
            pair.host.message()
        );
        assert_eq!(pair.host.effects, []);
    }

    // An answer that has waited on a relay counts from when it was sent.
    pair.host.connect(Some(&mut pair.relay));
    pair.guest.connect(Some(&mut pair.relay));
    let friends = pair.guest.saved().online().unwrap().game.clone();
    pair.host.hear(TransportEvent::Message {
        channel: friends.friend,
        from: friends.key,
        text: friends.mine.text(),
        age: 3 * 3600,
    });
    assert!(
        pair.host
            .message()
            .ends_with("Bo’s turn. Last seen 3 hours ago.")
    );
}

#[test]
fn a_nudge_opens_the_game_for_the_friend_and_invites_nobody_else() {
    let mut pair = Pair::playing(TINY);
    assert!(!pair.host.offers("nudge"));
    pair.guest.press("nudge");
    let text = pair.guest.copied();
    let (words, link) = text.split_once(SITE).unwrap();
    assert!(words.starts_with("I am waiting for you") && link.len() < 30);

    let game = pair.host.saved().id;
    pair.host.press_all(&["own-game", "start"]);
    assert_eq!(pair.host.browser.open(link).saved().id, game);

    let mut stranger = browser(2).open(link);
    assert!(stranger.shows("wrong-browser") && stranger.app.screen().address.ends_with(link));
    stranger.press("copy-link");
    assert_eq!(shared(&stranger), link);
    assert!(listed(&mut stranger).is_empty());
}

#[test]
fn a_wrong_clock_is_named_and_the_move_can_still_go_as_a_link() {
    let mut page = Pair::playing(TINY).host;
    let channel = page.saved().online().unwrap().game.key.clone();
    page.press_with("fire", "a1");
    page.hear(TransportEvent::Delivery(channel, Delivery::WrongClock));
    assert!(page.text("offer-text").contains("wrong date or time"));
    page.press("take-offer");
    assert!(shared(&page).starts_with("#move="));
}

#[test]
fn notifications_are_offered_only_where_they_can_work() {
    for can_notify in [true, false] {
        let browser = browser(1);
        browser.0.borrow_mut().cannot_notify = !can_notify;
        let mut page = browser.open("?opponent=online");
        page.press_all(&["start", "friend-menu"]);
        assert_eq!(page.shows("notify-choice"), can_notify);
    }
}

#[test]
fn a_cut_move_leaves_the_player_in_their_online_game() {
    let mut pair = Pair::playing(TINY);
    let game = pair.host.saved().id;
    pair.host.press_all(&["own-game", "start", "games"]);
    pair.host.press_with("resume", &game);
    pair.guest.press_all(&["friend-menu", "send-move"]);
    let link = shared(&pair.guest);
    let cut = &link[..link.len() - 20];

    pair.host.follow(cut);
    for page in [pair.host.browser.open(cut), pair.host] {
        assert!(page.message().contains("cut off"));
        assert_eq!(page.saved().id, game);
    }
}

#[test]
fn an_invitation_that_names_no_relay_is_answered_by_link_wherever_the_guest_is() {
    let mut guest = browser(1).open(&invitation(&open("?opponent=online&relays=")));
    guest.press("start");
    guest.connect(Some(&mut Relay::default()));
    assert_eq!(guest.text("offer-accept"), "Send my move as a link");
}
