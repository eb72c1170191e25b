//! Two pages on different devices, and the relay between them.

use battleship::app::BoardName::{Own, Target};
use battleship::model::{Cell, Side};

use crate::page::{Browser, Page, SITE, open};
use crate::transport::Relay;

pub const TINY: &str = "5x5-2.1-touch-single-sunk";

pub struct Pair {
    pub host: Page,
    pub guest: Page,
    pub relay: Relay,
}

/// A browser whose chance differs from that of every other number.
pub fn browser(number: usize) -> Browser {
    let browser = Browser::default();
    browser.0.borrow_mut().launches = 1_000 * number as u32;
    browser
}

pub fn invite(rules: &str, first: &str) -> Page {
    let mut host = open(&format!("?rules={rules}"));
    host.press("new-game");
    for (field, value) in [
        ("new-opponent", "online"),
        ("new-own-name", " Ann "),
        ("new-first", first),
    ] {
        host.set(field, value);
    }
    host.press("begin");
    host
}

pub fn invitation(host: &Page) -> String {
    host.value("invite")[SITE.len()..].into()
}

pub fn fleet(page: &Page) -> Vec<Cell> {
    page.saved()
        .state
        .fleet(Side::First)
        .unwrap()
        .cells()
        .iter()
        .collect()
}

pub fn water(page: &Page) -> Vec<Cell> {
    page.cells(Own, "water")
}

pub fn shared(page: &Page) -> String {
    page.copied()[SITE.len()..].into()
}

impl Pair {
    pub fn joined(rules: &str, first: &str) -> Pair {
        let host = invite(rules, first);
        let mut pair = Pair {
            guest: browser(1).open(&invitation(&host)),
            host,
            relay: Relay::default(),
        };
        pair.guest.set("friend-name", "Bo");
        pair.exchange();
        pair
    }

    pub fn playing(rules: &str) -> Pair {
        let mut pair = Pair::joined(rules, "you");
        pair.start();
        pair
    }

    pub fn start(&mut self) {
        self.host.press_if_offered(&["start"]);
        self.guest.press_if_offered(&["start"]);
        self.exchange();
    }

    pub fn exchange(&mut self) {
        for _ in 0..3 {
            self.guest.connect(Some(&mut self.relay));
            self.host.connect(Some(&mut self.relay));
        }
    }

    /// The host never misses, and the guest always does.
    pub fn play_out(&mut self) {
        let open = self.host.cells(Target, "unknown");
        let mut hits = fleet(&self.guest)
            .into_iter()
            .filter(|cell| open.contains(cell));
        while self.host.phase() == "playing" {
            if self.host.body("data-turn") == "you" {
                self.host.shoot(hits.next().unwrap());
                self.host.press_if_offered(&["fire", "confirm"]);
            } else {
                let open = self.guest.cells(Target, "unknown");
                self.guest.shoot(
                    water(&self.host)
                        .into_iter()
                        .find(|cell| open.contains(cell))
                        .unwrap(),
                );
                self.guest.press_if_offered(&["fire", "confirm"]);
            }
            self.exchange();
        }
    }
}
