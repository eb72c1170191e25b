//! Links on their way through messengers, and Open a link.

use battleship::app::link::{break_long_runs, find_in};

use crate::by_message::{Friends, host};
use crate::challenges::challenge_link;
use crate::page::{SITE, open, playing};
use crate::pair::{Pair, TINY, browser, invitation, invite, shared};

fn escape(text: &str) -> String {
    let escape_byte = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    text.bytes().map(escape_byte).collect()
}

/// Returns the ways in which a link may come out of a chat.
fn chats(link: &str) -> Vec<String> {
    let link = format!("https://elsewhere.example/play/{link}");
    vec![
        format!("[12:01] Ann: play me! #battleship {link}.\nSee https://example.org/a#b you soon"),
        format!("来玩吧{link}。等你"),
        format!("<{link}?utm_source=chat>"),
        format!("https://l.example/?u={}&h=AT0", escape(&link)),
        link.to_uppercase(),
        link.replace('/', "/\u{200b}"),
    ]
}

#[test]
fn every_kind_of_link_opens_with_the_chats_words_around_it() {
    let mut finished = playing("rules=mini");
    finished.win();
    finished.share_review();
    let mut moving = Pair::playing("classic").host;
    moving.press_all(&["friend-menu", "move-game"]);

    for (link, leads_to) in [
        (invitation(&invite(TINY, "you")), "#invite="),
        (moving.link_to_send(), "#invite="),
        (host(TINY, "you").link_to_send(), "#message="),
        (challenge_link("mini", 1, false), "#challenge="),
        (shared(&finished), "#review="),
    ] {
        for chat in chats(&link) {
            let mut page = browser(1).open("");
            page.paste(&chat);
            let address = page.app.screen().address;
            assert!(
                address.starts_with(&format!("{SITE}{leads_to}")),
                "{chat}: {}",
                page.message()
            );
            assert!(!page.shows("open-link"));
        }
    }

    let mut page = open("");
    page.paste("Try these rules: https://elsewhere.example/?rules=mini&opponent=easy!");
    assert_eq!(page.text("matchup"), "Mini · Easy");
}

#[test]
fn a_pasted_move_reaches_its_game() {
    for way in 0..chats("").len() {
        let mut pair = Pair::playing(TINY);
        pair.host.press_with("fire", "a1");
        pair.host.press_all(&["friend-menu", "send-move"]);
        pair.guest.paste(&chats(&shared(&pair.host))[way]);
        assert_eq!(pair.guest.rows("log").len(), 1, "{way}");
    }
}

#[test]
fn a_text_with_no_whole_link_is_refused_and_can_be_corrected() {
    let link = invitation(&invite(TINY, "you"));
    let mut page = browser(1).open("");
    for (text, why) in [
        ("", "There is no link"),
        ("good #game, see https://example.org/", "There is no link"),
        (&link[..80], "cut off"),
    ] {
        page.paste(text);
        assert!(page.text("dialog-note").contains(why), "{text}");
    }
    page.paste(&format!("{} {link}", challenge_link("mini", 1, false)));
    assert!(
        page.text("friend-text")
            .starts_with("Ann invites you to play.")
    );
}

#[test]
fn no_link_has_a_run_that_a_messenger_would_cut_it_at() {
    let mut pair = Pair::playing("classic");
    pair.host.press_all(&["friend-menu", "send-move"]);
    let mut long_name = open("");
    long_name.press("new-game");
    long_name.set("new-opponent", "online");
    long_name.set("new-own-name", &"🚢".repeat(40));
    long_name.press("begin");
    let mut friends = Friends::new("classic", "you");
    friends.hunt(60);

    for link in [shared(&pair.host), invitation(&long_name), friends.reply()] {
        let runs = link.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
        assert!(
            runs.map(str::len).max() < Some(210) && link.contains('%'),
            "{link}"
        );
        // Nor does it matter if the messenger escapes the escapes.
        for link in [
            link.clone(),
            link.replace('%', "%25"),
            format!("#{}", escape(&link[1..])),
        ] {
            assert!(!pair.guest.browser.open(&link).message().contains("cut off"));
        }
    }
}

#[test]
fn no_text_makes_the_finder_panic() {
    let pieces = [
        "#", "%", "%23", "%25", "?", "=", "move", "rules=", "://", "é", "%C3", " ", "İ", "game",
    ];
    let count = pieces.len();
    for number in 0..count.pow(4) {
        let text: String = (0..4)
            .map(|place| pieces[number / count.pow(place) % count])
            .collect();
        if let Some(ending) = find_in(&break_long_runs(&text)) {
            assert!(ending.starts_with(['#', '?']), "{text}");
        }
    }
}
