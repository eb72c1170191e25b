//! Both players' pages reach one outcome and one score, however their moves cross, and an honest player loses only fairly.

use battleship::app::BoardName::Target;
use battleship::app::Event;

use crate::my_games::listed;
use crate::page::{SITE, open};
use crate::pair::{Pair, TINY, browser, fleet, invitation, invite, water};
use crate::transport::Relay;

const ONE_CELL: &str = "5x5-1-touch-single-sunk";

/// Both have missed once, and it is the host's turn.
fn under_way(rules: &str) -> Pair {
    let mut pair = Pair::playing(rules);
    pair.host.shoot(water(&pair.guest)[0]);
    pair.exchange();
    pair.guest.shoot(water(&pair.host)[0]);
    pair.exchange();
    pair
}

fn results(pair: &Pair) -> [String; 2] {
    [
        pair.host.body("data-result"),
        pair.guest.body("data-result"),
    ]
}

#[test]
fn a_friend_who_never_comes_back_is_named_as_silent_and_the_game_ends_with_no_result() {
    let mut pair = under_way(TINY);
    pair.host.shoot(water(&pair.guest)[0]);
    pair.host.wait_days(1);
    assert_eq!(pair.host.text("leave-text"), "Resign");
    pair.host.wait_days(39);
    assert!(
        pair.host.message().contains("Last seen 40 days ago."),
        "{}",
        pair.host.message()
    );
    assert!(listed(&mut pair.host)[0].contains("Last seen 40 days ago."));
    pair.host.press_with("give-up", &pair.host.saved().id);
    assert!(pair.host.text("question-text").contains("no winner"));
    pair.host.press("confirm");
    assert_eq!(
        (listed(&mut pair.host).len(), pair.host.browser.results()),
        (0, 0)
    );

    pair.exchange();
    assert!(
        pair.guest.message().ends_with("Nobody wins."),
        "{}",
        pair.guest.message()
    );
    assert_eq!(
        [pair.host.browser.results(), pair.guest.browser.results()],
        [0, 0]
    );
}

#[test]
fn a_player_who_was_away_cannot_end_the_game_for_the_friends_silence() {
    let mut pair = under_way(TINY);
    pair.host.wait_days(40);
    assert_eq!(pair.host.text("leave-text"), "Resign");
    pair.host.shoot(water(&pair.guest)[0]);
    assert_eq!(pair.host.text("leave-text"), "Resign");
}

#[test]
fn a_winning_shot_counts_though_its_player_resigned_before_the_answer() {
    let mut pair = under_way(ONE_CELL);
    pair.host.shoot(fleet(&pair.guest)[0]);
    pair.host.press_all(&["leave", "confirm"]);
    pair.exchange();
    assert_eq!(results(&pair), ["won", "lost"]);
    assert!(
        pair.host.record_lines()[0].starts_with("Won")
            && pair.guest.record_lines()[0].starts_with("Lost")
    );

    pair.host.press("rematch");
    pair.guest.press("rematch");
    pair.start();
    pair.play_out();
    assert_eq!(
        [pair.host.text("standing"), pair.guest.text("standing")],
        ["Games won: you 2, Bo 0.", "Games won: you 0, Ann 2."]
    );
}

#[test]
fn when_both_resign_neither_has_lost() {
    let mut pair = under_way(TINY);
    pair.host.press_all(&["leave", "confirm"]);
    pair.guest.press_all(&["leave", "confirm"]);
    pair.exchange();
    assert_eq!(results(&pair), ["unproven", "unproven"]);
    assert!(
        pair.host
            .message()
            .ends_with("You both left the game, so nobody wins.")
    );
    assert_eq!(
        [pair.host.browser.results(), pair.guest.browser.results()],
        [0, 0]
    );
}

#[test]
fn a_defeat_that_the_players_own_page_has_answered_stands() {
    let mut pair = under_way(ONE_CELL);
    pair.host.shoot(fleet(&pair.guest)[0]);
    pair.host.connect(Some(&mut pair.relay));
    pair.guest.connect(Some(&mut pair.relay));
    pair.guest.press("games");
    pair.guest.press_with("give-up", &pair.guest.saved().id);
    pair.guest.press("confirm");
    assert_eq!(listed(&mut pair.guest).len(), 0);
    assert_eq!(pair.guest.record_lines(), ["Lost · 1 shot · Ann"]);
    pair.exchange();
    assert_eq!(results(&pair), ["won", "lost"]);
}

