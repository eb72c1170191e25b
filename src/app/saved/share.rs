//! A whole game, a challenge, an invitation or a move, spelled for a link. A checksum at the end tells a cut or altered link.

use super::document::{OrBlame, require};
use super::{Unreadable, spelling};
use crate::app::Named;
use crate::app::game::duel::Invitation;
use crate::app::game::duel::invitation::{LONG_DIGITS, MOST_RELAYS, SHORT_DIGITS, is_hex, is_relay};
use crate::app::game::{First, Opponent, Origin, Replay, Score, Seats, Setup, sha256};
use crate::model::{Fleet, Game, Rules, Side, Stock};

/// Version 2 added a challenger's help, a distant friend, islands and weapons. A link that does not need it stays at 1, which every release opens.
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
        let score = Score { shots: game.shot_count(Side::First) as u32, assisted: *assisted };
        Challenge::of(game, score).filter(|_| game.fleet(Side::First).is_none())
    }

    pub fn of(game: &Game, to_beat: Score) -> Option<Challenge> {
        Some(Challenge { rules: game.rules().clone(), fleet: game.fleet(Side::Second)?.clone(), to_beat })
    }
}

/// The fragment that opens a review of this game.
pub fn review(game: &Game, opponent: Opponent) -> String {
    let version = if opponent == Opponent::Online { 2 } else { version_for(game.rules()) };
    format!("#review={}", seal(version, game.rules(), opponent.name(), &spelling::game(game)))
}

pub fn read_review(text: &str) -> Result<Replay, Unreadable> {
    let (rules, opponent, game) = open(text)?;
    let opponent = Opponent::from_name(opponent).or_blame("opponent")?;
    let names = Default::default();
    let game = spelling::read_game(&rules, &Seats::new(opponent, &names), game)
        .filter(|game| Replay::is_whole(game, opponent));
    Ok(Replay { game: game.or_blame("replay")?, opponent, origin: Origin::Chance, names, assisted: false, id: None })
}

/// The fragment that opens this challenge.
pub fn challenge(Challenge { rules, fleet, to_beat }: &Challenge) -> String {
    let version = if to_beat.assisted { 2 } else { version_for(rules) };
    format!("#challenge={}", seal(version, rules, &spelling::score(*to_beat), &spelling::fleet(fleet)))
}

pub fn read_challenge(text: &str) -> Result<Challenge, Unreadable> {
    let (rules, to_beat, fleet) = open(text)?;
    let fleet = spelling::read_fleet(&rules.for_fleet(Side::Second), fleet).or_blame("fleet")?;
    Ok(Challenge { rules, fleet, to_beat: spelling::read_score(to_beat).or_blame("shots")? })
}

/// What follows `#invite=`.
pub fn invitation(Invitation { rules, first, secret, host, promise, name, relays }: &Invitation) -> String {
    let relays: Vec<String> = relays.iter().map(|relay| relay.replace("wss://", "").replace('/', "~")).collect();
    let name = base16ct::lower::encode_string(name.as_bytes());
    seal(1, rules, first.name(), &format!("{secret}_{host}_{promise}_{name}_{}", relays.join(",")))
}

pub fn read_invitation(text: &str) -> Result<Invitation, Unreadable> {
    let (rules, first, body) = open(text)?;
    let [secret, host, promise, name, relays] = spelling::split(body, '_')[..] else {
        return Err(Unreadable::damaged(""));
    };
    let relay =
        |short: &str| format!("{}{}", if short.starts_with("ws:") { "" } else { "wss://" }, short.replace('~', "/"));
    let relays: Vec<String> = spelling::split(relays, ',').into_iter().map(relay).collect();
    require(rules.setup().handicap.is_none(), "rules")?;
    require(relays.len() <= MOST_RELAYS && relays.iter().all(|relay| is_relay(relay)), "relays")?;
    require(is_hex(secret, SHORT_DIGITS) && is_hex(host, LONG_DIGITS) && is_hex(promise, SHORT_DIGITS), "keys")?;
    let name = base16ct::lower::decode_vec(name).ok().and_then(|name| String::from_utf8(name).ok()).or_blame("name")?;
    let [secret, host, promise] = [secret, host, promise].map(String::from);
    Ok(Invitation {
        rules,
        first: First::from_name(first).or_blame("first")?,
        secret,
        host,
        promise,
        name: Setup::tidy_name(&name),
        relays,
    })
}

/// The fragment that carries a sealed letter.
pub fn by_hand(sealed: &str) -> String {
    format!("#move={sealed}/{}", &sha256(sealed)[..CHECKSUM_DIGITS])
}

pub fn read_by_hand(text: &str) -> Result<String, Unreadable> {
    let whole = text.rsplit_once('/').filter(|(sealed, checksum)| sha256(sealed)[..CHECKSUM_DIGITS] == **checksum);
    whole.map(|(sealed, _)| sealed.into()).or_blame("checksum")
}

fn version_for(rules: &Rules) -> u8 {
    let setup = rules.setup();
    let is_plain = setup.islands.is_empty() && setup.weapons == Stock::NONE;
    if is_plain && setup.handicap.is_none() && setup.limit.is_none() { 1 } else { 2 }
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
