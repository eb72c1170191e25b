//! Home and the menu: the ways to the other places, and what waits there.

use battleship::app::BoardName::{Own, Puzzle};
use battleship::app::Event;
use battleship::app::screen::{ElementRef, Property};

use crate::by_message::Friends;
use crate::page::{Page, open, playing, text};
use crate::pair::{Pair, TINY};

fn waiting(page: &Page, list: &str) -> Vec<String> {
    page.rows(list)
        .iter()
        .map(|row| text(row, "name"))
        .collect()
}

/// Presses the first button of a list of what waits.
fn press_first(page: &mut Page, list: &str) {
    let row = page.rows(list).remove(0);
    let [action, value] = ["data-action", "value"].map(|name| {
        let binding = row.find(ElementRef::Root, Property::Attribute(name));
        binding.unwrap().text.clone()
    });
    page.press_with(&action, &value);
}

fn notes(page: &mut Page) -> [String; 2] {
    page.elapse_all();
    [page.text("home-mission"), page.text("home-puzzles")]
}

#[test]
fn a_first_visit_offers_the_places_until_the_game_is_on() {
    let places = ["new-game", "campaign", "puzzles", "invite-friend"];
    let mut page = open("");
    assert!(places.iter().all(|place| page.offers(place)));
    assert_eq!(notes(&mut page), ["16 missions", ""]);
    assert!(waiting(&page, "home-waiting").is_empty() && !page.offers("own-game"));

    // Arranging the fleet must not move the board, so home stays.
    page.press("clear");
    page.click(Own, page.cells(Own, "water")[0]);
    assert!(page.shows("home"));
    page.press_all(&["shuffle", "start"]);
    assert!(!places.iter().any(|place| page.offers(place)));
    page.reload();
    assert!(!page.shows("home"));
}

#[test]
fn a_solo_game_is_home_until_its_first_shot_and_a_game_of_two_people_never_is() {
    let mut page = playing("opponent=none");
    assert!(page.shows("home"));
    page.shoot(page.empty_water());
    assert!(!page.shows("home"));
    assert!(!open("?opponent=friend").shows("home"));
}

#[test]
fn a_finished_game_is_home_only_when_the_player_comes_back_to_it() {
    let mut page = playing("");
    page.win();
    assert!(!page.shows("home"));
    page.reload();
    assert!(page.shows("home") && page.offers("rematch"));
    page.press_all(&["rematch", "start"]);
    assert!(!page.shows("home"));
}

#[test]
fn home_is_one_press_away_from_every_other_place() {
    for link in [
        "#campaign",
        "#campaign=1",
        "#daily",
        "#puzzle",
        "#record",
        "#advisor",
        "?opponent=online",
    ] {
        let mut page = open(link);
        assert!(!page.shows("home"), "{link}");
        page.press("own-game");
        assert!(page.shows("home"), "{link}");
    }
}

#[test]
fn a_returning_player_is_told_the_next_mission_and_how_many_puzzles_are_left_today() {
    let mut page = open("?pace=instant#campaign=1");
    page.win();
    page.press("own-game");
    assert_eq!(notes(&mut page), ["Mission 2", "2 for today"]);

    page.browser.0.borrow_mut().has_quick_engine = true;
    page.open_daily_hunt();
    page.win();
    page.press("own-game");
    assert_eq!(notes(&mut page), ["Mission 2", "1 for today"]);
    page.press_all(&["start", "menu"]);
    assert_eq!(
        [page.text("menu-mission"), page.text("menu-puzzles")],
        ["Mission 2", "1 for today"]
    );

    page.now.date = page.now.date.succ_opt().unwrap();
    page.dispatch(Event::Woken);
    assert_eq!(page.text("menu-puzzles"), "2 for today");
}

#[test]
fn home_offers_the_newest_unfinished_game_and_counts_the_others() {
    let mut page = playing("rules=mini&opponent=none");
    page.shoot(page.empty_water());
    page.follow("#campaign=1");
    page.shoot(page.empty_water());
    let mission = page.saved().id;
    page.follow("?rules=classic");
    assert_eq!(
        waiting(&page, "home-waiting"),
        ["Continue: 1. First shots", "1 more"]
    );
    press_first(&mut page, "home-waiting");
    assert_eq!(page.saved().id, mission);
}

#[test]
fn a_game_that_another_tab_gave_up_leaves_home() {
    let mut page = open("#campaign=1");
    page.shoot(page.empty_water());
    page.press("own-game");
    assert_eq!(waiting(&page, "home-waiting").len(), 1);
    page.browser
        .open("#campaign=1")
        .press_all(&["leave", "confirm"]);
    page.dispatch(Event::StorageChanged(None));
    assert!(waiting(&page, "home-waiting").is_empty());
}

#[test]
fn a_friend_who_waits_comes_first_at_home_and_in_the_menu() {
    let mut pair = Pair::playing(TINY);
    let online_game = pair.host.saved().id;
    pair.host.follow("#campaign=1");
    pair.host.shoot(pair.host.empty_water());
    pair.host.press("own-game");
    assert_eq!(
        waiting(&pair.host, "home-waiting"),
        ["Bo is waiting for you.", "1 more"]
    );

    pair.host.press("start");
    let mut later = pair.host.browser.open("");
    assert_eq!(later.text("play-friend-label"), "Play Bo");
    assert!(later.shows("play-friend") && !later.shows("home"));
    later.press("menu");
    assert_eq!(waiting(&later, "menu-waiting"), ["Bo is waiting for you."]);
    press_first(&mut later, "menu-waiting");
    assert_eq!(later.saved().id, online_game);
    assert!(!later.shows("play-friend"));

    // It is not the guest's turn, so nobody waits for them.
    pair.guest.press("own-game");
    assert!(waiting(&pair.guest, "home-waiting")[0].starts_with("Continue: "));
}

#[test]
fn a_game_by_message_waits_for_whoever_has_the_link() {
    let mut friends = Friends::new(TINY, "you");
    friends.guest.press("own-game");
    assert_eq!(
        waiting(&friends.guest, "home-waiting"),
        ["Ann is waiting for you."]
    );
    friends.host.press("own-game");
    assert!(waiting(&friends.host, "home-waiting")[0].starts_with("Continue: "));
}

#[test]
fn invite_leads_to_a_link_in_two_presses() {
    let mut page = open("");
    page.press_all(&["invite-friend", "begin"]);
    assert!(page.value("invite").contains("#invite="));
}

#[test]
fn home_offers_a_game_on_paper_and_a_puzzle_only_once_they_hold_something() {
    let mut page = open("#puzzle=6-easy-1");
    page.open_advisor();
    page.press("own-game");
    assert!(waiting(&page, "home-waiting").is_empty());

    page.follow("#puzzle=6-easy-1");
    page.click(Puzzle, page.cells(Puzzle, "unknown")[0]);
    page.press("own-game");
    assert_eq!(waiting(&page, "home-waiting"), ["Continue: 6×6 · Easy"]);

    page.open_advisor();
    page.press_with("advisor-answer", "miss");
    page.press("own-game");
    assert_eq!(waiting(&page, "home-waiting"), ["Continue: Advisor"]);
    press_first(&mut page, "home-waiting");
    assert_eq!(page.rows("advisor-log").len(), 1);
}

#[test]
fn settings_lead_to_a_backup_that_names_the_unfinished_games() {
    let mut page = playing("");
    page.press_all(&["settings", "backups", "export"]);
    assert_eq!(
        page.message(),
        "The backup has your settings and 0 finished games. It has 1 unfinished game too."
    );
}
