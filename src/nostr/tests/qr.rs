//! Tests of the QR code's SVG path.

use std::collections::BTreeSet;

use battleship_nostr::qr_svg_path;
use qrcodegen::{QrCode, QrCodeEcc};

const QUIET_ZONE: i32 = 4;

#[test]
fn the_path_covers_exactly_the_dark_modules() {
    let link = "https://example.org/#join=abc";
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).unwrap();
    let width = f64::from(code.size() + 2 * QUIET_ZONE);
    let module_at =
        |coordinate: &str| (coordinate.parse::<f64>().unwrap() * width).round() as i32 - QUIET_ZONE;

    let mut drawn = BTreeSet::new();
    for rectangle in qr_svg_path(link).unwrap().split_terminator('z') {
        let edges: Vec<i32> = rectangle[1..]
            .split([' ', 'H', 'V'])
            .map(module_at)
            .collect();
        let [left, top, right, bottom, _] = edges[..] else {
            panic!("not a rectangle: {rectangle}");
        };
        for x in left..right {
            drawn.extend((top..bottom).map(|y| (x, y)));
        }
    }

    let all = (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y)));
    let dark = all.filter(|&(x, y)| code.get_module(x, y)).collect();
    assert_eq!(drawn, dark);
}

#[test]
fn a_text_that_is_too_long_has_no_code() {
    assert_eq!(qr_svg_path(&"x".repeat(3000)), None);
}
