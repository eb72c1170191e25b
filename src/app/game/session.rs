use super::duel::{End, Forfeit};
use super::{Aim, Captain, Draft, Entropy, First, Mission, Origin, Seal, Seat, Seats, Seeds, Setup, Verdict};
use crate::model::{Cell, CellSet, FitError, Fleet, Game, Intel, Ledger, Rules, Side, Turn};

choices! {
    /// Named as in `data-phase`.
    Phase {
        Placing: "placing",
        /// The player has placed, and a distant friend has not.
        Waiting: "waiting",
        Playing: "playing",
        Handover: "handover",
        Over: "over",
    }
}

/// The fleet that the one being placed will face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Other {
    /// The second of two people has yet to place it.
    Unplaced,
    /// The admiral is choosing it with this seed, which takes too long for the page's own thread.
    Awaited(u32),
    Hidden(Fleet),
    /// It stays on a friend's device.
    Distant,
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
    /// With a distant friend, whose seat has the game.
    Corresponding,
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
    /// Of the seal. A game rebuilt from a result of release 1 has none.
    pub salt: Option<String>,
    pub marks: [CellSet; 2],
    pub aim: Aim,
    pub heat: bool,
    pub assisted: bool,
    /// A daily puzzle's par, in tenths of a shot.
    pub par: Option<u32>,
    /// The games that each side had won before this one, in a run of rematches.
    pub series: [u32; 2],
    /// Who is at the screen.
    pub viewer: Side,
    pub covered: bool,
}

impl Session {
    /// `past` is the player's earlier fleets, for a computer that learns from them.
    pub fn new(setup: Setup, seed: Option<u32>, past: Vec<Fleet>, entropy: &mut Entropy) -> Result<Session, FitError> {
        let seeds = Seeds::derive(&seed.map_or_else(|| entropy.digits(32), |seed| seed.to_string()));
        Session::deal(setup, if seed.is_some() { Origin::Seed } else { Origin::Chance }, seeds, past, entropy)
    }

    pub fn mission(mission: Mission, entropy: &mut Entropy) -> Result<Session, FitError> {
        let seeds = Seeds::derive(&entropy.digits(32));
        Session::deal(mission.setup(), Origin::Mission(mission), seeds, Vec::new(), entropy)
    }

    fn deal(
        setup: Setup,
        origin: Origin,
        seeds: Seeds,
        past: Vec<Fleet>,
        entropy: &mut Entropy,
    ) -> Result<Session, FitError> {
        let hunted = setup.rules.for_fleet(Side::Second);
        let shuffled = || match origin.captain().and_then(Captain::quirk) {
            Some(quirk) => quirk.hide(&hunted, seeds.hide),
            None => Fleet::shuffled(&hunted, seeds.hide.into()),
        };
        let other = match &setup.seats()[Side::Second] {
            Seat::Nobody => return Ok(Session::solo(setup.rules.clone(), shuffled()?, origin, entropy)),
            seat if seat.learns() => Other::Awaited(seeds.hide),
            Seat::Computer(_) => Other::Hidden(shuffled()?),
            Seat::You | Seat::Player { .. } | Seat::Distant { .. } => Other::Unplaced,
        };
        let first = match setup.first {
            First::You => Side::First,
            First::Opponent => Side::Second,
            First::Coin => [Side::First, Side::Second][seeds.toss as usize % 2],
        };
        let draft = Draft::of(&Fleet::shuffled(&setup.rules.for_fleet(Side::First), seeds.shuffle.into())?);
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
        Session { salt: Some(entropy.digits(32)), ..Session::bare(entropy.id(), setup, origin, stage) }
    }

    /// A game with nothing beside it.
    pub fn bare(id: String, setup: Setup, origin: Origin, stage: Stage) -> Session {
        Session {
            id,
            seats: setup.seats().for_origin(origin),
            setup,
            origin,
            stage,
            shuffle_seed: 0,
            salt: None,
            marks: Default::default(),
            aim: Aim::default(),
            heat: false,
            assisted: false,
            par: None,
            series: [0; 2],
            viewer: Side::First,
            covered: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Those of the viewer's own fleet, which a handicap may have cut.
    pub fn own_rules(&self) -> Rules {
        self.rules().for_fleet(self.placing().map_or(self.viewer, |placing| placing.side))
    }

    /// With both fleets. A distant friend's game is here only once their answers have been found true.
    pub fn game(&self) -> Option<&Game> {
        if let Stage::Firing(game) = &self.stage { Some(game) } else { self.course()?.game.as_ref() }
    }

    /// The shots and their answers, once the player has placed.
    pub fn ledger(&self) -> Option<&Ledger> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Firing(game) => Some(game.ledger()),
            Stage::Corresponding => self.course().map(|course| &course.ledger),
        }
    }

