//! What a site's owner can rely on: a frame, the theme, results, and the public address.

use battleship::app::{Effect, Event};

use crate::page::{Browser, Page, attribute, open, playing};

fn framed() -> Browser {
    let browser = Browser::default();
    browser.0.borrow_mut().framed = true;
    browser
}

fn begun(browser: &Browser, link: &str) -> Page {
    let mut page = browser.open(link);
    page.press_if_offered(&["start"]);
    if page.offers("fire") {
        page.press_with("fire", "e5");
    }
    page
}

#[test]
fn a_frame_resumes_the_game_that_its_address_names_and_a_tab_begins_another() {
    let browser = framed();
    let links = [
        "?rules=salvo&opponent=easy",
        "?rules=mini",
        "?rules=mini&seed=3",
        "?rules=mini&seed=4",
        "?opponent=online",
    ];
    let ids = links.map(|link| begun(&browser, link).saved().id);
    assert_eq!(links.map(|link| browser.open(link).saved().id), ids);
    assert!(
        ids.iter()
            .all(|id| ids.iter().filter(|other| *other == id).count() == 1)
    );
    let tab = begun(&Browser::default(), links[0]);
    assert_ne!(tab.browser.open(links[0]).saved().id, tab.saved().id);
}

#[test]
fn a_frame_leaves_the_focus_with_its_host() {
    assert!(open("?rules=mini").effects.contains(&Effect::FocusDefault));
    assert!(
        !framed()
            .open("?rules=mini")
            .effects
            .contains(&Effect::FocusDefault)
    );
}

#[test]
fn a_link_sets_the_theme() {
    let page = open("?theme=dark").browser.open("");
    assert_eq!(
        attribute(&page.app.screen().bindings, "page", "data-theme"),
        "dark"
    );
}

#[test]
fn each_result_is_told_once() {
    let mut page = playing("rules=mini");
    page.win();
    let told = |page: &Page| {
        page.effects
            .iter()
            .filter(|effect| matches!(effect, Effect::PostToParent(_)))
            .cloned()
            .collect::<Vec<_>>()
    };
    let news =
        r#"{"type":"battleship:over","result":"won","shots":9,"rules":"mini","opponent":"none"}"#;
    assert_eq!(told(&page), [Effect::PostToParent(news.into())]);
    page.reload();
    assert_eq!(told(&page), []);
}

#[test]
fn shared_links_have_the_sites_public_address_and_the_address_bar_does_not() {
    let mut page = open("?opponent=online");
    page.dispatch(Event::PublicAddress("https://sea.example/play/?x#y".into()));
    assert!(
        page.value("invite")
            .starts_with("https://sea.example/play/#invite=")
    );
    assert!(
        page.app
            .screen()
            .address
            .starts_with("https://example.org/")
    );
    page.press("own-game");
    page.press("new-game");
    page.set("new-rules", "custom");
    page.press("copy-rules");
    assert!(
        page.copied()
            .starts_with("https://sea.example/play/?rules=")
    );
}

#[test]
fn two_frames_keep_to_their_own_games_and_leave_the_players_alone() {
    let own = begun(&Browser::default(), "?rules=german");
    let browser = own.browser.clone();
    browser.0.borrow_mut().framed = true;
    let mut frames = [browser.open("?rules=mini"), browser.open("?rules=navale")];
    for (frame, title) in frames.iter_mut().zip(["Mini · Solo", "Named hits · Solo"]) {
        frame.dispatch(Event::StorageChanged(None));
        frame.press_with("fire", "b2");
        frame.reload();
        assert_eq!(
            (frame.text("matchup").as_str(), frame.rows("log").len()),
            (title, 1)
        );
    }
    browser.0.borrow_mut().framed = false;
    assert_eq!(browser.open("").saved().id, own.app.game_id());
}

#[test]
fn a_frames_language_theme_and_pace_are_its_own() {
    let browser = open("?lang=ru&theme=light&pace=fast").browser;
    let settings = browser.item("data.settings");
    browser.0.borrow_mut().framed = true;
    let mut frame = browser.open("?rules=mini&lang=fr&theme=dark&pace=instant");
    frame.press("settings");
    assert_eq!(
        ["set-language", "set-theme", "set-pace"].map(|id| frame.value(id)),
        ["fr", "dark", "instant"]
    );
    assert_eq!(browser.item("data.settings"), settings);
    frame.set("set-theme", "system");
    assert_eq!(
        attribute(&frame.app.screen().bindings, "page", "data-theme"),
        "system"
    );
}

#[test]
fn the_host_is_told_which_of_two_people_won() {
    let mut page = open("?rules=5x5-1-touch-single-sunk&opponent=friend&first=opponent");
    page.press_all(&["start", "continue", "start", "continue"]);
    page.shoot(
        page.fleet(battleship::model::Side::First)
            .cells()
            .first()
            .unwrap(),
    );
    let told = |effect: &Effect| matches!(effect, Effect::PostToParent(json) if json.contains(r#""winner":1"#));
    assert!(page.effects.iter().any(told));
}

#[test]
fn an_export_from_a_frame_is_not_called_done_and_can_be_copied() {
    let mut page = framed().open("");
    let file = page.export();
    assert!(
        !page.message().contains("The backup has")
            && page.text("last-export").starts_with("No backup was saved")
    );
    assert_eq!(page.value("copy-text"), file);
}
