//! Draws a QR code as an SVG path. A *module* is the QR standard's word for one square of the code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The width of the light margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// Returns an SVG path of the code's dark modules, for `viewBox="0 0 1 1"`. The view box includes the
/// margin. Fill the path with a dark colour on a light background.
///
/// Returns `None` if the text is too long for any QR code, which is about 2,900 bytes.
pub fn qr_svg_path(text: &str) -> Option<String> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let width = code.size() + 2 * QUIET_ZONE;
    // This uses integers, because the code that prints floats would add much to the download.
    let coordinate = |module: i32| format!(".{:04}", (module + QUIET_ZONE) * 10_000 / width);

    let mut path = String::new();
    for row in 0..code.size() {
        let top = coordinate(row);
        let bottom = coordinate(row + 1);
        // Each run of dark modules becomes one rectangle. Modules outside the code count as light.
        let is_dark = |column| code.get_module(column, row);
        for start in 0..code.size() {
            if !is_dark(start) || is_dark(start - 1) {
                continue;
            }
            let mut end = start;
            while is_dark(end) {
                end += 1;
            }
            let left = coordinate(start);
            let right = coordinate(end);
            path += &format!("M{left} {top}H{right}V{bottom}H{left}z");
        }
    }
    Some(path)
}
