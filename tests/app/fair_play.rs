use battleship::encoding::sha256;

use crate::page::{Page, SITE, open};

/// Plays a game, and gives the seal that was shown before it.
fn sealed_game(page: &mut Page) -> String {
    page.open_fair_play();
    let seal = page.text("seal-hash");
    assert_eq!(page.text("seal-text"), "");
    page.press_with("copy-seal", "text");
    assert!(!page.shows("copy"));
    page.press("close");
    page.win();
    seal
}

#[test]
fn the_seal_shown_before_the_first_shot_matches_the_text_shown_after_the_last() {
    let mut page = open("?seed=7&pace=instant");
    let seal = sealed_game(&mut page);
    page.open_fair_play();
    assert_eq!(sha256(&page.text("seal-text")), seal);
    assert_eq!(
        sha256("abc"),
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    );

    let mut again = page.browser.open("?seed=7");
    again.open_fair_play();
    assert_ne!(
        again.text("seal-hash"),
        seal,
        "the salt is fresh even in a seeded game"
    );
}

#[test]
fn a_review_shows_its_own_games_seal_after_a_rematch_and_a_reload() {
    let mut page = open("?rules=mini&opponent=easy&pace=instant");
    let (seal, id) = (sealed_game(&mut page), page.saved().id);
    page.press("rematch");
    page.press("record");
    page.press_with("open-result", &id);
    page.reload();
    page.open_fair_play();
    assert_eq!(
        [sha256(&page.text("seal-text")), page.text("seal-game")],
        [seal, "Mini · Easy".into()]
    );

    let mut stranger = open(&page.app.screen().address[SITE.len()..]);
    stranger.open_fair_play();
    assert!(
        stranger
            .text("seal-none")
            .contains("not saved on this device")
            && !stranger.shows("seal-details")
    );
}

#[test]
fn a_kept_seal_is_checked_by_pasting_it() {
    let mut page = open("?pace=instant");
    let seal = sealed_game(&mut page);
    page.open_fair_play();
    let noted = format!(" {} {}\n", seal[..32].to_uppercase(), &seal[32..]);
    for (pasted, result) in [
        (noted, "It matches"),
        (seal[1..].into(), "only part"),
        (sha256(""), "does not match"),
    ] {
        page.set("seal-kept", &pasted);
        assert!(page.text("seal-verdict").contains(result), "{pasted}");
    }
    page.press_with("copy-seal", "hash");
    assert_eq!(page.copied(), seal);
}

#[test]
fn in_russian_the_fleet_has_the_boards_letters_and_a_key() {
    for (language, has_key) in [("ru", true), ("en", false)] {
        let mut page = open(&format!("?lang={language}&pace=instant"));
        sealed_game(&mut page);
        page.open_fair_play();
        assert_eq!(page.shows("seal-key"), has_key);
        assert_eq!(
            page.text("seal-fleet")
                .contains(|c: char| c.is_ascii_uppercase()),
            !has_key
        );
        assert_eq!(page.text("seal-key").contains("C\u{a0}=\u{a0}В"), has_key);
    }
}
