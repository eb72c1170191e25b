//! How a local game begins: who hides what, and from which seeds.

use super::{
    Aim, Captain, FleetDraft, LocalMatch, Match, Mission, Opponent, Origin, OtherFleet, Placing,
    Randomness, Seeds, Session, Setup,
};
use crate::engine::Level;
use crate::model::{FitError, Fleet, Game, Rules, Side};
use crate::players::First;

impl Session {
    /// Begins a game of the player's own. `past` has their earlier fleets, for a computer that learns from them.
    pub fn new(
        setup: Setup,
        seed: Option<u32>,
        past: Vec<Fleet>,
        randomness: &mut Randomness,
    ) -> Result<Session, FitError> {
        let (origin, source) = match seed {
            Some(seed) => (Origin::Seed, seed.to_string()),
            None => (Origin::Random, randomness.hex_digits(32)),
        };
        let mut session = Session::deal(setup, origin, Seeds::derive(&source), randomness)?;
        if let Some(computer) = session.seats.computer_mut() {
            computer.past = past;
        }
        Ok(session)
    }

    pub fn new_mission(
        mission: Mission,
        setup: Setup,
        randomness: &mut Randomness,
    ) -> Result<Session, FitError> {
        let seeds = Seeds::derive(&randomness.hex_digits(32));
        Session::deal(setup, Origin::Mission(mission), seeds, randomness)
    }

    /// Begins a hunt for this fleet, in which nobody fires back.
    pub fn new_solo(
        rules: Rules,
        hidden: Fleet,
        origin: Origin,
        randomness: &mut Randomness,
    ) -> Session {
        let game = Game::solo(rules.clone(), hidden).expect("the fleet was made for these rules");
        Session::with_new_id(
            Setup::solo(rules),
            origin,
            LocalMatch::Firing(game),
            randomness,
        )
    }

    fn deal(
        setup: Setup,
        origin: Origin,
        seeds: Seeds,
        randomness: &mut Randomness,
    ) -> Result<Session, FitError> {
        let hidden_rules = setup.rules.for_fleet(Side::Second);
        let hide = || match origin.captain().and_then(Captain::bias) {
            Some(bias) => bias.hide(&hidden_rules, seeds.hide),
            None => Fleet::shuffled(&hidden_rules, seeds.hide.into()),
        };
        let other = match setup.opponent {
            Opponent::None => {
                return Ok(Session::new_solo(setup.rules, hide()?, origin, randomness));
            }
            Opponent::Computer(Level::Admiral) => OtherFleet::Awaited(seeds.hide),
            Opponent::Computer(_) => OtherFleet::Hidden(hide()?),
            Opponent::SameDevice | Opponent::Online | Opponent::ByMessage => OtherFleet::Unplaced,
        };
        let first = match setup.first {
            First::You => Side::First,
            First::Coin if seeds.toss.is_multiple_of(2) => Side::First,
            First::Opponent | First::Coin => Side::Second,
        };
        let own_fleet = Fleet::shuffled(&setup.rules.for_fleet(Side::First), seeds.shuffle.into())?;
        let placing = Placing {
            side: Side::First,
            draft: FleetDraft::of(&own_fleet),
            other,
            first,
        };
        let mut session =
            Session::with_new_id(setup, origin, LocalMatch::Placing(placing), randomness);
        session.shuffle_seed = seeds.shuffle;
        if let Some(computer) = session.seats.computer_mut() {
            computer.seed = seeds.aim;
        }
        session.turn_screen_to_next_player();
        Ok(session)
    }

    fn with_new_id(
        setup: Setup,
        origin: Origin,
        local: LocalMatch,
        randomness: &mut Randomness,
    ) -> Session {
        let salt = randomness.hex_digits(32);
        let mut session = Session::plain(randomness.id(), setup, origin, Match::Local(local));
        session.salt = Some(salt);
        session
    }

    /// Makes a session with no markers, aim, seal or score.
    pub fn plain(id: String, setup: Setup, origin: Origin, state: Match) -> Session {
        let seats = state.seats(&setup, origin);
        Session {
            id,
            seats,
            setup,
            origin,
            state,
            shuffle_seed: 0,
            salt: None,
            marks: Default::default(),
            aim: Aim::default(),
            ordered_strike: None,
            shows_odds: false,
            second_try: false,
            seal_shown: false,
            draft_hidden: false,
            assisted: false,
            par: None,
            series: [0; 2],
            viewer: Side::First,
            covered: false,
        }
    }

    /// Returns whether a link with these choices and this seed could have begun this game.
    pub fn comes_from(&self, setup: &Setup, seed: Option<u32>) -> bool {
        if *self.rules() != setup.rules || self.setup.opponent != setup.opponent {
            return false;
        }
        match self.origin {
            Origin::Random => seed.is_none(),
            Origin::Seed => seed.is_some_and(|seed| self.has_seed(seed)),
            Origin::Online | Origin::ByMessage => true,
            Origin::Daily(_) | Origin::Challenge(_) | Origin::Mission(_) => false,
        }
    }

    fn has_seed(&self, seed: u32) -> bool {
        let seeds = Seeds::derive(&seed.to_string());
        if let Some(computer) = self.seats.computer() {
            return computer.seed == seeds.aim;
        }
        if self.seats.are_solo() {
            return self.hidden_fleet()
                == Fleet::shuffled(self.rules(), seeds.hide.into())
                    .ok()
                    .as_ref();
        }
        // Two people may have moved every ship, so nothing is left to tell by.
        true
    }
}
