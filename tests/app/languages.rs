use std::fs;
use std::path::Path;

use battleship::app::BoardName::Target;
use battleship::app::language::{Language, Words, msg};
use battleship::app::markup::Id;
use battleship::app::{Event, Input};
use battleship::model::{Cell, Side};

use crate::page::{Browser, language, playing, text};

#[test]
fn plurals_follow_each_language() {
    let shots = |language: Language, counts: &[u32]| -> Vec<String> {
        counts
            .iter()
            .map(|count| Words::new(language, language.catalogue()).say(msg::SHOTS, [count]))
            .collect()
    };
    assert_eq!(
        shots(Language::ENGLISH, &[0, 1, 21]),
        ["0 shots", "1 shot", "21 shots"]
    );
    assert_eq!(
        shots(language("fr"), &[0, 1, 2]),
        ["0 tir", "1 tir", "2 tirs"]
    );
    assert_eq!(
        shots(language("pt"), &[0, 1, 2]),
        ["0 tiros", "1 tiro", "2 tiros"]
    );
    let russian = [
        "1 выстрел",
        "3 выстрела",
        "5 выстрелов",
        "11 выстрелов",
        "21 выстрел",
        "42 выстрела",
        "112 выстрелов",
    ];
    assert_eq!(shots(language("ru"), &[1, 3, 5, 11, 21, 42, 112]), russian);
}

#[test]
fn the_browsers_language_picks_the_default_and_russian_opens_on_its_own_rules() {
    for (tag, title) in [
        ("fr-CA", "Classique · Normal"),
        ("ru", "Десять кораблей · Средний"),
        ("zh-CN", "经典 · 普通"),
        ("de-AT", "Klassisch · Normal"),
        ("it", "Classic · Normal"),
    ] {
        assert_eq!(
            Browser::default()
                .open_on("", "2026-12-25", tag)
                .text("matchup"),
            title
        );
    }
}

#[test]
fn switching_in_mid_game_relabels_the_board_the_message_and_the_log() {
    let mut page = playing("opponent=none");
    assert_eq!(page.fleet(Side::Second).ship_at(Cell::new(4, 2)), None);
    page.press_with("fire", "c5");
    page.press("settings");
    page.set("set-language", "ru");
    let entry = &page.rows("log")[0];
    assert_eq!(
        [page.message(), text(entry, "where"), text(entry, "what")],
        ["В5 — мимо.", "В5", "мимо"]
    );
    assert_eq!(page.board(Target).col_labels.concat(), "АБВГДЕЖЗИК");
}

#[test]
fn a_language_that_cannot_be_fetched_says_so_and_can_be_tried_again() {
    let mut page = playing("");
    page.press("settings");
    page.browser.0.borrow_mut().offline = true;
    page.set("set-language", "fr");
    assert!(
        page.text("dialog-note")
            .starts_with("That language could not be loaded.")
    );
    assert_eq!(page.value("set-language"), "en");
    assert!(!page.browser.item("data.settings").unwrap().contains("fr"));
    page.browser.0.borrow_mut().offline = false;
    page.set("set-language", "fr");
    assert_eq!(
        (page.text("matchup").as_str(), page.shows("dialog-note")),
        ("Classique · Normal", false)
    );
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None => sources(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn every_message_is_used() {
    let code = sources(Path::new("src/app"));
    let page = include_str!("../../index.html");
    // The build writes a few messages into the page.
    let build = sources(Path::new("xtask/src/site"));
    let in_code: Vec<&str> = code
        .split("msg::")
        .filter_map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
        })
        .collect();
    let in_page = |key| {
        ["text", "label", "message"]
            .iter()
            .any(|kind| page.contains(&format!("data-{kind}=\"{key}\"")))
            || page.contains(&format!("{{{key}}}"))
            || build.contains(&format!("\"{key}\""))
    };
    let lines = include_str!("../../src/app/language/en.txt")
        .lines()
        .filter(|line| line.contains(" = ") && !line.starts_with(['#', '@']));
    let mut keys: Vec<&str> = lines
        .filter_map(|line| line.split([' ', '(']).next())
        .collect();
    assert!(keys.contains(&"title"));
    keys.retain(|key| {
        !in_page(*key) && !in_code.contains(&key.to_uppercase().replace('-', "_").as_str())
    });
    assert_eq!(keys, [""; 0]);
}

#[test]
fn the_last_language_chosen_is_used_though_an_earlier_one_hangs() {
    let mut page = playing("");
    page.press("settings");
    // Its effects are not performed, so the French catalogue is never delivered.
    page.app.update(
        Event::Input(Input::Set(Id::SetLanguage, "fr".into())),
        page.now,
    );
    page.set("set-language", "zh");
    page.dispatch(Event::Catalogue(
        language("fr"),
        Some(language("fr").catalogue().into()),
    ));
    assert_eq!(page.text("matchup"), "经典 · 普通");
    page.reload();
    assert_eq!(page.text("matchup"), "经典 · 普通");
}

#[test]
fn a_reader_of_traditional_chinese_gets_their_next_language() {
    for (tags, expected) in [
        ("zh-TW zh fr", "fr"),
        ("zh-HK", "en"),
        ("zh-Hant-TW zh-CN", "zh"),
        ("zh-Hans-HK", "zh"),
        ("zh", "zh"),
    ] {
        let tags: Vec<String> = tags.split(' ').map(String::from).collect();
        assert_eq!(Language::preferred(&tags).code(), expected, "{tags:?}");
    }
}

#[test]
fn no_notice_stays_in_the_old_language() {
    let mut page = playing("");
    page.press_with("fire", "z99");
    page.browser.open("?lang=fr");
    page.dispatch(Event::StorageChanged(None));
    assert!(!page.message().contains("board"), "{}", page.message());

    let mut page = crate::page::open("");
    page.import(&crate::page::open("?lang=fr").export());
    assert!(page.message().contains("Langue"), "{}", page.message());
}

#[test]
fn a_friend_with_no_name_has_a_capital_only_at_the_start_of_a_sentence() {
    let words = Words::new(Language::ENGLISH, Language::ENGLISH.catalogue());
    let friend = words.get(msg::YOUR_FRIEND);
    assert_eq!(
        words.say(msg::WAITING_FOR_LINK, [&friend]),
        "Waiting for your friend to send a link back."
    );
    assert_eq!(
        words.say(msg::ASK_RESIGN, [&friend]),
        "Do you want to resign? Your friend will win this game."
    );
    assert_eq!(
        words.say(msg::FRIEND_AWAITS, [&friend]),
        "Your friend is waiting for you."
    );
}

#[test]
fn each_language_calls_the_game_and_its_answers_by_their_own_names() {
    for (code, names) in [
        ("es", ["Batalla naval", "agua", "tocado", "hundido"]),
        ("de", ["Schiffe versenken", "Wasser", "Treffer", "versenkt"]),
        ("pt", ["Batalha Naval", "água", "acertou", "afundou"]),
    ] {
        let page = crate::page::open(&format!("?lang={code}"));
        let said =
            [msg::TITLE, msg::MISS, msg::HIT, msg::SUNK].map(|name| page.app.words().get(name));
        assert_eq!(said, names);
    }
}
