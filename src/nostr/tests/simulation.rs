//! Simulates players, relays and the network between them, on a clock that the test advances.
//! Times are in milliseconds.

use std::collections::BTreeMap;

use battleship_nostr::{Channel, Delivery, Input, Now, Output, RelayPool, SocketId, public_key};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::fake_relay::{Client, FakeRelay, RelayState};

pub const ANN: usize = 0;
pub const BOB: usize = 1;
pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
/// Every pool is polled this often, as it is in the page.
const POLL_INTERVAL: u64 = 250;
const START_UNIX_SECONDS: u64 = 1_800_000_000;

/// One open page, with its own relay pool.
#[derive(Default)]
pub struct Player {
    pool: RelayPool,
    pub channels: Vec<Channel>,
    /// The number of seconds by which the device's wall clock is ahead.
    pub clock_error_seconds: i64,
    /// Every output so far that is not for a socket.
    pub notifications: Vec<Output>,
    /// The index of the relay at the other end of each socket.
    sockets: BTreeMap<SocketId, usize>,
}

impl Player {
    /// Returns the text of every message received, in order.
    pub fn received_texts(&self) -> Vec<&str> {
        let mut texts = Vec::new();
        for notification in &self.notifications {
            if let Output::Message { text, .. } = notification {
                texts.push(text.as_str());
            }
        }
        texts
    }

    /// Returns every delivery status reported, in order.
    pub fn delivery_history(&self) -> Vec<Delivery> {
        let mut history = Vec::new();
        for notification in &self.notifications {
            if let Output::Delivery { status, .. } = notification {
                history.push(*status);
            }
        }
        history
    }
}

enum Packet {
    ToPlayer(Input),
    ToRelay(String),
}

pub struct Simulation {
    pub now: u64,
    pub players: Vec<Player>,
    pub relays: Vec<FakeRelay>,
    pub rng: Xoshiro256PlusPlus,
    /// The chance that a frame is lost, in either direction.
    pub loss_chance: f64,
    /// The chance that a frame from a relay arrives twice.
    pub duplicate_chance: f64,
    /// The packets on their way, ordered by time of arrival and then by order of sending.
    in_flight: BTreeMap<(u64, usize), (Client, Packet)>,
    packets_sent: usize,
    /// The time at which each socket's latest packet arrives. No later packet may overtake it.
    last_arrival: BTreeMap<Client, u64>,
}

/// Returns a channel with no message yet. A player's name serves as their signer, and a relay's index
/// as its URL.
pub fn channel(name: &str, peer_name: Option<&str>, relay_count: usize) -> Channel {
    Channel {
        id: "game".into(),
        secret: "5e".repeat(16),
        signer: name.into(),
        peer: peer_name.map(public_key),
        relays: (0..relay_count).map(|index| index.to_string()).collect(),
        text: None,
    }
}

