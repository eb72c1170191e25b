//! The invitation to an online game, and the checks on what it may hold.

use crate::encoding::{fingerprint, sha256};
use crate::model::Rules;
use crate::players::First;

/// An invitation chooses which relays the guest's browser calls, so its list is kept short.
pub const MOST_RELAYS: usize = 8;
const LONGEST_RELAY: usize = 100;
/// The number of hexadecimal digits in a secret, in a coin and in the promise of a coin.
pub const SHORT_DIGITS: usize = 32;
/// The number of hexadecimal digits in a key.
pub const LONG_DIGITS: usize = 64;

/// All that a friend needs to join. It never changes, and it stands for the whole series of rematches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub rules: Rules,
    /// Who begins the first game, as the host sees it. After that the two take turns to begin.
    pub first: First,
    /// The shared secret that encrypts both players' messages.
    pub secret: String,
    /// The host's public key.
    pub host: String,
    /// A hash of the host's half of the coin toss, which binds the host before the guest shows the other half.
    pub promise: String,
    /// The host's name.
    pub name: String,
    pub relays: Vec<String>,
    /// Whether the host chose these relays, so that the game must use no others.
    pub has_own_relays: bool,
}

impl Invitation {
    /// Returns a short hash that names the invitation's series, and that lets nobody join it.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.secret)
    }

    /// Returns the relays that the page at this address should call: the invitation's, and the site's present ones.
    pub fn relays_to_call(&self, site_relays: &[String], page: &str) -> Vec<String> {
        let mut relays = self.relays.clone();
        // Release 2 does not say who chose its relays. So a game that names no public relay never calls one.
        let is_local = !relays.iter().any(|relay| is_secure(relay));
        for relay in site_relays.iter().take(MOST_RELAYS) {
            let is_barred = self.has_own_relays || (is_local && is_secure(relay));
            if !is_barred && !relays.contains(relay) {
                relays.push(relay.clone());
            }
        }
        relays.retain(|relay| may_call(relay, page));
        relays
    }
}

/// Derives a player's half of the coin toss from their private seed.
pub fn coin(signer: &str) -> String {
    sha256(&format!("coin {signer}"))[..SHORT_DIGITS].into()
}

/// Returns the hash that commits a player to their coin.
pub fn promise(coin: &str) -> String {
    sha256(coin)[..SHORT_DIGITS].into()
}

/// Returns whether a text is exactly this many lower-case hexadecimal digits.
pub fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits
        && text
            .bytes()
            .all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// Returns whether an address is a WebSocket address that a link can carry, with no user, query or escape in it.
pub fn is_relay(address: &str) -> bool {
    let Some(rest) = address
        .strip_prefix("wss://")
        .or(address.strip_prefix("ws://"))
    else {
        return false;
    };
    let is_plain =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-:/".contains(&byte);
    rest.len() <= LONGEST_RELAY
        && rest.starts_with(|c: char| c.is_ascii_alphanumeric())
        && rest.bytes().all(is_plain)
}

/// Returns whether the page at this address may call a relay. An unencrypted relay must be on this device or on the
/// page's own host.
pub fn may_call(relay: &str, page: &str) -> bool {
    let is_near = [Some("localhost"), Some("127.0.0.1"), host_of(page)].contains(&host_of(relay));
    is_relay(relay) && (is_secure(relay) || is_near)
}

fn is_secure(relay: &str) -> bool {
    relay.starts_with("wss:")
}

fn host_of(address: &str) -> Option<&str> {
    address.split_once("://")?.1.split([':', '/']).next()
}
