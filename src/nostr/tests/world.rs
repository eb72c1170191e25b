//! Players, relays and the network between them, on a simulated clock.

use std::collections::BTreeMap;

use battleship_nostr::{Input, Mailbox, Now, Output, Reach, RelayPool, Socket, public_key};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::relay::{Client, Relay, State};

pub const ANN: usize = 0;
pub const BOB: usize = 1;
pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
const TICK: u64 = 250;
const START_UNIX_SECONDS: u64 = 1_800_000_000;

pub struct Player {
    postman: RelayPool,
    pub mailboxes: Vec<Mailbox>,
    pub clock_error_seconds: i64,
    pub news: Vec<Output>,
    /// The relay at the other end of each socket.
    sockets: BTreeMap<Socket, usize>,
}

impl Player {
    pub fn letters(&self) -> Vec<&str> {
        let texts = self.news.iter().map(|news| {
            if let Output::Letter { text, .. } = news {
                Some(&**text)
            } else {
                None
            }
        });
        texts.flatten().collect()
    }

    pub fn reaches(&self) -> Vec<Reach> {
        self.news
            .iter()
            .filter_map(|news| {
                if let Output::Reach { reach, .. } = news {
                    Some(*reach)
                } else {
                    None
                }
            })
            .collect()
    }
}

enum Packet {
    ToPlayer(Input),
    ToRelay(String),
}

pub struct World {
    pub now: u64,
    pub players: Vec<Player>,
    pub relays: Vec<Relay>,
    pub random: Xoshiro256PlusPlus,
    /// The chance that a frame is lost, and that one from a relay comes twice.
    pub loss: f64,
    pub repeats: f64,
    /// By time of arrival, then by order of sending.
    packets: BTreeMap<(u64, usize), (Client, Packet)>,
    sent: usize,
    /// A socket keeps its frames in order.
    last_arrival: BTreeMap<Client, u64>,
}

pub fn mailbox(name: &str, friend: Option<&str>, relays: usize) -> Mailbox {
    Mailbox {
        id: "game".into(),
        secret: "5e".repeat(16),
        signer: name.into(),
        peer: friend.map(public_key),
        relays: (0..relays).map(|number| number.to_string()).collect(),
        text: None,
    }
}

