//! Reads the page's address: a game to open in the query, and a place to go in the fragment.

use percent_encoding::percent_decode_str;

use crate::app::game::{Opponent, Setup};
use crate::app::language::{Language, Words, msg};
use crate::app::preferences::{Pace, Theme};
use crate::app::saved::Unreadable;
use crate::encoding;
use crate::encoding::RulesProblem;
use crate::model::Rules;
use crate::players::First;
use crate::protocol::invitation::{MOST_RELAYS, may_call};

/// How much of a bad value is quoted back.
const QUOTED: usize = 24;

#[derive(Debug, Default)]
pub struct Link {
    /// The address without query or fragment.
    pub page: String,
    pub language: Option<Language>,
    pub pace: Option<Pace>,
    pub theme: Option<Theme>,
    /// Whether any parameter asks for a new game, even with a bad value.
    pub opens_game: bool,
    pub rules: Option<Rules>,
    pub opponent: Option<Opponent>,
    pub first: Option<First>,
    pub seed: Option<u32>,
    pub relays: Option<Vec<String>>,
    /// The view to go to, and then the place in it.
    pub fragment: Vec<Pair>,
    pub problems: Vec<LinkProblem>,
}

/// A name and its value, without what a messenger or a sentence has added to them.
#[derive(Debug)]
pub struct Pair {
    pub name: String,
    pub value: String,
    /// The value as it came.
    given: String,
}

/// The value of the first pair of this name.
pub fn value_of<'a>(pairs: &'a [Pair], name: &str) -> Option<&'a str> {
    pairs
        .iter()
        .find(|pair| pair.name == name)
        .map(|pair| pair.value.as_str())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkProblem {
    Value { name: String, value: String },
    Rules(RulesProblem),
    Shared(Unreadable),
}

impl LinkProblem {
    pub fn in_words(&self, words: &Words) -> String {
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
            fragment: pairs(fragment),
            ..Link::default()
        };
        for Pair { name, value, given } in pairs(query) {
            if link.take_parameter(&name, &value).is_none() {
                link.problems.push(LinkProblem::Value {
                    name,
                    value: given.chars().take(QUOTED).collect(),
                });
            }
        }
        link
    }

    /// The game that the link asks for. What it leaves out is as usual for its rules.
    pub fn setup(&self, language: Language) -> Setup {
        let usual = self
            .rules
            .clone()
            .map_or_else(|| Setup::first_visit(language), Setup::usual_for);
        Setup {
            opponent: self.opponent.unwrap_or(usual.opponent),
            first: self.first.unwrap_or(usual.first),
            ..usual
        }
    }

    /// All that is wrong with it, in words.
    pub fn problems_in(&self, words: &Words) -> String {
        words.sentences(
            &self
                .problems
                .iter()
                .map(|problem| problem.in_words(words))
                .collect::<Vec<_>>(),
        )
    }

    /// Fails on a bad value. Parameters that other sites add are no concern of the game's.
    fn take_parameter(&mut self, name: &str, value: &str) -> Option<()> {
        self.opens_game |= matches!(name, "rules" | "opponent" | "first" | "seed");
        match name {
            "lang" => self.language = Some(Language::from_code(value)?),
            "pace" => self.pace = Some(value.parse::<Pace>().ok()?),
            "theme" => self.theme = Some(value.parse::<Theme>().ok()?),
            "opponent" => self.opponent = Some(Opponent::from_name(value)?),
            "first" => self.first = Some(value.parse::<First>().ok()?),
            "seed" => self.seed = Some(value.parse().ok()?),
            "relays" => {
                // A bad list must not send a game meant for one's own relays to the site's.
                let relays = self.relays.insert(Vec::new());
                relays.extend(
                    value
                        .split_terminator(',')
                        .filter(|relay| may_call(relay, &self.page))
                        .take(MOST_RELAYS)
                        .map(String::from),
                );
                (relays.len() == value.split_terminator(',').count()).then_some(())?;
            }
            "rules" => match playable_rules(value) {
                Ok(rules) => self.rules = Some(rules),
                Err(RulesProblem::Unreadable) => return None,
                Err(problem) => self.problems.push(LinkProblem::Rules(problem)),
            },
            _ => {}
        }
        Some(())
    }
}

/// Some messengers escape a whole link, and trackers add a `?` wherever it ends.
fn pairs(text: &str) -> Vec<Pair> {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy();
    let mut pairs = Vec::new();
    for piece in text.split(['&', '?', '#']) {
        match (piece.split_once('='), decode(piece)) {
            (None, unescaped) if unescaped.len() < piece.len() => {
                pairs.extend(self::pairs(&unescaped.replace('%', " ")))
            }
            (named, _) => {
                let (name, given) = named.unwrap_or((piece, ""));
                let (name, given) = (
                    first_word(name.trim_start_matches("amp;")),
                    decode(given).into_owned(),
                );
                pairs.extend((!name.is_empty()).then(|| Pair {
                    name,
                    value: first_word(&given),
                    given,
                }));
            }
        }
    }
    pairs
}

/// The game's own names and values are lower-case ASCII, and end in a letter or a digit.
fn first_word(text: &str) -> String {
    let word = text
        .trim_start()
        .split(|c: char| !c.is_ascii_graphic() || "?&\"'<>)]".contains(c))
        .next();
    word.unwrap_or_default()
        .trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
        .to_ascii_lowercase()
}

fn playable_rules(text: &str) -> Result<Rules, RulesProblem> {
    let rules = encoding::read_rules(text)?;
    rules.check_fit().map_err(RulesProblem::Fit)?;
    Ok(rules)
}
