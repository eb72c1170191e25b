//! The choices from which a game begins.

use super::Seats;
use crate::app::language::Language;
use crate::engine::Level;
use crate::model::{Preset, Rules};
use crate::players::First;

/// Whom the player chose to play, as links and the Record name it. In a game it becomes [`Seats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The game is solo: nobody fires back.
    None,
    Computer(Level),
    /// Another person, who shares this device.
    SameDevice,
    /// A friend on another device.
    Online,
    /// A friend who plays at another time, in a game of two links.
    ByMessage,
}

impl Opponent {
    /// Returns the opponent's name in links and saves.
    pub fn name(self) -> &'static str {
        match self {
            Opponent::None => "none",
            Opponent::Computer(level) => level.name(),
            Opponent::SameDevice => "friend",
            Opponent::Online => "online",
            Opponent::ByMessage => "message",
        }
    }

    /// Returns whether this is a friend on another device.
    pub fn is_remote(self) -> bool {
        matches!(self, Opponent::Online | Opponent::ByMessage)
    }

    pub fn from_name(name: &str) -> Option<Opponent> {
        match name {
            "none" => Some(Opponent::None),
            "friend" => Some(Opponent::SameDevice),
            "online" => Some(Opponent::Online),
            "message" => Some(Opponent::ByMessage),
            level => Level::from_name(level).map(Opponent::Computer),
        }
    }
}

/// The answers to the New game dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub first: First,
    /// The names of two people on one device. An empty name is shown as the player's number.
    pub names: [String; 2],
    /// Whether two people play with all ships hidden, so that they need not cover the screen between turns.
    pub face_up: bool,
}

impl Setup {
    /// Returns the setup with which these rules are usually played.
    pub fn usual_for(rules: Rules) -> Setup {
        let preset = Preset::of(&rules);
        let opponent = match preset {
            Some(Preset::Navale | Preset::Mini) => Opponent::None,
            _ => Opponent::Computer(Level::Normal),
        };
        let first = match preset {
            Some(Preset::Russian | Preset::German | Preset::Salvo) => First::Coin,
            _ => First::You,
        };
        Setup {
            rules,
            opponent,
            first,
            names: Default::default(),
            face_up: false,
        }
    }

    /// Returns the setup of a first game, with the rules that are usual where this language is spoken.
    pub fn first_visit(language: Language) -> Setup {
        Setup::usual_for(language.usual_rules().rules())
    }

    pub fn solo(rules: Rules) -> Setup {
        Setup {
            opponent: Opponent::None,
            first: First::You,
            ..Setup::usual_for(rules)
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::new(self.opponent, &self.names)
    }
}
