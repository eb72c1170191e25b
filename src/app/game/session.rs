use super::duel::{End, Forfeit};
use super::{Aim, Origin, Other, Placing, Seal, Seats, Setup, Verdict};
use crate::model::{Cell, CellSet, Fleet, Game, Intel, History, Rules, Side, Turn};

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
    pub fn history(&self) -> Option<&History> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Firing(game) => Some(game.history()),
            Stage::Corresponding => self.course().map(|course| &course.history),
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
            None => self.history()?.winner(),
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

    pub fn is_salvo(&self) -> bool {
        self.rules().turn() == Turn::Salvo
    }

    pub fn phase(&self) -> Phase {
        match (self.history(), self.course()) {
            _ if self.covered => Phase::Handover,
            (None, _) => Phase::Placing,
            (_, Some(course)) if course.end.is_some() => Phase::Over,
            (_, Some(course)) if !course.begun => Phase::Waiting,
            (Some(history), _) if history.winner().is_some() => Phase::Over,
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
        self.history().filter(|_| self.phase() == Phase::Playing).map(|history| history.intel(self.viewer))
    }

    pub fn viewers_marks(&self) -> CellSet {
        self.marks[self.viewer.index()]
    }

    /// How many shots the viewer's next volley may have, as things stand.
    pub fn viewers_allowance(&self) -> usize {
        self.history().filter(|_| self.phase() != Phase::Over).map_or(0, |history| history.shots_allowed(self.viewer))
    }

    /// After a ship is lost a salvo may be too large. The player then looks at it again.
    pub fn trim_aim(&mut self) {
        let allowed = self.viewers_allowance();
        if self.aim.cells().len() > allowed {
            self.aim = Aim::Choosing(self.aim.cells()[..allowed].to_vec());
        }
    }

    /// The game, while the person at the screen may fire in it.
    pub fn game_to_fire_in(&self) -> Option<&History> {
        let is_free = self.pending().is_empty() && !self.duel().is_some_and(|duel| duel.is_behind());
        self.history().filter(|history| is_free && self.phase() == Phase::Playing && history.turn() == self.viewer)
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
        let history = self.history().filter(|_| self.phase() == Phase::Over)?;
        let verdict = |winner| self.origin.verdict(self.seats[winner].is_here(), history.shot_count(winner) as u32);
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
