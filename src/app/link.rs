//! Reads the page's address: a game to open in the query, and a place to go in the fragment.

use percent_encoding::percent_decode_str;

use crate::app::game::{Opponent, Setup};
use crate::app::language::{Language, Words, msg};
use crate::app::preferences::{Pace, Theme};
use crate::app::saved::Unreadable;
use crate::encoding::{self, RulesProblem};
use crate::model::{Preset, Rules};
use crate::players::First;
use crate::protocol::invitation::{MOST_RELAYS, may_call};

/// An error message quotes no more of a bad value than this.
const MOST_CHARACTERS_QUOTED: usize = 24;

/// iMessage and Signal are reported to end a link at a run of about 300 letters and digits.
const LONGEST_RUN: usize = 200;
/// A messenger may escape a link, and the page that it sends clicks through may escape it again.
const MOST_ESCAPES: usize = 3;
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

/// All that an address asks for. A parameter that is missing or bad is `None`.
#[derive(Debug, Default)]
pub struct Link {
    /// The address without query or fragment.
    pub page: String,
    /// The query as it was written, without its `?`.
    pub query: String,
    pub language: Option<Language>,
    pub pace: Option<Pace>,
    pub theme: Option<Theme>,
    /// Whether any parameter asks for a new game, even with a bad value.
    pub opens_game: bool,
    pub rules: Option<Rules>,
    /// The preset, if the link gives its rules by name.
    pub named_preset: Option<Preset>,
    pub opponent: Option<Opponent>,
    pub first: Option<First>,
    pub seed: Option<u32>,
    pub relays: Option<Vec<String>>,
    /// The pairs after the `#`. The first names the view to go to, and the others a place in it.
    pub fragment: Vec<Pair>,
    pub problems: Vec<LinkProblem>,
}

/// A `name=value` parameter, in lower case and without the punctuation that a messenger or a sentence may have added.
#[derive(Debug)]
pub struct Pair {
    pub name: String,
    pub value: String,
    /// The value before it was tidied, for error messages.
    raw_value: String,
}

/// Returns the value of the first pair with this name.
pub fn value_of<'a>(pairs: &'a [Pair], name: &str) -> Option<&'a str> {
    pairs
        .iter()
        .find(|pair| pair.name == name)
        .map(|pair| pair.value.as_str())
}

/// Something in a link that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkProblem {
    /// This parameter has a value that it cannot have.
    Value {
        name: String,
        value: String,
    },
    Rules(RulesProblem),
    /// The game or invitation in the fragment cannot be read.
    Shared(Unreadable),
}

impl LinkProblem {
    pub fn describe(&self, words: &Words) -> String {
        match self {
            LinkProblem::Value { name, .. } if name == "relays" => {
                words.say(msg::LINK_RELAYS, [&MOST_RELAYS])
            }
            LinkProblem::Value { name, value } => words.say(msg::LINK_VALUE, [name, value]),
            LinkProblem::Rules(problem) => {
                words.say(msg::LINK_RULES, [&words.rules_problem(*problem)])
            }
            LinkProblem::Shared(Unreadable::Damaged(_)) => words.get(msg::LINK_DAMAGED),
            LinkProblem::Shared(Unreadable::Newer) => words.get(msg::LINK_NEWER),
        }
    }
}

impl Link {
    pub fn read(address: &str) -> Link {
        let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (page, query) = address.split_once('?').unwrap_or((address, ""));
        let mut link = Link {
            page: page.into(),
            query: query.into(),
            fragment: parse_pairs(fragment, MOST_ESCAPES),
            ..Link::default()
        };
        for pair in parse_pairs(query, MOST_ESCAPES) {
            if link.read_parameter(&pair.name, &pair.value).is_none() {
                let value = pair
                    .raw_value
                    .chars()
                    .take(MOST_CHARACTERS_QUOTED)
                    .collect();
                link.problems.push(LinkProblem::Value {
                    name: pair.name,
                    value,
                });
            }
        }
        link
    }

    /// Returns the setup that the link asks for. What it leaves out is as usual for its rules.
    pub fn setup(&self, language: Language) -> Setup {
        let usual = match &self.rules {
            Some(rules) => Setup::usual_for(rules.clone()),
            None => Setup::first_visit(language),
        };
        Setup {
            opponent: self.opponent.unwrap_or(usual.opponent),
            first: self.first.unwrap_or(usual.first),
            ..usual
        }
    }

    /// Stores one parameter, or returns `None` if its value is bad. Parameters that other sites add are ignored.
    fn read_parameter(&mut self, name: &str, value: &str) -> Option<()> {
        if matches!(name, "rules" | "opponent" | "first" | "seed") {
            self.opens_game = true;
        }
        match name {
            "lang" => self.language = Some(Language::from_code(value)?),
            "pace" => self.pace = Some(value.parse().ok()?),
            "theme" => self.theme = Some(value.parse().ok()?),
            "opponent" => self.opponent = Some(Opponent::from_name(value)?),
            "first" => self.first = Some(value.parse().ok()?),
            "seed" => self.seed = Some(value.parse().ok()?),
            "relays" => self.read_relays(value)?,
            "rules" => match read_playable_rules(value) {
                Ok(rules) => {
                    self.rules = Some(rules);
                    self.named_preset = Preset::from_name(value);
                }
                Err(RulesProblem::Unreadable) => return None,
                Err(problem) => self.problems.push(LinkProblem::Rules(problem)),
            },
            _ => {}
        }
        Some(())
    }

    /// Stores the usable relays of a list, and returns `None` if any had to be left out.
    fn read_relays(&mut self, list: &str) -> Option<()> {
        let listed = list.split_terminator(',');
        let listed_count = listed.clone().count();
        let usable: Vec<String> = listed
            .filter(|relay| may_call(relay, &self.page))
            .take(MOST_RELAYS)
            .map(String::from)
            .collect();
        let all_are_usable = usable.len() == listed_count;
        // Even a bad list is stored, so that a game meant for one's own relays never goes to the site's.
        self.relays = Some(usable);
        if all_are_usable { Some(()) } else { None }
    }
}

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

/// Splits a query or a fragment into pairs. It also splits at `?`, which trackers add wherever a link ends.
fn parse_pairs(text: &str, most_escapes: usize) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for piece in text.split(['&', '?', '#']) {
        // Some messengers escape a whole link, its `=` and `&` too.
        let unescaped = percent_decode(piece);
        if !piece.contains('=') && unescaped.len() < piece.len() && most_escapes > 0 {
            pairs.extend(parse_pairs(&unescaped, most_escapes - 1));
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

fn percent_decode(text: &str) -> String {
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

fn read_playable_rules(text: &str) -> Result<Rules, RulesProblem> {
    let rules = encoding::read_rules(text)?;
    rules.check_fit().map_err(RulesProblem::Fit)?;
    Ok(rules)
}
