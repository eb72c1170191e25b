use crate::encoding::sha256;
use crate::model::Rules;
use crate::players::First;

/// An invitation chooses whom the guest's browser calls, so its list is short.
pub const MOST_RELAYS: usize = 8;
const LONGEST_RELAY: usize = 100;
/// Of a secret, a coin and the promise of one.
pub const SHORT_DIGITS: usize = 32;
/// Of a key and a seal.
pub const LONG_DIGITS: usize = 64;

/// All that a friend needs to join. It never changes, and names the whole series of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub rules: Rules,
    /// Of the first game, as the host sees it. The two take turns after that.
    pub first: First,
    /// Encrypts the letters.
    pub secret: String,
    /// The host's public key.
    pub host: String,
    /// Binds the host's half of the coin toss before the guest shows theirs.
    pub promise: String,
    /// The host's.
    pub name: String,
    pub relays: Vec<String>,
}

/// A player's half of the coin toss, from their private seed.
pub fn coin(signer: &str) -> String {
    sha256(&format!("coin {signer}"))[..SHORT_DIGITS].into()
}

pub fn promise(coin: &str) -> String {
    sha256(coin)[..SHORT_DIGITS].into()
}

pub fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits
        && text
            .bytes()
            .all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// Whether it is a WebSocket address that a link can carry, with no user, query or escape in it.
pub fn is_relay(address: &str) -> bool {
    let rest = address
        .strip_prefix("wss://")
        .or(address.strip_prefix("ws://"))
        .unwrap_or_default();
    let plain =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-:/".contains(&byte);
    rest.len() <= LONGEST_RELAY
        && rest.starts_with(|c: char| c.is_ascii_alphanumeric())
        && rest.bytes().all(plain)
}

/// Whether the page at this address may call it: unencrypted, only on this device or on the page's own host.
pub fn may_call(relay: &str, page: &str) -> bool {
    fn host(address: &str) -> Option<&str> {
        address.split_once("://")?.1.split([':', '/']).next()
    }
    let is_near = [Some("localhost"), Some("127.0.0.1"), host(page)].contains(&host(relay));
    is_relay(relay) && (relay.starts_with("wss:") || is_near)
}
