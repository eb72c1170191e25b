//! Two players and the network between them. A message's signature is taken as checked.

use battleship::app::game::{First, Randomness, Session};
use battleship::app::saved::Document;
use battleship::encoding;
use battleship::encoding::sha256;
use battleship::model::{Cell, CellSet, Edge, Fleet, Order, Side, Strike};
use battleship::protocol::invitation::{coin, promise};
use battleship::protocol::{End, Invitation, Message, OnlineGame, OnlineState, Phrase, Restored};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const RULES: [&str; 5] = [
    "5x5-3.2-touch-single-sunk",
    "5x5-2.2.1-apart-again-sunk",
    "5x6-3.2.2-touch-salvo-sunk",
    "5x5-3.3-touch-again-hit-islands.0022-weapons.1.2.2",
    "6x5-3.2.1-apart-salvo-hit",
];
const MOST_STEPS: usize = 20_000;

/// What becomes of a message as this player sends it. A cheat edits its own.
pub type Editor<'a> = &'a dyn Fn(usize, String) -> String;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }
}

pub struct Player {
    pub session: Session,
    randomness: Randomness,
}

impl Player {
    fn new(invitation: &Invitation, signer: &str) -> Player {
        let mut randomness = Randomness::new(signer.as_bytes()[..16].try_into().unwrap(), 0);
        let game = OnlineGame::new(
            invitation.clone(),
            signer.into(),
            sha256(signer),
            String::new(),
        );
        Player {
            session: Session::new_online(game, &mut randomness).unwrap(),
            randomness,
        }
    }

    pub fn game(&self) -> &OnlineGame {
        &self.session.online().unwrap().game
    }

    pub fn state(&self) -> &OnlineState {
        &self.session.online().unwrap().state
    }

    pub fn receive(&mut self, from: &str, text: &str) {
        if let Ok(message) = Message::read(text) {
            self.session
                .update_online(&|game| _ = game.receive(from, &message));
        }
    }

    /// Places, or fires at random, and most often at the `lucky` cells.
    fn act(&mut self, dice: &mut Dice, lucky: CellSet) {
        self.session.confirm_fleet();
        let Some(history) = self
            .session
            .state
            .history()
            .filter(|_| self.session.can_fire())
        else {
            return;
        };
        let mut open: Vec<Cell> = history.intel(Side::First).unfired().iter().collect();
        let lucky: Vec<Cell> = open
            .iter()
            .copied()
            .filter(|&cell| lucky.contains(cell))
            .collect();
        let count = 1 + dice.below(history.shots_allowed(Side::First));
        if lucky.len() >= count && dice.below(3) > 0 {
            open = lucky;
        }
        let cells: Vec<Cell> = (0..count)
            .map(|_| open.swap_remove(dice.below(open.len())))
            .collect();
        let edge = Edge::ALL[dice.below(4)];
        let strikes = [
            Strike::Bomb(cells[0]),
            Strike::Sonar(cells[0]),
            Strike::Torpedo(edge, edge.line_through(cells[0])),
        ];
        let strike = strikes
            .get(dice.below(9))
            .map(|&strike| Order::Strike(strike));
        let order = strike
            .filter(|strike| history.check(strike).is_ok())
            .unwrap_or(Order::Shots(cells));
        self.session.update_online(&|game| game.fire(&order));
    }

    fn restart(&mut self) {
        let restored = Session::from_json(&self.session.to_json()).unwrap();
        assert_eq!(restored, self.session);
        self.session = restored;
    }
}

pub struct Network {
    /// The host, and the guest.
    pub players: [Player; 2],
    resigns: bool,
    /// A relay gives a player their own messages too, but a cheat would not be misled by its lies.
    pub hears_itself: bool,
    /// Every message that was ever sent may still arrive, at either player, any number of times.
    sent: Vec<(String, String)>,
    stranger: Player,
    dice: Dice,
}

impl Network {
    pub fn new(seed: u64) -> Network {
        let network = Network::with(
            seed,
            RULES[seed as usize % 5],
            ["you", "opponent", "coin"][seed as usize % 3],
        );
        Network {
            resigns: seed.is_multiple_of(7),
            hears_itself: true,
            ..network
        }
    }

