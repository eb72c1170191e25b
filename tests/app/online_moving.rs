//! Moving an online game to another browser.

use battleship::app::BoardName::Target;

use crate::my_games::listed;
use crate::page::Page;
use crate::pair::{Pair, TINY, browser, fleet, invitation, invite, water};
use crate::transport::Relay;

fn move_away(page: &mut Page) -> String {
    page.press("move-game");
    page.link_to_send()
}

fn has_stood_down(page: &Page) -> bool {
    page.message()
        .ends_with("You moved this game to another device, so it has stopped here.")
        && page.body("data-turn") == "opponent"
        && page.transport.0.borrow().watched.is_empty()
}

/// Returns a game in which each has missed once, and the host is to fire.
fn in_mid_play() -> Pair {
    let mut pair = Pair::playing(TINY);
    pair.host.shoot(water(&pair.guest)[0]);
    pair.exchange();
    pair.guest.shoot(water(&pair.host)[0]);
    pair.exchange();
    pair
}

#[test]
fn a_game_that_is_moved_in_mid_play_ends_in_the_new_browser() {
    let mut pair = in_mid_play();
    let marked = water(&pair.guest)[0];
    pair.host.mark(marked);
    let link = move_away(&mut pair.host);
    let mut old = std::mem::replace(&mut pair.host, browser(2).open(&link));
    old.shoot(water(&pair.guest)[1]);
    assert!(has_stood_down(&old) && old.cells(Target, "aimed").is_empty());
    assert_eq!(pair.host.body("data-turn"), "opponent");

    pair.exchange();
    assert_eq!(fleet(&pair.host), fleet(&old));
    assert_eq!(pair.host.cells(Target, "marked"), [marked]);
    assert!(pair.host.app.screen().address.contains("#invite="));
    pair.play_out();
    assert_eq!(
        [
            pair.host.body("data-result"),
            pair.guest.body("data-result")
        ],
        ["won", "lost"]
    );

    old.reload();
    assert!(has_stood_down(&old));
    assert!(old.browser.open("").saved().online().is_none());
    assert!(listed(&mut old)[0].contains("You moved this game"));
}

#[test]
fn of_two_browsers_that_open_the_link_the_later_plays_and_catches_up() {
    let mut pair = in_mid_play();
    let link = move_away(&mut pair.host);
    pair.host = browser(2).open(&link);
    pair.exchange();
    pair.host.shoot(water(&pair.guest)[0]);
    pair.exchange();

    let mut earlier = std::mem::replace(&mut pair.host, browser(3).open(&link));
    pair.exchange();
    earlier.connect(Some(&mut pair.relay));
    assert!(has_stood_down(&earlier));
    assert_eq!(pair.host.rows("log").len(), 3);

    // To open the link again where the game is changes nothing.
    let before = pair.host.saved();
    pair.host.follow(&link);
    assert_eq!(pair.host.saved(), before);
    pair.play_out();
    assert_eq!(pair.guest.body("data-result"), "lost");
}

#[test]
fn the_old_browser_can_take_the_game_back_by_its_button_or_by_a_link() {
    for by_link in [false, true] {
        let mut pair = in_mid_play();
        let link = move_away(&mut pair.host);
        let old = std::mem::replace(&mut pair.host, browser(2).open(&link));
        pair.exchange();
        pair.host.shoot(water(&pair.guest)[0]);
        pair.exchange();

        let mut new = std::mem::replace(&mut pair.host, old);
        if by_link {
            pair.host.follow(&move_away(&mut new));
        } else {
            pair.host.press("play-here");
        }
        pair.exchange();
        new.connect(Some(&mut pair.relay));
        assert!(has_stood_down(&new));
        assert_eq!(pair.host.rows("log").len(), 3);
        pair.play_out();
        assert_eq!(pair.host.body("data-result"), "won");
    }
}

#[test]
fn a_guest_moves_from_the_messengers_browser_to_one_where_the_invitation_was_taken() {
    let host = invite(TINY, "you");
    let invitation = invitation(&host);
    let mut pair = Pair {
        guest: browser(1).open(&invitation),
        host,
        relay: Relay::default(),
    };
    pair.start();
    let mut safari = browser(2).open(&invitation);
    safari.press("start");
    safari.connect(Some(&mut pair.relay));
    assert!(safari.message().starts_with("Somebody else accepted"));

    safari.follow(&move_away(&mut pair.guest));
    pair.guest = safari.browser.open(&invitation);
    pair.exchange();
    pair.play_out();
    assert_eq!(pair.guest.body("data-result"), "lost");
}

#[test]
fn with_no_relay_the_player_vouches_for_the_link() {
    let mut pair = in_mid_play();
    let mut new = browser(2).open(&move_away(&mut pair.host));
    new.connect(None);
    new.press("take-offer");
    assert!(
        new.text("question-text")
            .starts_with("Can you see all your shots here?")
    );
    new.press("confirm");
    let cell = water(&pair.guest)[0];
    new.shoot(cell);
    assert_eq!(new.cells(Target, "aimed"), [cell]);
}

#[test]
fn an_invitation_that_nobody_has_accepted_moves_too() {
    let mut host = invite(TINY, "you");
    host.press("start");
    let invitation = invitation(&host);
    let host = browser(2).open(&move_away(&mut host));
    let mut pair = Pair {
        guest: browser(1).open(&invitation),
        host,
        relay: Relay::default(),
    };
    pair.start();
    pair.play_out();
    assert_eq!(pair.host.body("data-result"), "won");
}
