//! A session whose other seat is a friend on another device.

use super::duel::{Course, Duel};
use super::{Draft, Entropy, Opponent, Origin, Other, Placing, Seat, Session, Setup, Stage};
use crate::model::{FitError, Fleet, Side};

/// Every such game's id starts with this.
pub const DISTANT_ID: &str = "f-";

/// A duel, with how it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correspondence {
    duel: Duel,
    course: Course,
}

impl Session {
    pub fn distant(duel: Duel, entropy: &mut Entropy) -> Result<Session, FitError> {
        let (rules, shuffle_seed) = (duel.invitation.rules.clone(), entropy.seed());
        let draft = Draft::of(&Fleet::shuffled(&rules, shuffle_seed.into())?);
        let stage = Stage::Placing(Placing { side: Side::First, draft, other: Other::Distant, first: Side::First });
        // Two tabs that begin the same game give it the same id, and so share it.
        let id = format!("{DISTANT_ID}{}-{:04}", &duel.key[..16], duel.mine.round);
        let setup = Setup { opponent: Opponent::Online, ..Setup::solo(rules) };
        let bare = Session::bare(id, setup, Origin::Friend, stage);
        let mut session = Session { shuffle_seed, salt: Some(entropy.digits(32)), ..bare };
        session.set_duel(duel);
        Ok(session)
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.correspondence().map(|with| &with.duel)
    }

    pub fn course(&self) -> Option<&Course> {
        self.correspondence().map(|with| &with.course)
    }

    /// Whether it is a copy that the game has left behind, on another device and with another fleet.
    pub fn is_overtaken(&self) -> bool {
        self.duel().is_some_and(|duel| duel.overtaken)
    }

    pub fn change_duel(&mut self, how: &dyn Fn(&mut Duel)) {
        if let Some(mut duel) = self.duel().cloned() {
            how(&mut duel);
            self.set_duel(duel);
        }
    }

    /// The one way in which a duel gets here, so that it has always responded and the rest is in step with it.
    pub fn set_duel(&mut self, mut duel: Duel) {
        let course = duel.respond(self.salt.as_deref().unwrap_or_default());
        if duel.fleet.is_some() || course.end.is_some() {
            self.stage = Stage::Corresponding;
        }
        let name = duel.friends_name().into();
        self.seats[Side::Second] = Seat::Distant { name, game: Some(Box::new(Correspondence { duel, course })) };
        self.trim_aim();
    }

    /// Adds what another copy of the same game knows.
    pub fn learn_from(&mut self, other: &Session) {
        if let Some(known) = other.duel() {
            self.change_duel(&|duel| {
                duel.receive(&known.key, &known.mine);
                duel.receive(&known.friend, &known.theirs);
            });
        }
    }

    fn correspondence(&self) -> Option<&Correspondence> {
        if let Seat::Distant { game, .. } = &self.seats[Side::Second] { game.as_deref() } else { None }
    }
}