#[test]
fn a_game_with_no_shot_is_called_off() {
    let mut pair = Pair::playing(TINY);
    pair.guest.press("leave");
    assert!(
        pair.guest
            .text("question-text")
            .ends_with("It will not count in your record.")
    );
    pair.guest.press("confirm");
    pair.exchange();
    assert!(pair.host.message().ends_with("Bo has cancelled the game."));
    assert_eq!(
        [pair.host.browser.results(), pair.guest.browser.results()],
        [0, 0]
    );
}

#[test]
fn a_win_without_a_shot_of_ones_own_leaves_the_chart_an_axis() {
    let mut pair = Pair::playing(TINY);
    pair.host.shoot(water(&pair.guest)[0]);
    pair.host.press_all(&["leave", "confirm"]);
    pair.exchange();
    pair.guest.press("record");
    assert_eq!(
        [
            pair.guest.text("record-chart-top"),
            pair.guest.text("record-chart-middle")
        ],
        ["10", "5"]
    );
}

#[test]
fn a_restored_copy_does_not_fire_until_it_knows_that_it_is_up_to_date() {
    let mut pair = under_way("classic");
    let backup = pair.host.export();
    pair.host.press("back");
    pair.host.press_with("fire", "j10");
    pair.exchange();

    let mut copy = browser(3).open("");
    copy.import(&backup);
    pair.host = copy.browser.open("");
    pair.host.connect(None);
    pair.host.press_with("fire", "j9");
    assert!(pair.host.saved().state.pending_shots().is_empty());
    assert!(
        pair.host.text("offer-text").contains("backup"),
        "{}",
        pair.host.text("offer-text")
    );
    pair.exchange();
    assert_eq!(
        [pair.host.phase(), pair.guest.phase()],
        ["playing", "playing"]
    );
    assert_eq!(
        [pair.host.rows("log").len(), pair.guest.rows("log").len()],
        [3, 3]
    );
}

#[test]
fn a_restored_copy_that_is_played_on_at_the_players_word_can_spoil_the_game_but_not_lose_it() {
    for is_newest in [true, false] {
        let mut pair = under_way("classic");
        let backup = pair.host.export();
        if !is_newest {
            pair.host.press("back");
            pair.host.press_with("fire", "j10");
            pair.exchange();
        }
        let mut copy = browser(3).open("");
        copy.import(&backup);
        pair.host = copy.browser.open("");
        pair.host.connect(None);
        pair.host.press_all(&["take-offer", "confirm"]);
        pair.host.press_with("fire", "j9");
        pair.relay = Relay::default();
        pair.exchange();
        let phase = if is_newest { "playing" } else { "over" };
        assert_eq!([pair.host.phase(), pair.guest.phase()], [phase, phase]);
        assert_eq!(
            [pair.host.browser.results(), pair.guest.browser.results()],
            [0, 0]
        );
    }
}

#[test]
fn only_a_game_that_can_go_on_has_its_key_in_a_backup() {
    let mut pair = under_way(TINY);
    let key = pair.host.saved().online().unwrap().game.signer.clone();
    assert!(pair.host.export().contains(&key));
    pair.host.press("back");
    pair.play_out();
    let file = pair.host.export();
    assert!(!file.contains(&key));
    let mut elsewhere = browser(3).open("");
    elsewhere.import(&file);
    assert!(elsewhere.offers("open-result"));
}

#[test]
fn a_shared_review_says_who_won_and_why() {
    let mut pair = under_way(TINY);
    pair.guest.press_all(&["leave", "confirm"]);
    pair.exchange();
    for (page, said) in [
        (&mut pair.host, "Player 1 wins, because Player 2 resigned."),
        (&mut pair.guest, "Player 2 wins, because Player 1 resigned."),
    ] {
        page.share_review();
        assert_eq!(open(&page.shared_link()).message(), said);
    }
}

#[test]
fn the_invitation_of_a_game_that_was_left_or_finished_says_so() {
    for (is_finished, said) in [(false, "You left this game."), (true, "This game is over.")] {
        let host = invite(TINY, "you");
        let link = invitation(&host);
        let mut pair = Pair {
            guest: browser(1).open(&link),
            host,
            relay: Relay::default(),
        };
        pair.start();
        if is_finished {
            pair.play_out();
        } else {
            pair.guest.press_all(&["leave", "confirm"]);
            pair.exchange();
        }
        for page in [&mut pair.host, &mut pair.guest]
            .into_iter()
            .skip(usize::from(!is_finished))
        {
            // The next visit is weeks later, when the game itself is no longer stored.
            *page = page.browser.open("");
            page.dispatch(Event::Open(format!("{SITE}{link}")));
            page.connect(Some(&mut pair.relay));
            assert!(page.message().starts_with(said), "{}", page.message());
            assert!(page.cells(Target, "miss").is_empty() && listed(page).is_empty());
        }
    }
}
