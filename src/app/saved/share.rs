//! A whole game, a challenge, an invitation or a move, written for a link. A checksum at the end shows whether the link
//! has been cut off or altered.

use super::Unreadable;
use super::document::{OrBlame, require};
use crate::app::game::{ChallengeScore, Opponent, Origin};
use crate::app::record::Replay;
use crate::encoding::{self, sha256};
use crate::model::{Fleet, Game, Rules, Side};
use crate::players::tidy_name;
use crate::protocol::invitation::{LONG_DIGITS, MOST_RELAYS, SHORT_DIGITS, is_hex, is_relay};
use crate::protocol::{Forfeit, Invitation};

/// Version 3 added help, second tries and forfeits. Each version can say all that the one before could, in the same way.
pub(super) const VERSION: u8 = 3;
/// An invitation has the version of the online protocol.
const INVITATION_VERSION: u8 = 1;
const CHECKSUM_DIGITS: usize = 8;
/// This goes before the host's name if the game must use no relays but the invitation's. Release 2 drops it from the
/// name, as it does any control character, so it can still read the invitation.
const OWN_RELAYS_MARK: char = '\0';
const HELPED: &str = "helped";
const SECOND_TRY: &str = "again";

/// A fleet to hunt, and the sender's score on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub fleet: Fleet,
    pub to_beat: ChallengeScore,
}

impl Challenge {
    /// Returns the challenge to do better than this game, if it was played solo and its fleet was sunk.
    pub fn to_repeat(replay: &Replay) -> Option<Challenge> {
        if replay.opponent != Opponent::None || replay.game.winner() != Some(Side::First) {
            return None;
        }
        let shots = replay.game.shot_count(Side::First) as u32;
        Challenge::of(
            &replay.game,
            ChallengeScore {
                shots,
                assisted: replay.assisted,
                second_try: replay.second_try,
            },
        )
    }

    pub fn of(game: &Game, to_beat: ChallengeScore) -> Option<Challenge> {
        Some(Challenge {
            rules: game.rules().clone(),
            fleet: game.fleet(Side::Second)?.clone(),
            to_beat,
        })
    }
}

/// Returns the fragment that opens a review of this game.
pub fn review(replay: &Replay) -> String {
    let mut details = vec![replay.opponent.name().to_string()];
    if replay.assisted {
        details.push(HELPED.into());
    }
    if replay.second_try {
        details.push(SECOND_TRY.into());
    }
    if let Some((loser, forfeit)) = replay.forfeit {
        details.push(format!("{}-{}", loser.as_ref(), forfeit.as_ref()));
    }
    let fields = write_fields(
        VERSION,
        replay.game.rules(),
        &details.join("."),
        &encoding::game(&replay.game),
    );
    format!("#review={fields}")
}

pub fn read_review(text: &str) -> Result<Replay, Unreadable> {
    let (rules, details, game) = read_fields(text)?;
    let mut details = details.split('.');
    let opponent = details
        .next()
        .and_then(Opponent::from_name)
        .or_blame("opponent")?;
    let game = encoding::read_game(&rules, opponent == Opponent::None, game).or_blame("replay")?;
    require(Replay::is_reviewable(&game, opponent), "replay")?;
    let mut replay = Replay {
        game,
        opponent,
        origin: Origin::Random,
        names: Default::default(),
        assisted: false,
        second_try: false,
        forfeit: None,
        id: None,
    };
    for detail in details {
        match detail {
            HELPED => replay.assisted = true,
            SECOND_TRY => replay.second_try = true,
            forfeit => {
                require(opponent == Opponent::Online, "opponent")?;
                replay.forfeit = Some(read_forfeit(forfeit).or_blame("opponent")?);
            }
        }
    }
    Ok(replay)
}

fn read_forfeit(text: &str) -> Option<(Side, Forfeit)> {
    let (loser, forfeit) = text.split_once('-')?;
    Some((loser.parse().ok()?, forfeit.parse().ok()?))
}

/// Returns the fragment that opens this challenge.
pub fn challenge(challenge: &Challenge) -> String {
    let fields = write_fields(
        VERSION,
        &challenge.rules,
        &challenge.to_beat.encode(),
        &encoding::fleet(&challenge.fleet),
    );
    format!("#challenge={fields}")
}

