//! One game at the table, and the questions that every mode asks about it.

use super::{
    Aim, FleetDraft, GameResult, LocalMatch, Match, MessageStage, Origin, OtherFleet, Placing,
    Seal, Seats, Setup,
};
use crate::model::{CellSet, Fleet, Intel, Rules, Side, Strike, Turn};

/// The page's `data-phase`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Placing,
    /// The player has placed their fleet, and waits for a friend on another device.
    Waiting,
    Playing,
    /// The screen is covered while two people pass the device.
    Handover,
    Over,
}

/// One game from placing to the end, with all that the table keeps beside its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: String,
    pub setup: Setup,
    pub origin: Origin,
    pub seats: Seats,
    pub state: Match,
    /// The seed of the fleet that was last dealt to the player. The next shuffle follows from it.
    pub shuffle_seed: u32,
    /// The salt of the seal. A game that was rebuilt from a result of release 1 has none.
    pub salt: Option<String>,
    /// Each side's "no ship here" markers.
    pub marks: [CellSet; 2],
    pub aim: Aim,
    /// The weapon that the player has ordered fired as soon as it is their turn.
    pub ordered_strike: Option<Strike>,
    /// Whether the board shows the odds.
    pub shows_odds: bool,
    /// Whether Hint or Odds has been used.
    pub assisted: bool,
    /// Whether the player had seen the hidden fleet, or a part of it, outside this game.
    pub second_try: bool,
    /// Whether the player has opened the seal's dialog, and so may have kept its hash.
    pub seal_shown: bool,
    /// A daily hunt's par, in tenths of a shot.
    pub par: Option<u32>,
    /// The games that each side had won before this one, in a run of rematches. An online game keeps its own count.
    pub series: [u32; 2],
    /// The side whose player is at the screen.
    pub viewer: Side,
    /// Whether the screen is covered until the viewer says that they hold the device.
    pub covered: bool,
    /// Whether the first of two people sees an empty board until they act. This takes the place of the cover in a game
    /// that a link has just opened, and is not saved.
    pub draft_hidden: bool,
}

impl Session {
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Returns the rules of the viewer's own fleet, from which a handicap may have taken ships.
    pub fn own_rules(&self) -> Rules {
        self.rules().for_fleet(self.viewer)
    }

    pub fn is_salvo(&self) -> bool {
        self.rules().turn() == Turn::Salvo
    }

    pub fn phase(&self) -> Phase {
        if self.covered {
            Phase::Handover
        } else {
            self.state.phase()
        }
    }

    /// Returns the seats for naming the players. A guest who hunts by message fires alone, but still has a friend to name.
    pub fn named_seats(&self) -> Seats {
        if self.by_message().is_some() {
            self.setup.seats()
        } else {
            self.seats.clone()
        }
    }

    /// Returns the games that each side has won, this one included. Nobody keeps score against a fleet that never fires.
    pub fn series_score(&self) -> [u32; 2] {
        let mut score = match self.online() {
            Some(online) => online.game.score,
            None => self.series,
        };
        if let Some(winner) = self.state.winner()
            && !self.seats.are_solo()
        {
            score[winner.index()] += 1;
        }
        score
    }

    /// Returns whether another person takes turns at this screen.
    pub fn shares_device(&self) -> bool {
        self.seats[self.viewer].shares_device()
    }

    /// Returns whether two people play with their ships hidden from both, so that they can share the screen.
    pub fn face_up(&self) -> bool {
        self.shares_device() && self.setup.face_up
    }

    /// Returns what the viewer has been told of the other fleet, while the game is on.
    pub fn viewers_intel(&self) -> Option<Intel> {
        if self.phase() != Phase::Playing {
            return None;
        }
        Some(self.state.history()?.intel(self.viewer))
    }

    pub fn viewers_marks(&self) -> CellSet {
        self.marks[self.viewer.index()]
    }

    /// Returns how many shots the viewer's next volley may have, as things stand.
    pub fn shots_allowed(&self) -> usize {
        match self.state.history() {
            Some(history) if self.phase() != Phase::Over => history.shots_allowed(self.viewer),
            _ => 0,
        }
    }

    /// Shortens a salvo that the loss of a ship has made too large. The player must then order it again.
    pub fn trim_aim(&mut self) {
        let allowed = self.shots_allowed();
        if self.aim.cells().len() > allowed {
            self.aim = Aim::Choosing(self.aim.cells()[..allowed].to_vec());
        }
    }

    /// Returns whether the viewer may fire now.
    pub fn can_fire(&self) -> bool {
        let is_viewers_turn = self
            .state
            .history()
            .is_some_and(|history| history.turn() == self.viewer);
        is_viewers_turn && self.phase() == Phase::Playing && self.state.is_ready_for_shot()
    }

    /// Returns whether the viewer has fired, and must now pass the device on.
    pub fn waits_for_pass(&self) -> bool {
        self.shares_device() && self.phase() == Phase::Playing && !self.can_fire()
    }

    /// Returns whether the game is unfinished, and holds something that the player would miss.
    pub fn is_in_progress(&self) -> bool {
        match &self.state {
            Match::Online(online) => online.is_in_progress(),
            Match::ByMessage(game) => match &game.stage {
                MessageStage::Hiding(draft) => self.is_arranged_by_hand(draft) || self.has_notes(),
                _ => game.is_in_progress(),
            },
            Match::Local(LocalMatch::Placing(placing)) => {
                self.has_placed_ships(placing) || self.has_notes()
            }
            Match::Local(LocalMatch::Firing(game)) => {
                let is_untouched =
                    self.seats.are_solo() && game.volleys().is_empty() && !self.has_notes();
                game.winner().is_none() && !is_untouched
            }
        }
    }

