//! Finds one of the game's links in a text that the player has pasted.

use super::pairs::{MOST_ESCAPES, percent_decode};

/// The fragments that people send each other.
const SHARED_FRAGMENTS: [&str; 9] = [
    "invite",
    "move",
    "game",
    "continue",
    "message",
    "challenge",
    "review",
    "daily",
    "puzzle",
];

/// Finds the last of the game's links in a pasted text, whichever site it names. Returns it from its `?` or `#` on.
pub fn find_in(text: &str) -> Option<String> {
    // Some apps put these in a long word, so that it can be wrapped.
    let text = text.replace(['\u{200b}', '\u{ad}'], "");
    for word in text.split_whitespace().rev() {
        let mut word = word.to_ascii_lowercase();
        for _ in 0..=MOST_ESCAPES {
            if let Some(start) = start_of_fragment(&word).or_else(|| start_of_query(&word)) {
                return Some(word[start..].into());
            }
            word = percent_decode(&word).to_ascii_lowercase();
        }
    }
    None
}

fn start_of_fragment(word: &str) -> Option<usize> {
    let is_ours = |&start: &usize| {
        let rest = &word[start + 1..];
        let name = rest
            .split(|c: char| !c.is_ascii_alphabetic())
            .next()
            .unwrap_or_default();
        // With neither a value nor an address it is a hashtag.
        let is_link = rest[name.len()..].starts_with('=') || word[..start].contains("://");
        is_link && SHARED_FRAGMENTS.contains(&name)
    };
    word.rmatch_indices('#')
        .map(|(start, _)| start)
        .find(is_ours)
}

fn start_of_query(word: &str) -> Option<usize> {
    let parameter = word.find("rules=").or_else(|| word.find("opponent="))?;
    word[..parameter].rfind('?')
}
