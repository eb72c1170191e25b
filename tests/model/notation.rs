//! Writing the names of cells, and parsing typed ones.

use battleship::model::{Alphabet, Cell, Notation, ParseError, Preset};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{TOUCHING, any_rules, rules, seeded};

const ALPHABETS: &[Alphabet] = &[Alphabet::Latin, Alphabet::Cyrillic];

#[test]
fn every_typed_case_gives_its_result() {
    let lines: Vec<_> = include_str!("../cases/typed.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert!(lines.len() > 40);
    for line in lines {
        let [preset, lang, typed, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?}")
        };
        let alphabet = if lang == "ru" {
            Alphabet::Cyrillic
        } else {
            Alphabet::Latin
        };
        let result = match Notation::new(&Preset::from_name(preset).unwrap().rules(), alphabet)
            .parse(typed)
        {
            Ok(Cell { row, col }) => &format!("{row},{col}"),
            Err(ParseError::Empty) => "empty",
            Err(ParseError::Format) => "format",
            Err(ParseError::OffBoard) => "off-board",
            Err(ParseError::Alphabet) => "alphabet",
            Err(other) => panic!("{line:?}: {other}"),
        };
        assert_eq!(result, expected, "{line:?}");
    }
}

#[test]
fn the_largest_board_has_the_customary_letters() {
    let letters = |alphabet| {
        let notation = Notation::new(&rules(15, 15, &[2], TOUCHING), alphabet);
        (0..15)
            .map(|col| notation.col_label(col))
            .collect::<String>()
    };
    assert_eq!(letters(Alphabet::Latin), "ABCDEFGHIJKLMNO");
    assert_eq!(letters(Alphabet::Cyrillic), "АБВГДЕЖЗИКЛМНОП");
}

#[test]
fn a_salvo_is_read_whole_or_not_at_all() {
    let notation = Notation::new(&Preset::Salvo.rules(), Alphabet::Latin);
    assert_eq!(
        notation.parse_many("A1 B2, c3"),
        Ok(vec![Cell::new(0, 0), Cell::new(1, 1), Cell::new(2, 2)])
    );
    assert_eq!(
        notation.parse_many("a10j1"),
        Ok(vec![Cell::new(9, 0), Cell::new(0, 9)])
    );
    assert_eq!(notation.parse_many("A1 B"), Err(ParseError::Format));
    assert_eq!(notation.parse_many("A1 K2"), Err(ParseError::OffBoard));
    assert_eq!(notation.parse_many(" "), Err(ParseError::Empty));
}

#[test]
fn punctuation_around_a_cell_is_ignored() {
    let notation = Notation::new(&Preset::Classic.rules(), Alphabet::Latin);
    let typed = "(D4) D/4 [d4] {D,4} <D4> D(4) (4,D) D:4 D\\4 D_4 D−4 D–4 \"D4\" 'd4' “D4” «\u{a0}D4\u{a0}» „D4“ D4! D4? \
                 D4... -D4 ,D4 （Ｄ４） Ｄ／４ 【D4】 「d4」。 D·4 \u{200e}D4\u{200f}";
    for text in typed.split(' ') {
        assert_eq!(notation.parse(text), Ok(Cell::new(3, 3)), "{text}");
    }
}

#[test]
fn punctuation_makes_no_cell_of_doubtful_text() {
    let notation = Notation::new(&Preset::Classic.rules(), Alphabet::Latin);
    for text in [
        "()", "?", "-", "D4/5", "D/E4", "D1/0", "D(1)0", "D4/E5", "-4D", "(-4,D)", ".4D", "D4+",
        "D4%", "D½",
    ] {
        assert_eq!(notation.parse(text), Err(ParseError::Format), "{text}");
    }
}

#[test]
fn a_salvo_may_be_any_list_but_not_a_range() {
    let notation = Notation::new(&Preset::Salvo.rules(), Alphabet::Latin);
    for text in [
        "(A1) (A5)",
        "[A1, A5]",
        "A1/A5",
        "A/1; A/5",
        "(A,1),(A,5)",
        "a-1 a-5",
        "A1. A5.",
        "Ａ１、Ａ５。",
    ] {
        assert_eq!(
            notation.parse_many(text),
            Ok(vec![Cell::new(0, 0), Cell::new(4, 0)]),
            "{text}"
        );
    }
    assert_eq!(
        notation.parse_many("A1-A2-C5").map(|cells| cells.len()),
        Ok(3)
    );
    for text in [
        "A1-A5",
        "C1 – A1",
        "A1..A5",
        "A1:A5",
        "B2 A1～A3",
        "1) A1 2) B2",
    ] {
        assert_eq!(notation.parse_many(text), Err(ParseError::Format), "{text}");
    }
    assert_eq!(
        notation.parse_many(&"A1".repeat(1_000)),
        Err(ParseError::Format)
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_name_reads_back_as_its_cell(rules in any_rules(15, 1), alphabet in select(ALPHABETS)) {
        let notation = Notation::new(&rules, alphabet);
        for cell in rules.board().iter() {
            prop_assert_eq!(notation.parse(&notation.name(cell)), Ok(cell));
            prop_assert_eq!(notation.parse(&notation.name(cell).to_lowercase()), Ok(cell));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn any_text_is_refused_or_names_cells_on_the_board(
        rules in any_rules(15, 1),
        alphabet in select(ALPHABETS),
        text in prop_oneof!["(?s).{0,12}", "[a-rA-Rа-сЁЙ0-9０-９ａ-ｒ ,.，-]{0,8}", "[a-pа-п] ?[0-9]{1,25}"],
    ) {
        let notation = Notation::new(&rules, alphabet);
        let cells = notation.parse_many(&text).unwrap_or_default();
        prop_assert!(cells.iter().all(|&cell| rules.contains(cell)));
        let single = if cells.len() == 1 { Some(cells[0]) } else { None };
          prop_assert_eq!(notation.parse(&text).ok(), single);
    }
}