pub fn read_challenge(text: &str) -> Result<Challenge, Unreadable> {
    let (rules, to_beat, fleet) = read_fields(text)?;
    let fleet = encoding::read_fleet(&rules.for_fleet(Side::Second), fleet).or_blame("fleet")?;
    let to_beat = ChallengeScore::parse(to_beat).or_blame("shots")?;
    Ok(Challenge {
        rules,
        fleet,
        to_beat,
    })
}

/// Returns what follows `#invite=`.
pub fn invitation(invitation: &Invitation) -> String {
    let Invitation {
        secret,
        host,
        promise,
        ..
    } = invitation;
    let shorten = |relay: &String| relay.replace("wss://", "").replace('/', "~");
    let relays = invitation
        .relays
        .iter()
        .map(shorten)
        .collect::<Vec<_>>()
        .join(",");
    let mut name = invitation.name.clone();
    if invitation.has_own_relays {
        name.insert(0, OWN_RELAYS_MARK);
    }
    let name = encode_text(&name);
    let body = format!("{secret}_{host}_{promise}_{name}_{relays}");
    write_fields(
        INVITATION_VERSION,
        &invitation.rules,
        invitation.first.as_ref(),
        &body,
    )
}

pub fn read_invitation(text: &str) -> Result<Invitation, Unreadable> {
    let (rules, first, body) = read_fields(text)?;
    let [secret, host, promise, name, relays] = encoding::split(body, '_')[..] else {
        return Err(Unreadable::damaged(""));
    };
    let relays: Vec<String> = encoding::split(relays, ',')
        .into_iter()
        .map(expand_relay)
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
    let name = decode_text(name).or_blame("name")?;
    Ok(Invitation {
        rules,
        first: first.parse().ok().or_blame("first")?,
        secret: secret.into(),
        host: host.into(),
        promise: promise.into(),
        name: tidy_name(&name),
        relays,
        has_own_relays: name.starts_with(OWN_RELAYS_MARK),
    })
}

fn expand_relay(short: &str) -> String {
    let address = short.replace('~', "/");
    if address.starts_with("ws:") {
        address
    } else {
        format!("wss://{address}")
    }
}

/// Returns the fragment that carries an encrypted message.
pub fn move_link(encrypted: &str) -> String {
    format!("#move={}", with_checksum(encrypted))
}

pub fn read_move(text: &str) -> Result<String, Unreadable> {
    without_checksum(text).map(String::from)
}

/// Writes any text as the hexadecimal digits of its UTF-8.
pub(super) fn encode_text(text: &str) -> String {
    base16ct::lower::encode_string(text.as_bytes())
}

pub(super) fn decode_text(digits: &str) -> Option<String> {
    String::from_utf8(base16ct::lower::decode_vec(digits).ok()?).ok()
}

pub(super) fn write_fields(version: u8, rules: &Rules, details: &str, body: &str) -> String {
    with_checksum(&format!(
        "{version}/{}/{details}/{body}",
        encoding::rules(rules)
    ))
}

/// Returns the fields of a link between its version and its checksum.
pub(super) fn checked_fields(link: &str) -> Result<Vec<&str>, Unreadable> {
    // The version comes first, since a later one may have another kind of checksum.
    let version = link
        .split_once('/')
        .and_then(|(version, _)| encoding::read_small_number(version));
    match version {
        Some(1..=VERSION) => {}
        Some(0) | None => return Err(Unreadable::damaged("version")),
        Some(_) => return Err(Unreadable::Newer),
    }
    Ok(without_checksum(link)?.split('/').skip(1).collect())
}

/// Returns the rules, the details and the body of a link.
pub(super) fn read_fields(link: &str) -> Result<(Rules, &str, &str), Unreadable> {
    let [rules, details, body] = checked_fields(link)?[..] else {
        return Err(Unreadable::damaged(""));
    };
    Ok((
        encoding::read_rules(rules).ok().or_blame("rules")?,
        details,
        body,
    ))
}

pub(super) fn with_checksum(text: &str) -> String {
    format!("{text}/{}", &sha256(text)[..CHECKSUM_DIGITS])
}

fn without_checksum(link: &str) -> Result<&str, Unreadable> {
    let (text, checksum) = link.rsplit_once('/').or_blame("checksum")?;
    require(sha256(text)[..CHECKSUM_DIGITS] == *checksum, "checksum")?;
    Ok(text)
}