    /// Returns whether the game holds something besides ships and shots: markers, a running score, a seal that the
    /// player may have kept, or the fact that they had help.
    pub fn has_notes(&self) -> bool {
        let has_marks = self.marks.iter().any(|marks| !marks.is_empty());
        has_marks || self.series != [0, 0] || self.seal_shown || self.assisted
    }

    /// Adds the notes of another copy of this game, which this one is about to replace.
    pub fn take_notes_from(&mut self, other: &Session) {
        for (marks, other_marks) in self.marks.iter_mut().zip(other.marks) {
            *marks |= other_marks;
        }
        if let Some(history) = self.state.history() {
            for side in [Side::First, Side::Second] {
                self.marks[side.index()] = self.marks[side.index()] & history.intel(side).unfired();
            }
        }
        for cell in self.viewers_marks().iter() {
            self.aim.remove(cell);
        }
        self.assisted |= other.assisted;
        self.second_try |= other.second_try;
        if other.seal_shown && self.online().is_none() {
            self.seal_shown = true;
            self.salt.clone_from(&other.salt);
        }
    }

    fn has_placed_ships(&self, placing: &Placing) -> bool {
        placing.side == Side::Second || self.is_arranged_by_hand(&placing.draft)
    }

    fn is_arranged_by_hand(&self, draft: &FleetDraft) -> bool {
        if draft.placed().next().is_none() {
            return false;
        }
        let rules = self.own_rules();
        draft.fleet(&rules).ok() != Fleet::shuffled(&rules, self.shuffle_seed.into()).ok()
    }

    /// Returns whether this copy of a game holds every move of an earlier copy.
    pub fn continues(&self, earlier: &Session) -> bool {
        match (&self.state, &earlier.state) {
            (Match::Online(now), Match::Online(then)) => now.game.covers(&then.game),
            (Match::ByMessage(now), Match::ByMessage(then)) => now.stage.continues(&then.stage),
            (Match::Local(LocalMatch::Firing(now)), Match::Local(LocalMatch::Firing(then))) => {
                now.fleet(Side::First) == then.fleet(Side::First)
                    && now.volleys().starts_with(then.volleys())
            }
            (Match::Local(LocalMatch::Firing(now)), Match::Local(LocalMatch::Placing(then))) => {
                let has_same_fleet = now
                    .fleet(then.side)
                    .map(FleetDraft::of)
                    .is_some_and(|draft| draft.places == then.draft.places);
                has_same_fleet || !earlier.is_arranged_by_hand(&then.draft)
            }
            (Match::Local(LocalMatch::Placing(now)), Match::Local(LocalMatch::Placing(then))) => {
                now == then || !earlier.has_placed_ships(then)
            }
            _ => false,
        }
    }

    /// Returns how the game ended for whoever is at the screen, once it is over.
    pub fn game_result(&self) -> Option<GameResult> {
        if self.phase() != Phase::Over {
            return None;
        }
        let Some(winner) = self.state.winner() else {
            return Some(GameResult::Unproven);
        };
        let shots = self.state.history()?.shot_count(winner) as u32;
        Some(
            self.origin
                .result(self.seats[winner].is_local_player(), shots),
        )
    }

    /// Between two people on one device, turns the screen to whoever acts next, and covers it if they have a secret.
    pub fn turn_screen_to_next_player(&mut self) {
        let (next, has_secret) = match &self.state {
            Match::Local(LocalMatch::Placing(placing)) => (placing.side, true),
            Match::Local(LocalMatch::Firing(game)) => {
                (game.turn(), game.winner().is_none() && !self.setup.face_up)
            }
            Match::Online(_) | Match::ByMessage(_) => return,
        };
        if self.seats[next].shares_device() {
            self.viewer = next;
            self.covered = has_secret;
            self.draft_hidden = false;
        }
    }

    /// Covers a fleet that is in view, because somebody else may hold the device when the table is next seen.
    pub fn cover(&mut self) {
        if self.waits_for_pass() {
            self.change_players();
        } else if !self.draft_hidden {
            self.turn_screen_to_next_player();
        }
    }

    /// Passes the device on in mid-game. One player's odds are not left showing for the other.
    pub fn change_players(&mut self) {
        self.turn_screen_to_next_player();
        self.shows_odds = false;
    }

    /// Returns the fleet that the first side hunts, in a local game.
    pub fn hidden_fleet(&self) -> Option<&Fleet> {
        match &self.state {
            Match::Local(LocalMatch::Placing(Placing {
                side: Side::First,
                other: OtherFleet::Hidden(fleet),
                ..
            })) => Some(fleet),
            Match::Local(LocalMatch::Firing(game)) => game.fleet(Side::Second),
            Match::Local(LocalMatch::Placing(_)) | Match::Online(_) | Match::ByMessage(_) => None,
        }
    }

    /// Returns the seal of the hidden fleet. Only a fleet that the computer hid has one.
    pub fn seal(&self) -> Option<Seal> {
        if self.shares_device() {
            return None;
        }
        Some(Seal {
            rules: self.rules().for_fleet(Side::Second),
            fleet: self.hidden_fleet()?.clone(),
            salt: self.salt.clone()?,
        })
    }
}
