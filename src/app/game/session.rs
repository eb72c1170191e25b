use super::{Aim, Date, Draft, Entropy, First, Seat, Seats, Seeds, Setup};
use crate::model::{Alphabet, CellSet, FitError, Fleet, Game, Intel, Notation, Rules, Side, Turn};

/// Where a game's hidden fleet came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Chance,
    Seed,
    Daily(Date),
    /// With the shots that the sender needed.
    Challenge(u32),
}

impl Origin {
    /// Whether the player set the game up. Any other kind is kept beside the player's own, never in its place.
    pub fn is_own(self) -> bool {
        matches!(self, Origin::Chance | Origin::Seed)
    }
}

choices! {
    /// Named as in `data-phase`.
    Phase { Placing: "placing", Playing: "playing", Handover: "handover", Over: "over" }
}

/// The fleet that the one being placed will face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Other {
    /// The second of two people has yet to place it.
    Unplaced,
    /// The admiral is choosing it with this seed, which takes too long for the page's own thread.
    Awaited(u32),
    Hidden(Fleet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub side: Side,
    pub draft: Draft,
    pub other: Other,
    /// Settled with the game, so that a reload cannot toss the coin again.
    pub first: Side,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing(Placing),
    Firing(Game),
}

/// One game from placing to the end, with what lies beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: String,
    pub setup: Setup,
    pub origin: Origin,
    pub seats: Seats,
    pub stage: Stage,
    pub shuffle_seed: u32,
    pub salt: String,
    pub marks: [CellSet; 2],
    pub aim: Aim,
    pub heat: bool,
    pub assisted: bool,
    /// A daily puzzle's par, in tenths of a shot.
    pub par: Option<u32>,
    /// Who is at the screen.
    pub viewer: Side,
    pub covered: bool,
}

impl Session {
    /// `past` is the player's earlier fleets, for a computer that learns from them.
    pub fn new(setup: Setup, seed: Option<u32>, past: Vec<Fleet>, entropy: &mut Entropy) -> Result<Session, FitError> {
        let seeds = Seeds::derive(&seed.map_or_else(|| entropy.digits(32), |seed| seed.to_string()));
        let origin = if seed.is_some() { Origin::Seed } else { Origin::Chance };
        let shuffled = || Fleet::shuffled(&setup.rules, seeds.hide.into());
        let other = match &setup.seats()[Side::Second] {
            Seat::Nobody => return Ok(Session::solo(setup.rules.clone(), shuffled()?, origin, entropy)),
            seat if seat.learns() => Other::Awaited(seeds.hide),
            Seat::Computer(_) => Other::Hidden(shuffled()?),
            Seat::You | Seat::Player { .. } => Other::Unplaced,
        };
        let first = match setup.first {
            First::You => Side::First,
            First::Opponent => Side::Second,
            First::Coin => [Side::First, Side::Second][seeds.toss as usize % 2],
        };
        let draft = Draft::of(&Fleet::shuffled(&setup.rules, seeds.shuffle.into())?);
        let stage = Stage::Placing(Placing { side: Side::First, draft, other, first });
        let mut session = Session { shuffle_seed: seeds.shuffle, ..Session::begin(setup, origin, stage, entropy) };
        if let Some(computer) = session.seats.computer_mut() {
            (computer.seed, computer.past) = (seeds.aim, past);
        }
        session.hand_over();
        Ok(session)
    }

    pub fn solo(rules: Rules, hidden: Fleet, origin: Origin, entropy: &mut Entropy) -> Session {
        let game = Game::solo(rules.clone(), hidden).expect("the fleet was made for these rules");
        Session::begin(Setup::solo(rules), origin, Stage::Firing(game), entropy)
    }