impl World {
    pub fn empty(seed: u64, relays: usize) -> World {
        World {
            now: 0,
            players: Vec::new(),
            relays: (0..relays).map(|_| Relay::default()).collect(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            loss: 0.0,
            repeats: 0.0,
            packets: BTreeMap::new(),
            sent: 0,
            last_arrival: BTreeMap::new(),
        }
    }

    /// Ann and Bob, who know each other's key, with relays that have been prepared.
    pub fn of_two(seed: u64, relays: usize, prepare: impl FnOnce(&mut [Relay])) -> World {
        let mut world = World::empty(seed, relays);
        prepare(&mut world.relays);
        let (ann, bob) = (format!("ann {seed}"), format!("bob {seed}"));
        world.join(mailbox(&ann, Some(&bob), relays));
        world.join(mailbox(&bob, Some(&ann), relays));
        world.until(6 * SECOND, |world| {
            [ANN, BOB]
                .iter()
                .all(|&player| world.reach(player) != Reach::Connecting)
        });
        world
    }

    /// Opens a page that leads.
    pub fn join(&mut self, mailbox: Mailbox) -> usize {
        let (postman, news, sockets) = Default::default();
        self.players.push(Player {
            postman,
            mailboxes: vec![mailbox],
            clock_error_seconds: 0,
            news,
            sockets,
        });
        let player = self.players.len() - 1;
        self.tell(player, Input::Lead(true));
        self.watch(player);
        player
    }

    pub fn close_page(&mut self, player: usize) {
        self.tell(player, Input::Watch(Vec::new()));
    }

    pub fn watch(&mut self, player: usize) {
        self.tell(player, Input::Watch(self.players[player].mailboxes.clone()));
    }

    pub fn write(&mut self, player: usize, text: &str) {
        self.players[player].mailboxes[0].text = Some(text.into());
        self.watch(player);
    }

    /// Writes, waits for the other of Ann and Bob to hear, and says how long that took.
    #[track_caller]
    pub fn pass(&mut self, player: usize, text: &str, patience: u64) -> u64 {
        self.write(player, text);
        self.until(patience, |world| {
            world.players[1 - player].letters().contains(&text)
        })
    }

    pub fn reach(&self, player: usize) -> Reach {
        *self.players[player].reaches().last().unwrap()
    }

    pub fn total(&self, count: impl Fn(&Relay) -> usize) -> usize {
        self.relays.iter().map(count).sum()
    }

    pub fn kill(&mut self, relay: usize) {
        self.relays[relay].state = State::Down;
        self.relays[relay].stored.clear();
        for player in 0..self.players.len() {
            for (socket, _) in self.players[player]
                .sockets
                .clone()
                .into_iter()
                .filter(|&(_, end)| end == relay)
            {
                self.tell(player, Input::Closed(socket));
            }
        }
    }

    /// Sends a frame as if from a relay, on its first subscription for the player.
    pub fn inject(&mut self, relay: usize, player: usize, frame: impl Fn(&str) -> String) {
        let mut subscriptions = self.relays[relay].subscriptions.keys();
        let ((_, socket), name) = subscriptions
            .find(|((owner, _), _)| *owner == player)
            .unwrap()
            .clone();
        self.tell(player, Input::Received(socket, frame(&name)));
    }

    /// Runs until the state is reached, and says how long that took.
    #[track_caller]
    pub fn until(&mut self, patience: u64, reached: impl Fn(&World) -> bool) -> u64 {
        let start = self.now;
        while !reached(self) {
            assert!(
                self.now - start < patience,
                "not reached in {patience} ms, at {} ms",
                self.now
            );
            self.step(u64::MAX);
        }
        self.now - start
    }

    pub fn run(&mut self, duration: u64) {
        let end = self.now + duration;
        while self.now < end {
            self.step(end);
        }
    }

    pub fn tell(&mut self, player: usize, input: Input) {
        let now = self.clock(player);
        self.players[player].postman.tell(input, now);
        self.poll(player);
    }

    fn clock(&self, player: usize) -> Now {
        let error = self.players[player].clock_error_seconds;
        Now {
            milliseconds: self.now,
            unix_seconds: self.unix_seconds().saturating_add_signed(error),
        }
    }

    pub fn unix_seconds(&self) -> u64 {
        START_UNIX_SECONDS + self.now / SECOND
    }

    fn step(&mut self, latest: u64) {
        let tick = ((self.now / TICK + 1) * TICK).min(latest);
        let Some(entry) = self
            .packets
            .first_entry()
            .filter(|entry| entry.key().0 < tick)
        else {
            self.now = tick;
            return (0..self.players.len()).for_each(|player| self.poll(player));
        };
        let ((arrival, _), (client, packet)) = entry.remove_entry();
        self.now = arrival;
        let Some(&relay) = self.players[client.0].sockets.get(&client.1) else {
            return;
        };
        match packet {
            Packet::ToPlayer(input) => self.tell(client.0, input),
            Packet::ToRelay(text)
                if self.relays[relay].state == State::Up && !self.random.random_bool(self.loss) =>
            {
                let unix_seconds = self.unix_seconds();
                for (client, frame) in
                    self.relays[relay].answer(client, &text, self.now, unix_seconds)
                {
                    let copies = 1 + usize::from(self.random.random_bool(self.repeats));
                    for _ in usize::from(self.random.random_bool(self.loss))..copies {
                        self.send(
                            client,
                            Packet::ToPlayer(Input::Received(client.1, frame.to_string())),
                        );
                    }
                }
            }
            Packet::ToRelay(_) => {}
        }
    }

    fn poll(&mut self, player: usize) {
        loop {
            let now = self.clock(player);
            let outputs = self.players[player].postman.poll(now);
            if outputs.is_empty() {
                return;
            }
            for output in outputs {
                match output {
                    Output::Connect { socket, url } => {
                        self.connect((player, socket), url.parse().unwrap())
                    }
                    Output::Send { socket, text } => {
                        self.send((player, socket), Packet::ToRelay(text))
                    }
                    Output::Close { socket } => {
                        let relay = self.players[player].sockets.remove(&socket).unwrap();
                        self.relays[relay]
                            .subscriptions
                            .retain(|(client, _), _| *client != (player, socket));
                    }
                    news => self.players[player].news.push(news),
                }
            }
        }
    }

    fn connect(&mut self, client: Client, number: usize) {
        self.players[client.0].sockets.insert(client.1, number);
        let relay = &mut self.relays[number];
        relay.connections += 1;
        match relay.state {
            State::Hung => {}
            State::Up if relay.blocked != Some(client.0) => {
                self.send(client, Packet::ToPlayer(Input::Opened(client.1)))
            }
            _ => self.send(client, Packet::ToPlayer(Input::Closed(client.1))),
        }
    }

    fn send(&mut self, client: Client, packet: Packet) {
        let arrival = self.last_arrival.entry(client).or_default();
        *arrival = (self.now + self.random.random_range(5..50)).max(*arrival);
        self.sent += 1;
        self.packets.insert((*arrival, self.sent), (client, packet));
    }
}
