//! Writes a link so that no messenger cuts it short.

/// iMessage and Signal are reported to end a link at a run of about 300 letters and digits.
const LONGEST_RUN: usize = 200;

/// Breaks each long run of letters and digits by percent-escaping one of them. Every release reads that as the same link.
pub fn break_long_runs(ending: &str) -> String {
    let mut broken = String::new();
    let mut run = 0;
    for character in ending.chars() {
        // A slash is one of the digits of base64, which is what the messengers take such a run for.
        run = if character.is_ascii_alphanumeric() || character == '/' {
            run + 1
        } else {
            0
        };
        if run > LONGEST_RUN && character != '/' {
            broken += &format!("%{:02x}", character as u8);
            run = 2;
        } else {
            broken.push(character);
        }
    }
    broken
}
