//! A whole game or a challenge, spelled for a link. A checksum at the end tells a cut or altered link.

use super::document::OrBlame;
use super::{Unreadable, spelling};
use crate::app::Named;
use crate::app::game::{Opponent, Replay, Seats, Source, sha256};
use crate::model::{Fleet, Game, Rules, Side};

const VERSION: u8 = 1;
const CHECKSUM_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub fleet: Fleet,
    /// The shots that the sender needed.
    pub to_beat: u32,
}

impl Challenge {
    /// The challenge to do better than in this game, if it was played solo.
    pub fn to_repeat(game: &Game) -> Option<Challenge> {
        Challenge::of(game, game.shots(Side::First).len() as u32).filter(|_| game.fleet(Side::First).is_none())
    }

    pub fn of(game: &Game, to_beat: u32) -> Option<Challenge> {
        Some(Challenge { rules: game.rules().clone(), fleet: game.fleet(Side::Second)?.clone(), to_beat })
    }
}

/// The fragment that opens a review of this game.
pub fn review(game: &Game, opponent: Opponent) -> String {
    format!("#review={}", seal(game.rules(), opponent.name(), &spelling::game(game)))
}

pub fn read_review(text: &str) -> Result<Replay, Unreadable> {
    let (rules, opponent, game) = open(text)?;
    let opponent = Opponent::from_name(opponent).or_blame("opponent")?;
    let names = Default::default();
    let game = spelling::read_game(&rules, &Seats::new(opponent, &names), game).filter(|game| game.winner().is_some());
    Ok(Replay { game: game.or_blame("replay")?, opponent, names, source: Source::Link })
}

/// The fragment that opens this challenge.
pub fn challenge(challenge: &Challenge) -> String {
    format!("#challenge={}", seal(&challenge.rules, &challenge.to_beat.to_string(), &spelling::fleet(&challenge.fleet)))
}

pub fn read_challenge(text: &str) -> Result<Challenge, Unreadable> {
    let (rules, to_beat, fleet) = open(text)?;
    let fleet = spelling::read_fleet(&rules, fleet).or_blame("fleet")?;
    Ok(Challenge { rules, fleet, to_beat: spelling::read_size(to_beat).or_blame("shots")?.into() })
}

fn seal(rules: &Rules, detail: &str, body: &str) -> String {
    let text = format!("{VERSION}/{}/{detail}/{body}", spelling::rules(rules));
    format!("{text}/{}", &sha256(&text)[..CHECKSUM_DIGITS])
}

fn open(link: &str) -> Result<(Rules, &str, &str), Unreadable> {
    let (text, checksum) = link.rsplit_once('/').or_blame("checksum")?;
    let fields = spelling::split(text, '/');
    match (fields.first().and_then(|version| spelling::read_size(version)), &fields[..]) {
        (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
        (Some(VERSION), &[_, rules, detail, body]) if sha256(text)[..CHECKSUM_DIGITS] == *checksum => {
            Ok((spelling::read_rules(rules).ok().or_blame("rules")?, detail, body))
        }
        _ => Err(Unreadable::damaged("checksum")),
    }
}
