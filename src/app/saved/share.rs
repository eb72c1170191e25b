//! A whole game, a challenge, an invitation or a move, encode for a link. A checksum at the end tells a cut or altered link.

use super::Unreadable;
use super::document::{OrBlame, require};
use crate::app::game::{ChallengeScore, Opponent, Origin, Seats};
use crate::app::record::Replay;
use crate::encoding;
use crate::encoding::sha256;
use crate::model::{Fleet, Game, Rules, Side};
use crate::players::{First, tidy_name};
use crate::protocol::Invitation;
use crate::protocol::invitation::{LONG_DIGITS, MOST_RELAYS, SHORT_DIGITS, is_hex, is_relay};

/// Version 2 added a challenger's help, online games, islands and weapons. Version 1 is a subset of it.
const VERSION: u8 = 2;
/// An invitation has the version of the online protocol.
const INVITATION_VERSION: u8 = 1;
const CHECKSUM_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub fleet: Fleet,
    /// What the sender needed.
    pub to_beat: ChallengeScore,
}

impl Challenge {
    /// The challenge to do better than in this game, if it was played solo.
    pub fn to_repeat(Replay { game, assisted, .. }: &Replay) -> Option<Challenge> {
        let score = ChallengeScore {
            shots: game.shot_count(Side::First) as u32,
            assisted: *assisted,
        };
        Challenge::of(game, score).filter(|_| game.fleet(Side::First).is_none())
    }

    pub fn of(game: &Game, to_beat: ChallengeScore) -> Option<Challenge> {
        Some(Challenge {
            rules: game.rules().clone(),
            fleet: game.fleet(Side::Second)?.clone(),
            to_beat,
        })
    }
}

/// The fragment that opens a review of this game.
pub fn review(game: &Game, opponent: Opponent) -> String {
    format!(
        "#review={}",
        write_fields(
            VERSION,
            game.rules(),
            opponent.name(),
            &encoding::game(game)
        )
    )
}

pub fn read_review(text: &str) -> Result<Replay, Unreadable> {
    let (rules, opponent, game) = read_fields(text)?;
    let opponent = Opponent::from_name(opponent).or_blame("opponent")?;
    let names = Default::default();
    let game = encoding::read_game(&rules, Seats::new(opponent, &names).are_solo(), game)
        .filter(|game| Replay::is_whole(game, opponent));
    Ok(Replay {
        game: game.or_blame("replay")?,
        opponent,
        origin: Origin::Chance,
        names,
        assisted: false,
        id: None,
    })
}

/// The fragment that opens this challenge.
pub fn challenge(
    Challenge {
        rules,
        fleet,
        to_beat,
    }: &Challenge,
) -> String {
    format!(
        "#challenge={}",
        write_fields(VERSION, rules, &to_beat.encode(), &encoding::fleet(fleet))
    )
}

pub fn read_challenge(text: &str) -> Result<Challenge, Unreadable> {
    let (rules, to_beat, fleet) = read_fields(text)?;
    let fleet = encoding::read_fleet(&rules.for_fleet(Side::Second), fleet).or_blame("fleet")?;
    Ok(Challenge {
        rules,
        fleet,
        to_beat: ChallengeScore::parse(to_beat).or_blame("shots")?,
    })
}

/// What follows `#invite=`.
pub fn invitation(
    Invitation {
        rules,
        first,
        secret,
        host,
        promise,
        name,
        relays,
    }: &Invitation,
) -> String {
    let relays: Vec<String> = relays
        .iter()
        .map(|relay| relay.replace("wss://", "").replace('/', "~"))
        .collect();
    let name = base16ct::lower::encode_string(name.as_bytes());
    write_fields(
        INVITATION_VERSION,
        rules,
        first.as_ref(),
        &format!("{secret}_{host}_{promise}_{name}_{}", relays.join(",")),
    )
}

pub fn read_invitation(text: &str) -> Result<Invitation, Unreadable> {
    let (rules, first, body) = read_fields(text)?;
    let [secret, host, promise, name, relays] = encoding::split(body, '_')[..] else {
        return Err(Unreadable::damaged(""));
    };
    let relay = |short: &str| {
        format!(
            "{}{}",
            if short.starts_with("ws:") {
                ""
            } else {
                "wss://"
            },
            short.replace('~', "/")
        )
    };
    let relays: Vec<String> = encoding::split(relays, ',')
        .into_iter()
        .map(relay)
        .collect();
    require(rules.setup().handicap.is_none(), "rules")?;
    require(
        relays.len() <= MOST_RELAYS && relays.iter().all(|relay| is_relay(relay)),
        "relays",
    )?;
    require(
        is_hex(secret, SHORT_DIGITS) && is_hex(host, LONG_DIGITS) && is_hex(promise, SHORT_DIGITS),
        "keys",
    )?;
    let name = base16ct::lower::decode_vec(name)
        .ok()
        .and_then(|name| String::from_utf8(name).ok())
        .or_blame("name")?;
    let [secret, host, promise] = [secret, host, promise].map(String::from);
    Ok(Invitation {
        rules,
        first: first.parse::<First>().ok().or_blame("first")?,
        secret,
        host,
        promise,
        name: tidy_name(&name),
        relays,
    })
}

/// The fragment that carries a encrypted letter.
pub fn move_link(encrypted: &str) -> String {
    format!(
        "#move={encrypted}/{}",
        &sha256(encrypted)[..CHECKSUM_DIGITS]
    )
}

pub fn read_move(text: &str) -> Result<String, Unreadable> {
    let whole = text
        .rsplit_once('/')
        .filter(|(encrypted, checksum)| sha256(encrypted)[..CHECKSUM_DIGITS] == **checksum);
    whole
        .map(|(encrypted, _)| encrypted.into())
        .or_blame("checksum")
}

fn write_fields(version: u8, rules: &Rules, detail: &str, body: &str) -> String {
    let text = format!("{version}/{}/{detail}/{body}", encoding::rules(rules));
    format!("{text}/{}", &sha256(&text)[..CHECKSUM_DIGITS])
}

fn read_fields(link: &str) -> Result<(Rules, &str, &str), Unreadable> {
    let (text, checksum) = link.rsplit_once('/').or_blame("checksum")?;
    let fields = encoding::split(text, '/');
    match (
        fields
            .first()
            .and_then(|version| encoding::read_size(version)),
        &fields[..],
    ) {
        (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
        (Some(1..), &[_, rules, detail, body]) if sha256(text)[..CHECKSUM_DIGITS] == *checksum => {
            Ok((
                encoding::read_rules(rules).ok().or_blame("rules")?,
                detail,
                body,
            ))
        }
        _ => Err(Unreadable::damaged("checksum")),
    }
}
