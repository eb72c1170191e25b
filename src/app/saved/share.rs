//! A whole game or a challenge, spelled for a link. A checksum at the end tells a cut or altered link.

use super::document::OrBlame;
use super::{Unreadable, spelling};
use crate::app::Named;
use crate::app::game::{Opponent, Replay, Score, Seats, sha256};
use crate::model::{Fleet, Game, Rules, Side};

/// Version 2 added a challenger's help. A link that does not need it stays at 1, which every release opens.
const VERSION: u8 = 2;
const CHECKSUM_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub fleet: Fleet,
    /// What the sender needed.
    pub to_beat: Score,
}

impl Challenge {
    /// The challenge to do better than in this game, if it was played solo.
    pub fn to_repeat(Replay { game, assisted, .. }: &Replay) -> Option<Challenge> {
        let score = Score { shots: game.shots(Side::First).len() as u32, assisted: *assisted };
        Challenge::of(game, score).filter(|_| game.fleet(Side::First).is_none())
    }

    pub fn of(game: &Game, to_beat: Score) -> Option<Challenge> {
        Some(Challenge { rules: game.rules().clone(), fleet: game.fleet(Side::Second)?.clone(), to_beat })
    }
}

/// The fragment that opens a review of this game.
pub fn review(game: &Game, opponent: Opponent) -> String {
    format!("#review={}", seal(1, game.rules(), opponent.name(), &spelling::game(game)))
}

pub fn read_review(text: &str) -> Result<Replay, Unreadable> {
    let (rules, opponent, game) = open(text)?;
    let opponent = Opponent::from_name(opponent).or_blame("opponent")?;
    let names = Default::default();
    let game = spelling::read_game(&rules, &Seats::new(opponent, &names), game).filter(|game| game.winner().is_some());
    Ok(Replay { game: game.or_blame("replay")?, opponent, names, assisted: false, id: None })
}

/// The fragment that opens this challenge.
pub fn challenge(Challenge { rules, fleet, to_beat }: &Challenge) -> String {
    let version = if to_beat.assisted { 2 } else { 1 };
    format!("#challenge={}", seal(version, rules, &spelling::score(*to_beat), &spelling::fleet(fleet)))
}

pub fn read_challenge(text: &str) -> Result<Challenge, Unreadable> {
    let (rules, to_beat, fleet) = open(text)?;
    let fleet = spelling::read_fleet(&rules, fleet).or_blame("fleet")?;
    Ok(Challenge { rules, fleet, to_beat: spelling::read_score(to_beat).or_blame("shots")? })
}

fn seal(version: u8, rules: &Rules, detail: &str, body: &str) -> String {
    let text = format!("{version}/{}/{detail}/{body}", spelling::rules(rules));
    format!("{text}/{}", &sha256(&text)[..CHECKSUM_DIGITS])
}

fn open(link: &str) -> Result<(Rules, &str, &str), Unreadable> {
    let (text, checksum) = link.rsplit_once('/').or_blame("checksum")?;
    let fields = spelling::split(text, '/');
    match (fields.first().and_then(|version| spelling::read_size(version)), &fields[..]) {
        (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
        (Some(1..), &[_, rules, detail, body]) if sha256(text)[..CHECKSUM_DIGITS] == *checksum => {
            Ok((spelling::read_rules(rules).ok().or_blame("rules")?, detail, body))
        }
        _ => Err(Unreadable::damaged("checksum")),
    }
}
