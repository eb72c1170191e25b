//! The three links of a game by message. Each holds the whole game so far, so it opens in any browser.

use super::Unreadable;
use super::document::{OrBlame, require};
use super::share::{VERSION, decode_text, encode_text, read_fields, write_fields};
use crate::app::game::{LastGame, MessageReply, is_race};
use crate::encoding::{self, sha256};
use crate::model::{Fleet, Game, Order, Rules, Side};
use crate::players::tidy_name;
use crate::protocol::invitation::is_hex;

const LINK_ID_DIGITS: usize = 16;
const REPLY_CODE_DIGITS: usize = 8;
/// This is far more games than two friends will play, and a saved game has room to count on from it.
const HIGHEST_SCORE: u32 = 50_000;

/// Every character that the fields of a link are written with.
const PLAIN: &[u8] = b"0123456789abcdefnostw.-_/";
/// Every character that they are scrambled into. No messenger takes any of these for formatting.
const SCRAMBLED: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageLink {
    pub link_id: String,
    pub rules: Rules,
    /// Whether the host fires first in the race.
    pub host_begins: bool,
    /// The games that the host and the guest had each won before this one.
    pub score: [u32; 2],
    /// The name of whoever sent this link.
    pub sender: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// The host's fleet.
    Fleet(Fleet, Option<LastGame>),
    Reply(MessageReply),
    /// The reply, and the host's orders to the end of the race.
    Result(MessageReply, Vec<Order>),
}

impl MessageLink {
    /// Returns the side that fires first, if the host is on the side `host`.
    pub fn first(&self, host: Side) -> Side {
        if self.host_begins { host } else { host.other() }
    }

    pub fn fragment(&self) -> String {
        let content = match &self.content {
            Content::Fleet(fleet, last_game) => {
                let last_game = last_game.as_ref().map(encode_last_game).unwrap_or_default();
                format!("1/{}/{last_game}", encoding::fleet(fleet))
            }
            Content::Reply(reply) => format!("2/{}", encode_reply(reply)),
            Content::Result(reply, orders) => {
                format!("3/{}/{}", encode_reply(reply), encode_orders(orders))
            }
        };
        let [hosts_wins, guests_wins] = self.score;
        let first = self.first(Side::First);
        let plain = format!(
            "{}/{hosts_wins}/{guests_wins}/{}/{content}",
            first.as_ref(),
            encode_text(&self.sender)
        );
        let body = scramble(&plain, &self.link_id);
        format!(
            "#message={}",
            write_fields(VERSION, &self.rules, &self.link_id, &body)
        )
    }

    /// Reads what follows `#message=`. Every shot in it is checked by playing it again.
    pub fn read(text: &str) -> Result<MessageLink, Unreadable> {
        let (rules, link_id, body) = read_fields(text)?;
        require(is_race(&rules), "rules")?;
        require(is_link_id(link_id), "id")?;
        let plain = unscramble(body, link_id).or_blame("")?;
        let fields: Vec<&str> = plain.split('/').collect();
        let [first, hosts_wins, guests_wins, sender, content @ ..] = &fields[..] else {
            return Err(Unreadable::damaged(""));
        };
        let link = MessageLink {
            link_id: link_id.into(),
            host_begins: first.parse::<Side>().ok().or_blame("first")? == Side::First,
            score: [read_wins(hosts_wins)?, read_wins(guests_wins)?],
            sender: tidy_name(&decode_text(sender).or_blame("name")?),
            content: read_content(&rules, content).or_blame("game")?,
            rules,
        };
        if let Content::Result(reply, orders) = &link.content {
            reply
                .finish_race(Side::First, link.first(Side::First), orders)
                .or_blame("game")?;
        }
        Ok(link)
    }
}

pub(super) fn is_link_id(text: &str) -> bool {
    is_hex(text, LINK_ID_DIGITS)
}