    /// A side's fleet, if this device knows it and it is no longer being placed.
    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        match (self.duel(), side) {
            (Some(duel), Side::First) => duel.fleet.as_ref(),
            (Some(_), Side::Second) => self.course()?.revealed.as_ref(),
            (None, _) => self.game()?.fleet(side),
        }
    }

    /// Once that is beyond doubt.
    pub fn winner(&self) -> Option<Side> {
        match self.course().map(|course| course.end) {
            Some(Some(End::Settled(winner, _))) => Some(winner),
            Some(_) => None,
            None => self.ledger()?.winner(),
        }
    }

    /// The loser's.
    pub fn forfeit(&self) -> Option<Forfeit> {
        if let End::Settled(_, forfeit) = self.course()?.end? { forfeit } else { None }
    }

    /// The player's volley that a distant friend has yet to answer.
    pub fn pending(&self) -> &[Cell] {
        self.course().map_or(&[], |course| &course.pending)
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
        match (self.ledger(), self.course()) {
            _ if self.covered => Phase::Handover,
            (None, _) => Phase::Placing,
            (_, Some(course)) if course.end.is_some() => Phase::Over,
            (_, Some(course)) if !course.begun => Phase::Waiting,
            (Some(ledger), _) if ledger.winner().is_some() => Phase::Over,
            _ => Phase::Playing,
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
        self.ledger().filter(|_| self.phase() == Phase::Playing).map(|ledger| ledger.intel(self.viewer))
    }

    pub fn viewers_marks(&self) -> CellSet {
        self.marks[self.viewer.index()]
    }

    /// How many shots the viewer's next volley may have, as things stand.
    pub fn viewers_allowance(&self) -> usize {
        self.ledger().filter(|_| self.phase() != Phase::Over).map_or(0, |ledger| ledger.shots_allowed(self.viewer))
    }

    /// After a ship is lost a salvo may be too large. The player then looks at it again.
    pub fn trim_aim(&mut self) {
        let allowed = self.viewers_allowance();
        if self.aim.cells().len() > allowed {
            self.aim = Aim::Choosing(self.aim.cells()[..allowed].to_vec());
        }
    }

    /// The game, while the person at the screen may fire in it.
    pub fn game_to_fire_in(&self) -> Option<&Ledger> {
        let is_free = self.pending().is_empty() && !self.duel().is_some_and(|duel| duel.is_behind());
        self.ledger().filter(|ledger| is_free && self.phase() == Phase::Playing && ledger.turn() == self.viewer)
    }

    pub fn waits_for_pass(&self) -> bool {
        self.shares_device() && self.phase() == Phase::Playing && self.game_to_fire_in().is_none()
    }

    /// Whether it is unfinished, and the player has put something into it: a shot, a Start, or a ship by hand.
    pub fn is_under_way(&self) -> bool {
        match &self.stage {
            Stage::Corresponding if self.duel().is_some_and(|duel| duel.friend_wants_more()) => true,
            Stage::Corresponding => {
                matches!(self.course().and_then(|course| course.end), None | Some(End::Unproven(..)))
            }
            Stage::Placing(Placing { side: Side::Second, .. } | Placing { other: Other::Distant, .. }) => true,
            Stage::Placing(Placing { draft, .. }) => {
                let dealt = || Fleet::shuffled(&self.own_rules(), self.shuffle_seed.into()).ok();
                draft.placed().next().is_some() && draft.fleet(&self.own_rules()).ok() != dealt()
            }
            Stage::Firing(game) => game.winner().is_none() && !(self.seats.are_solo() && game.volleys().is_empty()),
        }
    }

    /// Whether a link with these choices could have begun it.
    pub fn comes_from(&self, setup: &Setup, seed: Option<u32>) -> bool {
        let has_seed = |seed: u32| {
            let seeds = Seeds::derive(&seed.to_string());
            match self.seats.computer() {
                Some(computer) => computer.seed == seeds.aim,
                None if self.seats.are_solo() => {
                    self.hidden_fleet() == Fleet::shuffled(self.rules(), seeds.hide.into()).ok().as_ref()
                }
                None => true,
            }
        };
        let is_same_kind = match self.origin {
            Origin::Chance => seed.is_none(),
            Origin::Seed => seed.is_some_and(has_seed),
            origin => origin == Origin::Friend,
        };
        is_same_kind && (self.rules(), self.setup.opponent) == (&setup.rules, setup.opponent)
    }

    /// Whether it holds every move of this other copy of the game.
    pub fn continues(&self, earlier: &Session) -> bool {
        if let (Some(now), Some(then)) = (self.duel(), earlier.duel()) {
            return now.covers(then);
        }
        match (self.game(), earlier.game()) {
            (Some(now), Some(then)) => {
                now.fleet(Side::First) == then.fleet(Side::First) && now.volleys().starts_with(then.volleys())
            }
            (None, None) => self.stage == earlier.stage || !earlier.is_under_way(),
            (now, _) => now.is_some(),
        }
    }

    /// How it ended for whoever is at the screen.
    pub fn verdict(&self) -> Option<Verdict> {
        let ledger = self.ledger().filter(|_| self.phase() == Phase::Over)?;
        let verdict = |winner| self.origin.verdict(self.seats[winner].is_here(), ledger.shot_count(winner) as u32);
        Some(self.winner().map_or(Verdict::Unproven, verdict))
    }

    /// Turns the screen to whoever acts next, if they share the device: under the cover if they have a secret.
    pub fn hand_over(&mut self) {
        let (next, has_secret) = match &self.stage {
            Stage::Placing(placing) => (placing.side, true),
            Stage::Firing(game) => (game.turn(), game.winner().is_none() && !self.setup.face_up),
            Stage::Corresponding => return,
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
            && let Ok(fleet) = Fleet::shuffled(&self.setup.rules.for_fleet(placing.side), self.shuffle_seed.into())
        {
            placing.draft = Draft::of(&fleet);
        }
    }

    /// Keeps a fleet that the player has arranged, where they only chose another level or who fires first.
    /// Says whether it did.
    pub fn take_draft_from(&mut self, earlier: &Session) -> bool {
        let alike = self.rules() == earlier.rules() && !self.shares_device() && !earlier.shares_device();
        let (Stage::Placing(placing), Stage::Placing(arranged), true) = (&mut self.stage, &earlier.stage, alike) else {
            return false;
        };
        (placing.draft, self.shuffle_seed) = (arranged.draft.clone(), earlier.shuffle_seed);
        true
    }

    /// Takes the draft as the fleet and moves on, unless ships are missing on either side.
    pub fn confirm_fleet(&mut self) -> Option<Fleet> {
        let Stage::Placing(placing) = &mut self.stage else { return None };
        let fleet = placing.draft.fleet(&self.setup.rules.for_fleet(placing.side)).ok()?;
        match &placing.other {
            Other::Awaited(_) => return None,
            Other::Hidden(other) => {
                let mut fleets = [fleet.clone(), other.clone()];
                fleets.swap(0, placing.side.index());
                self.stage = Stage::Firing(Game::new(self.setup.rules.clone(), fleets, placing.first).ok()?);
            }
            Other::Distant => {
                let salt = self.salt.clone().unwrap_or_default();
                self.change_duel(&|duel| duel.place(fleet.clone(), &salt));
            }
            Other::Unplaced => {
                (placing.side, placing.other) = (Side::Second, Other::Hidden(fleet.clone()));
                placing.draft = Draft::empty(&self.setup.rules.for_fleet(Side::Second));
                self.shuffle();
            }
        }
        self.hand_over();
        Some(fleet)
    }

    /// The fleet that the first side hunts, once there is one.
    pub fn hidden_fleet(&self) -> Option<&Fleet> {
        match &self.stage {
            Stage::Placing(Placing { side: Side::First, other: Other::Hidden(fleet), .. }) => Some(fleet),
            Stage::Placing(_) | Stage::Corresponding => None,
            Stage::Firing(game) => game.fleet(Side::Second),
        }
    }

    /// Only a fleet that the computer hid has one.
    pub fn seal(&self) -> Option<Seal> {
        let fleet = self.hidden_fleet().filter(|_| !self.shares_device())?.clone();
        Some(Seal { rules: self.rules().for_fleet(Side::Second), fleet, salt: self.salt.clone()? })
    }
}
