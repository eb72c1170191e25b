use battleship::app::BoardName::{Own, Target};
use battleship::app::Event;
use battleship::model::Side;

use crate::page::{Browser, SITE, attribute, open, playing};

#[test]
fn a_link_opens_its_game_as_the_preset_is_usually_played_and_leaves_the_address() {
    for (link, title, phase) in [
        ("", "Classic · Normal", "placing"),
        ("?rules=mini", "Mini · Solo", "playing"),
        (
            "?rules=navale&opponent=admiral&utm_source=x",
            "Named hits · Admiral",
            "placing",
        ),
        (
            "?rules=8x12-4.3-apart-again-hit-rows-0",
            "8×12, ships 4 3, no touching, extra shot after a hit, named hits, letters on rows, numbers from 0 · Normal",
            "placing",
        ),
        ("?lang=ru", "Десять кораблей · Средний", "placing"),
    ] {
        let page = open(link);
        assert_eq!(
            [
                page.text("matchup"),
                page.phase(),
                page.app.screen().address
            ],
            [title, phase, SITE]
        );
    }
}

#[test]
fn a_bad_value_gets_a_message_and_the_default() {
    for (link, said) in [
        ("?rules=%3Cb%3E", "rules “<b>” is not valid"),
        ("?opponent=god", "opponent “god”"),
        ("?seed=4294967296", "seed “4294967296”"),
        (
            "?first=me&pace=slow",
            "first “me” is not valid, so the usual one is used. The link’s pace “slow”",
        ),
        ("?lang=xx", "lang “xx”"),
        ("?rules=999x10-2-touch-single-sunk", "5 to 15 rows"),
        ("?rules=5x5-6-touch-single-sunk", "too long for this board"),
        (
            "?rules=6x6-3.3.3.3.3.3.3.3.3.3-apart-single-sunk",
            "do not fit",
        ),
    ] {
        let page = open(link);
        assert!(page.message().contains(said), "{link}: {}", page.message());
        assert_eq!(page.text("matchup"), "Classic · Normal");
    }
}

#[test]
fn a_seed_fixes_the_game_whatever_came_before() {
    let play = |browser: &Browser| {
        let mut page = browser.open("?seed=9&opponent=admiral&first=coin&pace=instant");
        page.win();
        (page.saved().state.game().cloned(), page.cells(Own, "miss"))
    };
    let seasoned = Browser::default();
    seasoned.open("?opponent=easy&pace=instant").win();
    assert_eq!(play(&Browser::default()), play(&seasoned));
}

#[test]
fn custom_rules_are_remembered_and_copy_as_a_link() {
    let mut page = open("");
    page.press("new-game");
    for (field, value) in [
        ("new-rules", "custom"),
        ("new-rows", "7"),
        ("new-ships", "4, 4  x"),
    ] {
        page.set(field, value);
    }
    page.press("begin");
    assert!(page.shows("new-game") && page.text("new-problem").contains("from 1 to 8"));
    let marked = |field| attribute(&page.app.screen().bindings, field, "aria-invalid") == "true";
    assert_eq!(
        ["new-rows", "new-cols", "new-ships"].map(marked),
        [false, false, true]
    );
    page.set("new-ships", "4, ４  1");
    page.press("copy-rules");
    assert_eq!(
        page.copied(),
        format!("{SITE}?rules=7x10-4.4.1-touch-single-sunk&opponent=normal")
    );
    page.press("begin");
    let mut page = page.browser.open("?rules=classic");
    page.press("new-game");
    assert_eq!(page.value("new-ships"), "4 4 1");
}

#[test]
fn shared_links_open_without_disturbing_the_readers_game() {
    let mut sender = playing("rules=mini&opponent=none");
    sender.win();
    sender.press("copy-challenge");
    let challenge = sender.shared_link();
    sender.share_review();
    let review = sender.shared_link();
    let mut reader = playing("rules=classic");
    reader.press_with("fire", "a1");
    let own = reader.saved();

    assert!(reader.browser.open(&review).shows("review-summary"));
    let mut challenged = reader.browser.open(&challenge);
    assert_eq!(challenged.fleet(Side::Second), sender.fleet(Side::Second));
    challenged.shoot(challenged.empty_water());
    challenged.reload();
    assert_eq!(challenged.cells(Target, "miss").len(), 1);
    challenged.press("own-game");
    assert_eq!(challenged.saved(), own);

    for link in [review, challenge] {
        let cuts = (2..link.len()).map(|length| link[..length].to_string());
        for broken in cuts.chain([link.replace("mini", "classic"), link.replacen('.', "", 1)]) {
            assert!(
                reader
                    .browser
                    .open(&broken)
                    .message()
                    .contains("cut off or has been changed"),
                "{broken}"
            );
        }
        assert!(
            reader
                .browser
                .open(&link.replace("=3/", "=4/"))
                .message()
                .contains("newer version")
        );
    }
    assert_eq!(reader.saved(), own);
}

#[test]
fn a_link_opens_with_whatever_a_messenger_or_a_sentence_adds() {
    let mut sender = playing("rules=mini&opponent=none");
    sender.win();
    sender.press("copy-challenge");
    let challenge = sender.shared_link();
    sender.share_review();
    let review = sender.shared_link();
    let opened = |link: &str| {
        let mut page = open("");
        page.worker_busy = true;
        page.dispatch(Event::Open(format!("{SITE}{link}")));
        (
            page.app.screen().address,
            page.text("matchup"),
            page.message(),
        )
    };
    for link in [
        &review,
        &challenge,
        "#daily",
        "#record",
        "?rules=7x7-3.2-apart-again-hit&opponent=admiral",
    ] {
        let (start, rest) = link.split_at(1);
        let tails = [
            ".",
            ")",
            ").",
            "。",
            "%E3%80%82%E5%BF%AB",
            "%20",
            "%20see",
            "/",
            "!",
            ",",
            "%22",
            ">",
            "]",
            "*",
            "…",
        ];
        let tracked = [
            "?utm_source=a",
            "&fbclid=A_b",
            "/?utm_source=a&utm_medium=b",
            "%3Futm_source%3Da",
        ];
        let escaped = rest
            .replace('=', "%3D")
            .replace('/', "%2F")
            .replace('&', "%26");
        let rewritten = [
            escaped,
            rest.replacen('=', "%3d", 1),
            rest.replace('&', "&amp;"),
            rest.to_uppercase(),
        ];
        let added = tails
            .iter()
            .chain(&tracked)
            .map(|tail| format!("{rest}{tail}"));
        for delivered in added.chain(rewritten) {
            assert_eq!(
                opened(&format!("{start}{delivered}")),
                opened(link),
                "{delivered}"
            );
        }
    }
    assert_eq!(
        opened("?utm_source=a&ref=https%3A%2F%2Fx%3Frules%3Dmini#_=_"),
        opened("")
    );
}
