//! Reads the page's address: a game to open in the query, and a place to go in the fragment.

mod long_runs;
mod pairs;
mod pasted;

pub use long_runs::break_long_runs;
use pairs::parse_pairs;
pub use pairs::{Pair, value_of};
pub use pasted::find_in;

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
            fragment: parse_pairs(fragment),
            ..Link::default()
        };
        for pair in parse_pairs(query) {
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

fn read_playable_rules(text: &str) -> Result<Rules, RulesProblem> {
    let rules = encoding::read_rules(text)?;
    rules.check_fit().map_err(RulesProblem::Fit)?;
    Ok(rules)
}