fn read_wins(text: &str) -> Result<u32, Unreadable> {
    text.parse()
        .ok()
        .filter(|&wins| wins < HIGHEST_SCORE)
        .or_blame("score")
}

fn read_content(rules: &Rules, fields: &[&str]) -> Option<Content> {
    let content = match *fields {
        ["1", fleet, ""] => Content::Fleet(encoding::read_fleet(rules, fleet)?, None),
        ["1", fleet, last_game] => Content::Fleet(
            encoding::read_fleet(rules, fleet)?,
            Some(read_last_game(rules, last_game)?),
        ),
        ["2", hunt, fleet] => Content::Reply(read_reply(rules, hunt, fleet)?),
        ["3", hunt, fleet, orders] => {
            Content::Result(read_reply(rules, hunt, fleet)?, read_orders(rules, orders)?)
        }
        _ => return None,
    };
    Some(content)
}

fn encode_reply(reply: &MessageReply) -> String {
    format!(
        "{}/{}",
        encoding::game(&reply.hunt),
        encoding::fleet(&reply.fleet)
    )
}

fn read_reply(rules: &Rules, hunt: &str, fleet: &str) -> Option<MessageReply> {
    Some(MessageReply {
        hunt: read_finished_hunt(rules, hunt)?,
        fleet: encoding::read_fleet(rules, fleet)?,
    })
}

fn read_finished_hunt(rules: &Rules, text: &str) -> Option<Game> {
    encoding::read_game(rules, true, text).filter(|hunt| hunt.winner().is_some())
}

fn encode_orders(orders: &[Order]) -> String {
    encoding::list(orders.iter().map(encoding::order))
}

fn read_orders(rules: &Rules, text: &str) -> Option<Vec<Order>> {
    encoding::split(text, '.')
        .into_iter()
        .map(|order| encoding::read_order(rules, order))
        .collect()
}

pub(super) fn encode_last_game(last_game: &LastGame) -> String {
    format!(
        "{}-{}-{}",
        last_game.link_id,
        last_game.reply_code,
        encode_orders(&last_game.host_orders)
    )
}

pub(super) fn read_last_game(rules: &Rules, text: &str) -> Option<LastGame> {
    let [link_id, reply_code, orders] = encoding::split(text, '-')[..] else {
        return None;
    };
    if !is_link_id(link_id) || !is_hex(reply_code, REPLY_CODE_DIGITS) {
        return None;
    }
    Some(LastGame {
        link_id: link_id.into(),
        reply_code: reply_code.into(),
        host_orders: read_orders(rules, orders)?,
    })
}

/// Hides a text from the eye with a Vigenère cipher. It keeps no secret, since its key comes from the link's own id.
pub fn scramble(plain: &str, link_id: &str) -> String {
    let mut scrambled = String::new();
    for (byte, shift) in plain.bytes().zip(shifts(link_id)) {
        let index = PLAIN
            .iter()
            .position(|&known| known == byte)
            .unwrap_or_default();
        scrambled.push(SCRAMBLED[(index + shift) % SCRAMBLED.len()].into());
    }
    scrambled
}

fn unscramble(scrambled: &str, link_id: &str) -> Option<String> {
    let mut plain = String::new();
    for (byte, shift) in scrambled.bytes().zip(shifts(link_id)) {
        let index = SCRAMBLED.iter().position(|&known| known == byte)?;
        plain.push((*PLAIN.get((index + SCRAMBLED.len() - shift) % SCRAMBLED.len())?).into());
    }
    Some(plain)
}

/// Returns the endless key: each byte of the hashes of `<id> 0`, `<id> 1` and so on, modulo the alphabet's length.
fn shifts(link_id: &str) -> impl Iterator<Item = usize> {
    (0u32..)
        .flat_map(move |block| {
            base16ct::lower::decode_vec(sha256(&format!("{link_id} {block}"))).unwrap_or_default()
        })
        .map(|byte| usize::from(byte) % SCRAMBLED.len())
}
