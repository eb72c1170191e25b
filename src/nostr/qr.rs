//! A QR code as a drawing.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// The dark modules as an SVG path for `viewBox="0 0 1 1"`, quiet zone included. Fill it dark on a light ground.
///
/// Gives `None` for a text too long for any code, which is about 2,900 bytes.
pub fn qr(text: &str) -> Option<String> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    // Whole numbers, because printing floats would add much to the module.
    let edge = |module: i32| {
        format!(
            ".{:04}",
            (module + QUIET_ZONE) * 10_000 / (code.size() + 2 * QUIET_ZONE)
        )
    };
    let mut path = String::new();
    for row in 0..code.size() {
        let (top, bottom) = (edge(row), edge(row + 1));
        let dark = |column| code.get_module(column, row);
        for start in (0..code.size()).filter(|&column| dark(column) && !dark(column - 1)) {
            let end = (start..code.size())
                .find(|&column| !dark(column))
                .unwrap_or(code.size());
            let (left, right) = (edge(start), edge(end));
            path += &format!("M{left} {top}H{right}V{bottom}H{left}z");
        }
    }
    Some(path)
}
