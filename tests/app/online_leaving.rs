//! Leaving a game with a friend online, and playing again.

use battleship::app::Event;

use crate::my_games::listed;
use crate::page::{SITE, text};
use crate::pair::{Pair, TINY, browser, invitation, invite, water};
use crate::transport::Relay;

#[test]
fn the_review_of_a_resigned_game_says_who_gave_up_and_scores_only_enough_shots() {
    let mut pair = Pair::playing(TINY);
    for turn in 0..2 {
        pair.host.shoot(water(&pair.guest)[turn]);
        pair.exchange();
        if turn == 0 {
            pair.guest.shoot(water(&pair.host)[0]);
            pair.exchange();
        }
    }
    pair.guest.press_all(&["friend-menu", "resign", "confirm"]);
    pair.exchange();
    for (page, said, scored) in [
        (&mut pair.host, "Bo has resigned.", true),
        (&mut pair.guest, "You gave up this game.", false),
    ] {
        page.press("review");
        page.reload();
        assert_eq!(page.message(), said);
        assert_eq!(
            [page.shows("review-summary"), page.shows("no-score")],
            [scored, !scored]
        );
        page.press("record");
        page.elapse();
        assert_eq!(
            text(&page.rows("results")[0], "details").contains("skill score"),
            scored
        );
    }
}

#[test]
fn resigning_asks_and_a_rematch_keeps_the_score_and_changes_who_begins() {
    let mut pair = Pair::playing(TINY);
    pair.host.shoot(water(&pair.guest)[0]);
    pair.exchange();
    assert!(pair.guest.shows("leave") && pair.guest.text("leave-text") == "Resign");
    pair.guest.press_all(&["menu", "leave"]);
    assert_eq!(
        pair.guest.text("question-text"),
        "Do you want to resign? Ann will win this game."
    );
    pair.guest.press("confirm");
    assert!(pair.guest.body("data-result") == "lost" && !pair.guest.shows("leave"));
    pair.exchange();
    assert!(pair.host.message().ends_with("Bo has resigned.") && pair.guest.shows("open-review"));
    pair.guest.press("rematch");
    pair.guest.press("start");
    pair.exchange();
    assert_eq!(
        pair.guest.message(),
        "Waiting for Ann to accept the rematch."
    );
    assert_eq!(
        pair.host.text("standing"),
        "Games won: you 1, Bo 0. Bo wants a rematch."
    );
    pair.host.press("rematch");
    pair.start();
    assert_eq!(pair.guest.body("data-turn"), "you");
    pair.play_out();
    assert_eq!(
        [pair.host.text("standing"), pair.guest.text("standing")],
        ["Games won: you 2, Bo 0.", "Games won: you 0, Ann 2."]
    );
    pair.guest.press("record");
    let line = text(&pair.guest.rows("results")[1], "details");
    assert_eq!(line, "Lost · 0 shots · one side resigned · Ann");
}

#[test]
fn a_game_given_up_before_it_begins_has_no_result() {
    let mut pair = Pair::joined(TINY, "you");
    pair.host.press("games");
    pair.host.press_with("give-up", &pair.host.saved().id);
    pair.host.press("confirm");
    pair.guest.press("start");
    pair.exchange();
    assert_eq!(pair.guest.message(), "Ann has cancelled the game.");
    assert_eq!(
        [&pair.host, &pair.guest].map(|page| page.browser.results()),
        [0, 0]
    );
}

#[test]
fn whoever_opens_an_invitation_that_was_given_up_hears_so() {
    let mut host = invite(TINY, "you");
    let link = invitation(&host);
    host.press("games");
    host.press_with("give-up", &host.saved().id);
    host.press("confirm");
    assert_eq!(listed(&mut host), [""; 0]);
    host.dispatch(Event::Open(format!("{SITE}{link}")));
    assert!(host.message().starts_with("You gave up this game."));
    let mut pair = Pair {
        guest: browser(1).open(&link),
        host,
        relay: Relay::default(),
    };
    pair.guest.press("start");
    pair.exchange();
    assert_eq!(pair.guest.message(), "Ann has cancelled the game.");
}

#[test]
fn a_rematch_can_be_declined_and_is_never_offered_to_a_third_person() {
    let host = invite(TINY, "you");
    let link = invitation(&host);
    let mut pair = Pair {
        guest: browser(1).open(&link),
        host,
        relay: Relay::default(),
    };
    pair.start();
    let mut third = browser(2).open(&link);
    third.press("start");
    pair.play_out();
    pair.host.press("rematch");
    pair.exchange();
    (0..2).for_each(|_| third.connect(Some(&mut pair.relay)));
    assert!(third.text("standing").is_empty() && listed(&mut third).is_empty());

    pair.guest.press("games");
    pair.guest.press_with("give-up", &pair.guest.saved().id);
    assert_eq!(
        pair.guest.text("question-text"),
        "Ann wants a rematch. Say no?"
    );
    pair.guest.press("confirm");
    pair.exchange();
    assert!(pair.host.message().ends_with("has cancelled the game."));
    assert_eq!(
        (listed(&mut pair.guest).len(), pair.guest.browser.results()),
        (0, 1)
    );
}

#[test]
fn a_question_about_leaving_is_withdrawn_when_the_friend_makes_it_untrue() {
    let mut pair = Pair::joined(TINY, "opponent");
    pair.host.press_all(&["start", "leave"]);
    pair.exchange();
    assert!(
        pair.host.shows("question")
            && pair
                .host
                .text("question-text")
                .ends_with("will not count in your record.")
    );
    pair.guest.press("start");
    pair.exchange();
    assert!(pair.host.shows("question"));
    pair.guest.shoot(water(&pair.host)[0]);
    pair.exchange();
    assert!(!pair.host.shows("question"));
    assert_eq!(
        (pair.host.phase().as_str(), pair.host.browser.results()),
        ("playing", 0)
    );

    pair.host.press("leave");
    pair.guest.press_all(&["leave", "confirm"]);
    pair.exchange();
    assert!(!pair.host.shows("question") && pair.host.body("data-result") == "won");
}

#[test]
fn another_tab_always_has_a_game_of_the_series_to_follow() {
    let mut pair = Pair::playing(TINY);
    pair.play_out();
    pair.guest.press_all(&["rematch", "start"]);
    pair.exchange();
    pair.host.browser.0.borrow_mut().after_removals.clear();
    pair.host.press("rematch");
    let (next, state) = (pair.host.saved_name(), pair.host.browser.0.borrow());
    assert!(
        state.after_removals[0]
            .keys()
            .any(|key| key.ends_with(&next))
    );
}

#[test]
fn a_game_that_another_tab_has_removed_leaves_the_table() {
    let mut pair = Pair::joined(TINY, "you");
    pair.host.press_all(&["leave", "confirm"]);
    // Each visit is seven weeks after the last, so this one removes the game.
    pair.host.browser.open("");
    pair.host.dispatch(Event::StorageChanged(None));
    assert!(!pair.host.app.screen().address.contains("#invite"));
}

#[test]
fn the_host_is_told_that_the_friend_has_come_and_a_resignation_has_no_old_shots_before_it() {
    let mut pair = Pair::playing(TINY);
    assert_eq!(
        pair.host.message(),
        "Bo has joined. Choose a cell to fire at."
    );
    pair.host.shoot(water(&pair.guest)[0]);
    pair.exchange();
    pair.guest.press_all(&["leave", "confirm"]);
    pair.exchange();
    assert_eq!(pair.host.message(), "Bo has resigned.");
    assert_eq!(pair.host.text("standing"), "Games won: you 1, Bo 0.");
}
