//! Reads the `name=value` pairs of a query or a fragment, whatever a messenger has done to them.

use percent_encoding::percent_decode_str;

/// A messenger may escape a link, and the page that it sends clicks through may escape it again.
pub(super) const MOST_ESCAPES: usize = 3;

/// A `name=value` parameter, in lower case and without the punctuation that a messenger or a sentence may have added.
#[derive(Debug)]
pub struct Pair {
    pub name: String,
    pub value: String,
    /// The value before it was tidied, for error messages.
    pub(super) raw_value: String,
}

/// Returns the value of the first pair with this name.
pub fn value_of<'a>(pairs: &'a [Pair], name: &str) -> Option<&'a str> {
    pairs
        .iter()
        .find(|pair| pair.name == name)
        .map(|pair| pair.value.as_str())
}

/// Splits a query or a fragment into pairs. It also splits at `?`, which trackers add wherever a link ends.
pub(super) fn parse_pairs(text: &str) -> Vec<Pair> {
    parse_escaped_pairs(text, MOST_ESCAPES)
}

fn parse_escaped_pairs(text: &str, most_escapes: usize) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for piece in text.split(['&', '?', '#']) {
        // Some messengers escape a whole link, its `=` and `&` too.
        let unescaped = percent_decode(piece);
        if !piece.contains('=') && unescaped.len() < piece.len() && most_escapes > 0 {
            pairs.extend(parse_escaped_pairs(&unescaped, most_escapes - 1));
            continue;
        }
        let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
        let name = first_word(name.trim_start_matches("amp;"));
        if name.is_empty() {
            continue;
        }
        // The escapes that break a long run may themselves have been escaped.
        let raw_value = percent_decode(&percent_decode(value));
        pairs.push(Pair {
            name,
            value: first_word(&raw_value),
            raw_value,
        });
    }
    pairs
}

pub(super) fn percent_decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Cuts off whatever follows a name or a value. Ours are all lower-case ASCII, and end in a letter or a digit.
fn first_word(text: &str) -> String {
    let ends_word = |c: char| !c.is_ascii_graphic() || "?&\"'<>)]".contains(c);
    let word = text
        .trim_start()
        .split(ends_word)
        .next()
        .unwrap_or_default();
    word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
        .to_ascii_lowercase()
}
