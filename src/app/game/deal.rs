//! How a session begins: who hides what, and from which seeds.

use super::{Aim, Captain, Draft, Entropy, First, Mission, Origin, Other, Placing, Seat, Seeds, Session, Setup, Stage};
use crate::model::{FitError, Fleet, Game, Rules, Side};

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
        let shuffled = || match origin.captain().and_then(Captain::bias) {
            Some(bias) => bias.hide(&hunted, seeds.hide),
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
}
