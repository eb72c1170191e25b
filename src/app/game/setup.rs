use super::Seats;
use crate::app::Named;
use crate::app::language::Language;
use crate::engine::Level;
use crate::model::{FitError, Preset, Rules, RulesError};

const LONGEST_NAME: usize = 40;

/// Whom the player chose to play, as links and the Record name it. In a game it becomes [`Seats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    None,
    Computer(Level),
    /// On this device.
    Friend,
    /// A friend on another device.
    Online,
}

impl Named for Opponent {
    const ALL: &[Opponent] = &[
        Opponent::None,
        Opponent::Computer(Level::Easy),
        Opponent::Computer(Level::Normal),
        Opponent::Computer(Level::Hard),
        Opponent::Computer(Level::Admiral),
        Opponent::Friend,
        Opponent::Online,
    ];

    fn name(self) -> &'static str {
        match self {
            Opponent::None => "none",
            Opponent::Computer(level) => level.name(),
            Opponent::Friend => "friend",
            Opponent::Online => "online",
        }
    }
}

/// Who fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    You,
    Opponent,
    Coin,
}

named!(First { You: "you", Opponent: "opponent", Coin: "coin" });

/// Why rules from a player or a link cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesProblem {
    Unreadable,
    Limit(RulesError),
    Fit(FitError),
}

/// What the New game dialog asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub first: First,
    /// For two people. An empty name is shown as the player's number.
    pub names: [String; 2],
    pub face_up: bool,
}

impl Setup {
    /// The way these rules are usually played.
    pub fn opening(rules: Rules) -> Setup {
        let normal = Opponent::Computer(Level::Normal);
        let (opponent, first) = match Preset::of(&rules) {
            Some(Preset::Navale | Preset::Mini) => (Opponent::None, First::You),
            Some(Preset::Russian | Preset::German | Preset::Salvo) => (normal, First::Coin),
            Some(Preset::Classic | Preset::Arsenal) | None => (normal, First::You),
        };
        Setup { rules, opponent, first, names: Default::default(), face_up: false }
    }

    pub fn first_visit(language: Language) -> Setup {
        Setup::opening(if language == Language::Russian { Preset::Russian } else { Preset::Classic }.rules())
    }

    pub fn solo(rules: Rules) -> Setup {
        Setup { opponent: Opponent::None, first: First::You, ..Setup::opening(rules) }
    }

    pub fn seats(&self) -> Seats {
        Seats::new(self.opponent, &self.names)
    }

    /// Leaves out control characters, and those that would turn the rest of a sentence around.
    pub fn tidy_name(typed: &str) -> String {
        let visible = |&c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        typed.chars().filter(visible).collect::<String>().trim().chars().take(LONGEST_NAME).collect()
    }
}