impl Simulation {
    pub fn without_players(seed: u64, relay_count: usize) -> Simulation {
        Simulation {
            now: 0,
            players: Vec::new(),
            relays: (0..relay_count).map(|_| FakeRelay::default()).collect(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            loss_chance: 0.0,
            duplicate_chance: 0.0,
            in_flight: BTreeMap::new(),
            packets_sent: 0,
            last_arrival: BTreeMap::new(),
        }
    }

    /// Starts a game between Ann and Bob, who know each other's keys, and runs until both have
    /// finished connecting.
    pub fn two_players(seed: u64, relay_count: usize) -> Simulation {
        Simulation::two_players_with(seed, relay_count, |_| {})
    }

    /// Does the same as [`Simulation::two_players`], but first lets the test configure the relays.
    pub fn two_players_with(
        seed: u64,
        relay_count: usize,
        configure: impl FnOnce(&mut [FakeRelay]),
    ) -> Simulation {
        let mut sim = Simulation::without_players(seed, relay_count);
        configure(&mut sim.relays);
        let ann = format!("ann {seed}");
        let bob = format!("bob {seed}");
        sim.add_player(channel(&ann, Some(&bob), relay_count));
        sim.add_player(channel(&bob, Some(&ann), relay_count));
        sim.run_until(6 * SECOND, |sim| {
            sim.delivery(ANN) != Delivery::Connecting && sim.delivery(BOB) != Delivery::Connecting
        });
        sim
    }

    /// Opens a page that is the leader and has this one channel. Returns the new player's index.
    pub fn add_player(&mut self, channel: Channel) -> usize {
        let player = self.players.len();
        self.players.push(Player {
            channels: vec![channel],
            ..Player::default()
        });
        self.input(player, Input::SetLeader(true));
        self.apply_channels(player);
        player
    }

    /// Opens a second page with a copy of a player's channel. Returns the new page's index.
    pub fn add_second_page(&mut self, player: usize) -> usize {
        self.add_player(self.players[player].channels[0].clone())
    }

    pub fn close_page(&mut self, player: usize) {
        self.input(player, Input::SetChannels(Vec::new()));
    }

    /// Passes the player's `channels` to their pool.
    pub fn apply_channels(&mut self, player: usize) {
        let channels = self.players[player].channels.clone();
        self.input(player, Input::SetChannels(channels));
    }

    /// Sets the message of the player's first channel, without advancing the clock.
    pub fn send(&mut self, player: usize, text: &str) {
        self.players[player].channels[0].text = Some(text.into());
        self.apply_channels(player);
    }

    /// Sends a message from Ann or Bob, and runs until the other has it. Returns the time taken.
    #[track_caller]
    pub fn send_until_received(&mut self, sender: usize, text: &str, timeout: u64) -> u64 {
        let recipient = if sender == ANN { BOB } else { ANN };
        self.send(sender, text);
        self.run_until(timeout, |sim| {
            sim.players[recipient].received_texts().contains(&text)
        })
    }

    /// Sends a message, and runs until a relay has confirmed it, which must take under a second.
    #[track_caller]
    pub fn send_until_delivered(&mut self, sender: usize, text: &str) {
        self.send(sender, text);
        self.run_until(SECOND, |sim| sim.delivery(sender) == Delivery::Delivered);
    }

    /// Returns the player's latest delivery status.
    pub fn delivery(&self, player: usize) -> Delivery {
        *self.players[player].delivery_history().last().unwrap()
    }

    pub fn total_published(&self) -> usize {
        self.relays
            .iter()
            .map(|relay| relay.received_events.len())
            .sum()
    }

    pub fn total_stored(&self) -> usize {
        self.relays
            .iter()
            .map(|relay| relay.stored_events.len())
            .sum()
    }

    pub fn total_rejected(&self) -> usize {
        self.relays.iter().map(|relay| relay.rejection_count).sum()
    }

    /// Takes a relay down, which loses its events and closes its sockets.
    pub fn crash_relay(&mut self, relay: usize) {
        self.relays[relay].state = RelayState::Down;
        self.relays[relay].stored_events.clear();
        for player in 0..self.players.len() {
            for (socket, other_end) in self.players[player].sockets.clone() {
                if other_end == relay {
                    self.input(player, Input::Closed(socket));
                }
            }
        }
    }

    /// Gives a player a frame as if a relay had sent it. `make_frame` gets the id of the player's first
    /// open request on that relay.
    pub fn inject_frame(
        &mut self,
        relay: usize,
        player: usize,
        make_frame: impl Fn(&str) -> String,
    ) {
        let mut requests = self.relays[relay].open_requests.keys();
        let (client, request_id) = requests
            .find(|(client, _)| client.player == player)
            .unwrap();
        self.input(
            player,
            Input::Received(client.socket, make_frame(request_id)),
        );
    }

    /// Runs until the condition holds, and returns the time taken. Panics if it takes too long.
    #[track_caller]
    pub fn run_until(&mut self, timeout: u64, condition: impl Fn(&Simulation) -> bool) -> u64 {
        let start = self.now;
        while !condition(self) {
            assert!(
                self.now - start < timeout,
                "not reached in {timeout} ms, at {} ms",
                self.now
            );
            self.step(u64::MAX);
        }
        self.now - start
    }

    pub fn run_for(&mut self, duration: u64) {
        let end = self.now + duration;
        while self.now < end {
            self.step(end);
        }
    }

    /// Passes an input to a player's pool, and carries out the outputs.
    pub fn input(&mut self, player: usize, input: Input) {
        let now = self.clock(player);
        self.players[player].pool.handle(input, now);
        self.poll(player);
    }

    fn clock(&self, player: usize) -> Now {
        let error = self.players[player].clock_error_seconds;
        Now {
            milliseconds: self.now,
            unix_seconds: self.unix_seconds().saturating_add_signed(error),
        }
    }

    fn unix_seconds(&self) -> u64 {
        START_UNIX_SECONDS + self.now / SECOND
    }

    /// Advances the clock to the next packet or the next poll, but not beyond `end`.
    fn step(&mut self, end: u64) {
        let next_poll = ((self.now / POLL_INTERVAL + 1) * POLL_INTERVAL).min(end);
        if let Some(entry) = self.in_flight.first_entry() {
            let (arrival, _) = *entry.key();
            if arrival < next_poll {
                let (client, packet) = entry.remove();
                self.now = arrival;
                self.on_arrival(client, packet);
                return;
            }
        }
        self.now = next_poll;
        for player in 0..self.players.len() {
            self.poll(player);
        }
    }

    fn on_arrival(&mut self, client: Client, packet: Packet) {
        // A packet on a socket that has been closed is lost.
        let Some(&relay) = self.players[client.player].sockets.get(&client.socket) else {
            return;
        };
        match packet {
            Packet::ToPlayer(input) => self.input(client.player, input),
            Packet::ToRelay(text) => self.on_arrival_at_relay(relay, client, &text),
        }
    }

    fn on_arrival_at_relay(&mut self, relay: usize, client: Client, text: &str) {
        if self.relays[relay].state != RelayState::Up || self.rng.random_bool(self.loss_chance) {
            return;
        }
        let unix_seconds = self.unix_seconds();
        let replies = self.relays[relay].on_frame(client, text, self.now, unix_seconds);
        for (recipient, frame) in replies {
            let mut copies = 1;
            if self.rng.random_bool(self.duplicate_chance) {
                copies += 1;
            }
            if self.rng.random_bool(self.loss_chance) {
                copies -= 1;
            }
            for _ in 0..copies {
                let input = Input::Received(recipient.socket, frame.to_string());
                self.transmit(recipient, Packet::ToPlayer(input));
            }
        }
    }

    fn poll(&mut self, player: usize) {
        loop {
            let now = self.clock(player);
            let outputs = self.players[player].pool.poll(now);
            if outputs.is_empty() {
                return;
            }
            for output in outputs {
                self.carry_out(player, output);
            }
        }
    }

    fn carry_out(&mut self, player: usize, output: Output) {
        match output {
            Output::Connect { socket, url } => {
                self.connect(Client { player, socket }, url.parse().unwrap())
            }
            Output::Send { socket, text } => {
                self.transmit(Client { player, socket }, Packet::ToRelay(text))
            }
            Output::Close { socket } => self.disconnect(Client { player, socket }),
            Output::Message { .. } | Output::Delivery { .. } | Output::Rest(_) => {
                self.players[player].notifications.push(output)
            }
        }
    }

    fn connect(&mut self, client: Client, relay: usize) {
        self.players[client.player]
            .sockets
            .insert(client.socket, relay);
        let relay = &mut self.relays[relay];
        relay.connection_count += 1;
        if relay.state == RelayState::Hung {
            return;
        }
        let is_refused =
            relay.state == RelayState::Down || relay.blocked_player == Some(client.player);
        let input = if is_refused {
            Input::Closed(client.socket)
        } else {
            Input::Opened(client.socket)
        };
        self.transmit(client, Packet::ToPlayer(input));
    }

    fn disconnect(&mut self, client: Client) {
        let relay = self.players[client.player]
            .sockets
            .remove(&client.socket)
            .unwrap();
        self.relays[relay]
            .open_requests
            .retain(|(owner, _), _| *owner != client);
    }

    /// Puts a packet on the network, with a random delay.
    fn transmit(&mut self, client: Client, packet: Packet) {
        let delay = self.rng.random_range(5..50);
        let arrival = self.last_arrival.entry(client).or_default();
        *arrival = (self.now + delay).max(*arrival);
        self.packets_sent += 1;
        self.in_flight
            .insert((*arrival, self.packets_sent), (client, packet));
    }
}
