//! A game from placing to the end, as a document.

use serde::{Deserialize, Serialize};

use super::document::{OrBlame, require, token};
use super::duel::SavedDuel;
use super::setup::{SavedSetup, read_origin};
use super::{Document, Unreadable, spelling};
use crate::app::Named;
use crate::app::game::{Aim, DISTANT_ID, Draft, Grip, Hand, Other, Placing, Seat, Seats, Session, Stage};
use crate::model::{CellSet, Rules, Side};

const TURNED: &str = "t";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    version: u32,
    id: String,
    setup: SavedSetup,
    origin: String,
    placing: Option<String>,
    replay: Option<String>,
    shuffle_seed: u32,
    aim_seed: u32,
    salt: Option<String>,
    past: Vec<String>,
    marks: [String; 2],
    aim: String,
    #[serde(default)]
    ordered: bool,
    heat: bool,
    assisted: bool,
    par_tenths: Option<u32>,
    #[serde(default)]
    series: [u16; 2],
    duel: Option<SavedDuel>,
}

impl Document for Session {
    const VERSION: u32 = 2;
    type Saved = SavedGame;

    fn to_saved(&self) -> SavedGame {
        let computer = self.seats.computer();
        SavedGame {
            version: Self::VERSION,
            id: self.id.clone(),
            setup: SavedSetup::of(&self.setup),
            origin: spelling::origin(self.origin),
            placing: self.placing().map(spell_placing),
            replay: self.game().filter(|_| self.duel().is_none()).map(spelling::game),
            shuffle_seed: self.shuffle_seed,
            aim_seed: computer.map_or(0, |computer| computer.seed),
            salt: self.salt.clone(),
            past: computer.iter().flat_map(|computer| &computer.past).map(spelling::fleet).collect(),
            marks: self.marks.map(|marks| spelling::cells(&marks.iter().collect::<Vec<_>>())),
            aim: spelling::cells(self.aim.cells()),
            ordered: self.aim.is_ordered(),
            heat: self.heat,
            assisted: self.assisted,
            par_tenths: self.par,
            series: self.series.map(|wins| wins as u16),
            duel: self.duel().map(SavedDuel::of),
        }
    }

    fn from_saved(saved: SavedGame) -> Result<Session, Unreadable> {
        let setup = saved.setup.read()?;
        let origin = read_origin(&saved.origin, setup.opponent)?;
        let (rules, mut seats) = (&setup.rules, setup.seats().for_origin(origin));
        let duel = saved.duel.map(|duel| duel.read().map_err(|why| why.within("duel"))).transpose()?;
        let is_distant = matches!(seats[Side::Second], Seat::Distant { .. });
        require(duel.as_ref().map(|duel| &duel.invitation.rules) == is_distant.then_some(rules), "duel")?;
        require(is_distant == saved.id.starts_with(DISTANT_ID), "id")?;
        let stage = match (saved.placing, saved.replay) {
            (Some(text), None) => Stage::Placing(read_placing(rules, &seats, &text).or_blame("placing")?),
            (None, None) if is_distant => Stage::Corresponding,
            (None, Some(text)) if !is_distant => {
                Stage::Firing(spelling::read_game(rules, &seats, &text).or_blame("replay")?)
            }
            _ => return Err(Unreadable::damaged("replay")),
        };
        if let Some(computer) = seats.computer_mut() {
            let past = saved.past.iter().map(|text| spelling::read_fleet(&rules.for_fleet(Side::First), text));
            (computer.seed, computer.past) = (saved.aim_seed, past.collect::<Option<_>>().or_blame("past")?);
        }
        let [one, other] = saved.marks.map(|text| spelling::read_cells(rules, &text).map(CellSet::from_iter));
        let aim = spelling::read_cells(rules, &saved.aim).or_blame("aim")?;
        let mut session = Session {
            id: token(saved.id, "id")?,
            origin,
            seats,
            stage,
            shuffle_seed: saved.shuffle_seed,
            salt: saved.salt.map(|salt| token(salt, "salt")).transpose()?,
            marks: [one.or_blame("marks")?, other.or_blame("marks")?],
            aim: if saved.ordered && !aim.is_empty() { Aim::Ordered(aim) } else { Aim::Choosing(aim) },
            heat: saved.heat,
            assisted: saved.assisted,
            par: saved.par_tenths,
            series: saved.series.map(u32::from),
            viewer: Side::First,
            covered: false,
            setup,
        };
        if let Some(duel) = duel {
            session.set_duel(duel);
        }
        session.hand_over();
        require(aim_is_possible(&session), "aim")?;
        Ok(session)
    }
}

fn aim_is_possible(session: &Session) -> bool {
    let (cells, fired) =
        (session.aim.cells(), session.history().map(|history| history.shots(session.viewer)).unwrap_or_default());
    let open = |(position, cell)| {
        !cells[..position].contains(cell)
            && !session.rules().islands().contains(*cell)
            && !session.pending().contains(cell)
            && fired.iter().all(|shot| shot.cell != *cell)
    };
    cells.len() <= session.viewers_allowance() && cells.iter().enumerate().all(open)
}

fn spell_placing(Placing { side, draft, other, first }: &Placing) -> String {
    let hand = match draft.hand {
        Hand::Empty => String::new(),
        Hand::Holding(cell, Grip::Turned) => spelling::cells(&[cell]) + TURNED,
        Hand::Holding(cell, _) | Hand::Anchored(cell) => spelling::cells(&[cell]),
    };
    let other = match other {
        Other::Unplaced | Other::Distant => String::new(),
        Other::Awaited(seed) => format!("seed:{seed}"),
        Other::Hidden(fleet) => spelling::fleet(fleet),
    };
    format!("{}_{}_{}_{hand}_{other}", first.name(), side.name(), spelling::places(&draft.places))
}

fn read_placing(rules: &Rules, seats: &Seats, text: &str) -> Option<Placing> {
    let [first, side, places, hand, other] = spelling::split(text, '_')[..] else { return None };
    let side = Side::from_name(side).filter(|&side| seats[side].is_here())?;
    let other = match (&seats[side.other()], other.strip_prefix("seed:")) {
        (Seat::Nobody, _) => return None,
        (Seat::Distant { .. }, _) => other.is_empty().then_some(Other::Distant)?,
        (Seat::Player { .. }, _) if side == Side::First => other.is_empty().then_some(Other::Unplaced)?,
        (seat, Some(seed)) if seat.learns() && rules.check_fit().is_ok() => Other::Awaited(seed.parse().ok()?),
        _ => Other::Hidden(spelling::read_fleet(&rules.for_fleet(side.other()), other)?),
    };
    let rules = &rules.for_fleet(side);
    let mut draft = Draft { places: spelling::read_places(rules, places)?, hand: Hand::Empty };
    draft.placed().try_for_each(|(ship, place)| draft.check(rules, ship, place)).ok()?;
    draft.hand = read_hand(rules, &draft, hand)?;
    Some(Placing { side, draft, other, first: Side::from_name(first)? })
}

fn read_hand(rules: &Rules, draft: &Draft, text: &str) -> Option<Hand> {
    let (cell, grip) = text.strip_suffix(TURNED).map_or((text, Grip::Fresh), |cell| (cell, Grip::Turned));
    match spelling::read_cells(rules, cell)?[..] {
        [] => Some(Hand::Empty),
        [cell] if draft.ship_at(cell).is_some() => Some(Hand::Holding(cell, grip)),
        [cell] => draft.next_ship(rules).map(|_| Hand::Anchored(cell)),
        _ => None,
    }
}
