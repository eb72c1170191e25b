//! Letters in links, and QR codes.

use std::collections::BTreeSet;

use battleship_nostr::{LONGEST_TEXT, Letter, open, public_key, qr, seal};
use qrcodegen::{QrCode, QrCodeEcc};

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";

#[test]
fn any_signer_seals_any_text() {
    for signer in ["00".repeat(32), "ff".repeat(32), String::new()] {
        for text in ["", "Попал! 命中", &"x".repeat(LONGEST_TEXT)] {
            let letter = seal(SECRET, &signer, text);
            assert!(
                letter
                    .bytes()
                    .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
            );
            assert_eq!(letter.len(), ((text.len() + 112) * 8).div_ceil(5));
            assert_eq!(
                open(SECRET, &letter),
                Some(Letter {
                    from: public_key(&signer),
                    text: text.into()
                })
            );
        }
    }
}

/// The example in docs/relays.md. Saved games and sent links depend on it.
#[test]
fn the_format_is_as_documented() {
    let (signer, manual) = ("11".repeat(32), include_str!("../../../docs/relays.md"));
    for value in [public_key(&signer), seal(SECRET, &signer, "B7")] {
        assert!(manual.contains(&value), "{value}");
    }
}

#[test]
fn no_two_letters_share_a_nonce() {
    let letters = (0..50)
        .flat_map(|text| ["ann", "bob"].map(|signer| seal(SECRET, signer, &text.to_string())));
    assert_eq!(
        letters
            .map(|letter| letter[..19].to_owned())
            .collect::<BTreeSet<_>>()
            .len(),
        100
    );
}

#[test]
fn nothing_else_opens() {
    let letter = seal(SECRET, "ann", "B7");
    assert_eq!(open(&"0".repeat(32), &letter), None);
    assert_eq!(
        open(SECRET, &seal(SECRET, "ann", &"x".repeat(LONGEST_TEXT + 1))),
        None
    );
    for index in 0..letter.len() {
        let (before, after) = (&letter[..index], &letter[index + 1..]);
        for spoilt in [
            before.to_owned(),
            format!("{before}0{after}"),
            format!("{before}é{after}"),
        ] {
            assert!(
                spoilt == letter || open(SECRET, &spoilt).is_none(),
                "{spoilt}"
            );
        }
    }
}

#[test]
fn the_drawing_covers_exactly_the_dark_modules() {
    let link = "https://example.org/#join=abc";
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).unwrap();
    let module =
        |edge: &str| (edge.parse::<f64>().unwrap() * f64::from(code.size() + 8)).round() as i32 - 4;
    let mut drawn = BTreeSet::new();
    for run in qr(link).unwrap().split_terminator('z') {
        let edges: Vec<i32> = run[1..].split([' ', 'H', 'V']).map(module).collect();
        drawn.extend((edges[0]..edges[2]).flat_map(|x| (edges[1]..edges[3]).map(move |y| (x, y))));
    }
    let all = (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y)));
    assert_eq!(drawn, all.filter(|&(x, y)| code.get_module(x, y)).collect());
    assert_eq!(qr(&"x".repeat(3000)), None);
}
