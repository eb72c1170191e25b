//! A whole game or a challenge, spelled for a link. A checksum at the end tells a cut or altered link.

use super::{Unreadable, spelling};
use crate::app::state::{Opponent, sha256};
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
    pub fn of(game: &Game, to_beat: u32) -> Option<Challenge> {
        Some(Challenge { rules: game.rules().clone(), fleet: game.fleet(Side::Second)?.clone(), to_beat })
    }
}

pub fn review(game: &Game, opponent: Opponent) -> String {
    seal(game.rules(), opponent.name(), &spelling::game(game))
}

pub fn read_review(text: &str) -> Result<(Game, Opponent), Unreadable> {
    let (rules, opponent, game) = open(text)?;
    let opponent = Opponent::from_name(opponent).ok_or(Unreadable::Damaged)?;
    let game = spelling::read_game(&rules, opponent, game).filter(|game| game.winner().is_some());
    Ok((game.ok_or(Unreadable::Damaged)?, opponent))
}

pub fn challenge(challenge: &Challenge) -> String {
    seal(&challenge.rules, &challenge.to_beat.to_string(), &spelling::fleet(&challenge.fleet))
}

pub fn read_challenge(text: &str) -> Result<Challenge, Unreadable> {
    let (rules, to_beat, fleet) = open(text)?;
    let fleet = spelling::read_fleet(&rules, fleet).ok_or(Unreadable::Damaged)?;
    Ok(Challenge { rules, fleet, to_beat: spelling::read_size(to_beat).ok_or(Unreadable::Damaged)?.into() })
}

fn seal(rules: &Rules, detail: &str, body: &str) -> String {
    let text = format!("{VERSION}/{}/{detail}/{body}", spelling::rules(rules));
    format!("{text}/{}", &sha256(&text)[..CHECKSUM_DIGITS])
}

fn open(link: &str) -> Result<(Rules, &str, &str), Unreadable> {
    let (text, checksum) = link.rsplit_once('/').ok_or(Unreadable::Damaged)?;
    let fields = spelling::split(text, '/');
    match (fields.first().and_then(|version| spelling::read_size(version)), &fields[..]) {
        (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
        (Some(VERSION), &[_, rules, detail, body]) if sha256(text)[..CHECKSUM_DIGITS] == *checksum => {
            Ok((spelling::read_rules(rules).map_err(|_| Unreadable::Damaged)?, detail, body))
        }
        _ => Err(Unreadable::Damaged),
    }
}