    fn begin(setup: Setup, origin: Origin, stage: Stage, entropy: &mut Entropy) -> Session {
        Session {
            id: entropy.digits(16),
            seats: setup.seats(),
            setup,
            origin,
            stage,
            shuffle_seed: 0,
            salt: entropy.digits(32),
            marks: Default::default(),
            aim: Aim::default(),
            heat: false,
            assisted: false,
            par: None,
            viewer: Side::First,
            covered: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn game(&self) -> Option<&Game> {
        if let Stage::Firing(game) = &self.stage { Some(game) } else { None }
    }

    pub fn placing(&self) -> Option<&Placing> {
        if let Stage::Placing(placing) = &self.stage { Some(placing) } else { None }
    }

    /// The seed of the admiral's fleet, until that is hidden.
    pub fn awaited_fleet(&self) -> Option<u32> {
        if let Other::Awaited(seed) = self.placing()?.other { Some(seed) } else { None }
    }

    pub fn is_salvo(&self) -> bool {
        self.rules().turn() == Turn::Salvo
    }

    pub fn phase(&self) -> Phase {
        match self.game().map(Game::winner) {
            _ if self.covered => Phase::Handover,
            None => Phase::Placing,
            Some(None) => Phase::Playing,
            Some(Some(_)) => Phase::Over,
        }
    }

    /// Whether another person takes turns at this screen, from whom the viewer has secrets.
    pub fn shares_device(&self) -> bool {
        self.seats[self.viewer].shares_device()
    }

    pub fn face_up(&self) -> bool {
        self.shares_device() && self.setup.face_up
    }

    /// What the person at the screen has been told, while the game is on.
    pub fn viewers_intel(&self) -> Option<Intel> {
        self.game().filter(|_| self.phase() == Phase::Playing).map(|game| game.intel(self.viewer))
    }

    pub fn viewers_marks(&self) -> CellSet {
        self.marks[self.viewer.index()]
    }

    /// How many shots the viewer's next volley may have, as things stand.
    pub fn viewers_allowance(&self) -> usize {
        self.game().map_or(0, |game| game.shots_allowed_to(self.viewer))
    }

    /// The game, while the person at the screen may fire in it.
    pub fn game_to_fire_in(&self) -> Option<&Game> {
        self.game().filter(|game| self.phase() == Phase::Playing && game.turn() == self.viewer)
    }

    pub fn waits_for_pass(&self) -> bool {
        self.shares_device() && self.phase() == Phase::Playing && self.game_to_fire_in().is_none()
    }

    /// Whether replacing it would lose anything.
    pub fn in_progress(&self) -> bool {
        match &self.stage {
            Stage::Placing(placing) => placing.side == Side::Second,
            Stage::Firing(game) => game.winner().is_none() && (self.shares_device() || !game.volleys().is_empty()),
        }
    }

    /// Turns the screen to whoever acts next, if they share the device: under the cover if they have a secret.
    pub fn hand_over(&mut self) {
        let (next, has_secret) = match &self.stage {
            Stage::Placing(placing) => (placing.side, true),
            Stage::Firing(game) => (game.turn(), game.winner().is_none() && !self.setup.face_up),
        };
        if self.seats[next].shares_device() {
            (self.viewer, self.covered) = (next, has_secret);
        }
    }

    /// [`Session::hand_over`] in mid-game. One player's odds are not left on for the other.
    pub fn change_players(&mut self) {
        self.hand_over();
        self.heat = false;
    }

    pub fn shuffle(&mut self) {
        self.shuffle_seed = Seeds::next_shuffle(self.shuffle_seed);
        if let Stage::Placing(placing) = &mut self.stage
            && let Ok(fleet) = Fleet::shuffled(&self.setup.rules, self.shuffle_seed.into())
        {
            placing.draft = Draft::of(&fleet);
        }
    }

    /// Keeps a fleet that the player has arranged, where they only chose another level or who fires first.
    pub fn take_draft_from(&mut self, earlier: &Session) {
        let alike = self.rules() == earlier.rules() && !self.shares_device() && !earlier.shares_device();
        if let (Stage::Placing(placing), Stage::Placing(arranged), true) = (&mut self.stage, &earlier.stage, alike) {
            placing.draft = arranged.draft.clone();
        }
    }

    /// Takes the draft as the fleet and moves on, unless ships are missing on either side.
    pub fn confirm_fleet(&mut self) -> Option<Fleet> {
        let Stage::Placing(placing) = &mut self.stage else { return None };
        let fleet = placing.draft.fleet(&self.setup.rules).ok()?;
        match &placing.other {
            Other::Awaited(_) => return None,
            Other::Hidden(other) => {
                let mut fleets = [fleet.clone(), other.clone()];
                fleets.swap(0, placing.side.index());
                self.stage = Stage::Firing(Game::new(self.setup.rules.clone(), fleets, placing.first).ok()?);
            }
            Other::Unplaced => {
                (placing.side, placing.other) = (Side::Second, Other::Hidden(fleet.clone()));
                placing.draft = Draft::empty(&self.setup.rules);
                self.shuffle();
            }
        }
        self.hand_over();
        Some(fleet)
    }

    /// The computer's fleet and a secret salt, in plain ASCII so that any tool hashes it alike.
    pub fn sealed_text(&self) -> Option<String> {
        let hidden = match &self.stage {
            Stage::Placing(Placing { other: Other::Hidden(fleet), .. }) => Some(fleet),
            Stage::Placing(_) => None,
            Stage::Firing(game) => game.fleet(Side::Second),
        };
        let notation = Notation::new(self.rules(), Alphabet::Latin);
        let mut text = String::from("fleet");
        for place in hidden.filter(|_| !self.shares_device())?.places() {
            text += &format!(" {}-{}", notation.name(place.start()), notation.name(place.end()));
        }
        Some(format!("{text} salt {}", self.salt))
    }
}