    pub fn with(seed: u64, rules: &str, first: &str) -> Network {
        let signers = ["host", "guest", "stranger"].map(|who| sha256(&format!("{who} {seed}")));
        let invitation = Invitation {
            rules: encoding::read_rules(rules).unwrap(),
            first: first.parse::<First>().ok().unwrap(),
            secret: sha256("secret")[..32].into(),
            host: sha256(&signers[0]),
            promise: promise(&coin(&signers[0])),
            name: "Ann".into(),
            relays: Vec::new(),
            has_own_relays: false,
        };
        let [host, guest, stranger] = signers.map(|signer| Player::new(&invitation, &signer));
        Network {
            players: [host, guest],
            resigns: false,
            hears_itself: false,
            sent: Vec::new(),
            stranger,
            dice: Dice::new(seed),
        }
    }

    /// Plays until both know the outcome and have seen the other's fleet.
    pub fn play(&mut self, editor: Editor) {
        let is_done = |player: &Player| {
            matches!(player.state().end, Some(End::Settled(..))) && player.state().game.is_some()
        };
        self.exchange_until(editor, &|network| network.players.iter().all(is_done));
    }

    pub fn exchange_until(&mut self, editor: Editor, done: &dyn Fn(&Network) -> bool) {
        let finished = (0..MOST_STEPS).any(|_| {
            self.step(editor);
            done(self)
        });
        assert!(
            finished,
            "stalled: {:?}",
            self.players
                .each_ref()
                .map(|player| player.game().mine.text())
        );
    }

    pub fn exchange_for(&mut self, steps: usize, editor: Editor) {
        (0..steps).for_each(|_| self.step(editor));
    }

    pub fn rematch(&mut self) {
        for player in &mut self.players {
            player.session =
                Session::new_online(player.game().rematch().unwrap(), &mut player.randomness)
                    .unwrap();
        }
    }

    /// Delivers each player's latest message to both, until nothing changes.
    pub fn deliver_everything(&mut self) {
        for _ in 0..4 {
            for sender in 0..2 {
                let game = self.players[sender].game();
                let Some(text) = game.outgoing() else {
                    continue;
                };
                let key = game.key.clone();
                for player in &mut self.players {
                    player.receive(&key, &text);
                }
            }
        }
    }

    /// Replaces a player's game by an older copy of it, which then hears all that was ever sent.
    pub fn restore(&mut self, who: usize, backup: &Session) {
        let player = &mut self.players[who];
        player.session = backup.clone();
        player
            .session
            .update_online(&|game| game.restored = Restored::Unchecked);
        let mut sent = self.sent.clone();
        while !sent.is_empty() {
            let (from, text) = sent.swap_remove(self.dice.below(sent.len()));
            player.receive(&from, &text);
            assert_eq!(player.game().outgoing(), None);
        }
        player
            .session
            .update_online(&|game| game.restored = Restored::Checked);
    }

    pub fn step(&mut self, editor: Editor) {
        let who = self.dice.below(2);
        let is_host_taken = !self.players[0].game().friend.is_empty();
        let nobody_left = self
            .players
            .iter()
            .all(|player| player.state().begun && player.state().end.is_none());
        // Luck keeps a thousand games short. A cheat needs time to be tempted.
        let lucky = self.players[1 - who]
            .game()
            .fleet
            .as_ref()
            .filter(|_| self.hears_itself)
            .map(Fleet::cells);
        let (lucky, player) = (lucky.unwrap_or_default(), &mut self.players[who]);
        match self.dice.below(40) {
            0 => player.restart(),
            1 => player
                .session
                .update_online(&|game| game.say(Phrase::Shot, 0)),
            // Here only the host resigns. crossing.rs has both players leave at any step.
            2 if self.resigns
                && who == 0
                && nobody_left
                && player.game().has_shots()
                && self.dice.below(3) == 0 =>
            {
                player.session.update_online(&OnlineGame::resign);
            }
            3 if is_host_taken => {
                self.stranger.act(&mut self.dice, CellSet::EMPTY);
                self.sent.extend(
                    self.stranger
                        .game()
                        .outgoing()
                        .map(|text| (self.stranger.game().key.clone(), text)),
                );
            }
            4..=11 => player.act(&mut self.dice, lucky),
            12..=21 => self.sent.extend(
                player
                    .game()
                    .outgoing()
                    .map(|text| (player.game().key.clone(), editor(who, text))),
            ),
            _ => {
                // Mostly a recent message, and now and then a very old one.
                let reach = if self.dice.below(6) == 0 {
                    self.sent.len()
                } else {
                    self.sent.len().min(3)
                };
                if reach > 0 {
                    let (from, text) = &self.sent[self.sent.len() - 1 - self.dice.below(reach)];
                    if *from != player.game().key || self.hears_itself {
                        player.receive(from, text);
                    }
                }
            }
        }
    }
}
