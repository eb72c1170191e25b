//! Between the stored types and the live ones. Reading checks everything: nothing stored is trusted.

use super::format::{SavedAdvisor, SavedGame, SavedResult, SavedSettings, SavedSetup, VERSION};
use super::json::{self, Json, Value};
use super::{Unreadable, spelling};
use crate::app::Named;
use crate::app::language::Language;
use crate::app::state::{
    Advisor, Confirm, Date, Draft, Finished, First, Hand, Opponent, Origin, Other, Pace, Placing, Session, Settings,
    Setup, Stage, Theme,
};
use crate::engine::Level;
use crate::model::{Cell, CellSet, Rules, Side};

/// JavaScript's last date, which also leaves room to count on from it.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// Something stored as one JSON text.
pub trait Document: Sized {
    type Saved: Json;

    fn to_saved(&self) -> Self::Saved;

    fn from_saved(saved: Self::Saved) -> Option<Self>;

    fn to_json(&self) -> String {
        self.to_saved().to_text()
    }

    fn from_json(text: &str) -> Result<Self, Unreadable> {
        let value = json::parse(text).map_err(|_| Unreadable::Damaged)?;
        check_version(&value)?;
        Self::Saved::read(&value).ok().and_then(Self::from_saved).ok_or(Unreadable::Damaged)
    }
}

pub fn check_version(document: &Value) -> Result<(), Unreadable> {
    match json::field(document, "version") {
        Ok(VERSION) => Ok(()),
        Ok(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

impl Document for Settings {
    type Saved = SavedSettings;

    fn to_saved(&self) -> SavedSettings {
        let last_fleet = |(rules, fleet): &_| format!("{}_{}", spelling::rules(rules), spelling::fleet(fleet));
        SavedSettings {
            version: VERSION,
            language: self.language.map(|language| language.name().into()),
            theme: self.theme.name().into(),
            pace: self.pace.name().into(),
            confirm: self.confirm.name().into(),
            sound: self.sound,
            shade_clear: self.shade_clear,
            setup: self.setup.as_ref().map(save_setup),
            custom_rules: self.custom_rules.as_ref().map(spelling::rules),
            last_fleets: self.last_fleets.iter().map(last_fleet).collect(),
            forgotten_until: self.forgotten_until,
        }
    }

    fn from_saved(saved: SavedSettings) -> Option<Settings> {
        require(saved.version == VERSION && saved.forgotten_until <= LATEST_TIME)?;
        let mut last_fleets = Vec::new();
        for text in &saved.last_fleets {
            let (rules, fleet) = text.split_once('_')?;
            let rules = spelling::read_rules(rules).ok()?;
            let fleet = spelling::read_fleet(&rules, fleet)?;
            last_fleets.push((rules, fleet));
        }
        Some(Settings {
            language: optional(saved.language, |name| Language::from_name(&name))?,
            theme: Theme::from_name(&saved.theme)?,
            pace: Pace::from_name(&saved.pace)?,
            confirm: Confirm::from_name(&saved.confirm)?,
            sound: saved.sound,
            shade_clear: saved.shade_clear,
            setup: optional(saved.setup, read_setup)?,
            custom_rules: optional(saved.custom_rules, |text| spelling::read_rules(&text).ok())?,
            last_fleets,
            forgotten_until: saved.forgotten_until,
        })
    }
}

impl Document for Session {
    type Saved = SavedGame;

    fn to_saved(&self) -> SavedGame {
        SavedGame {
            version: VERSION,
            id: self.id.clone(),
            setup: save_setup(&self.setup),
            origin: spelling::origin(self.origin),
            placing: if let Stage::Placing(placing) = &self.stage { Some(save_placing(placing)) } else { None },
            replay: self.game().map(spelling::game),
            shuffle_seed: self.shuffle_seed,
            aim_seed: self.aim_seed,
            salt: self.salt.clone(),
            past: self.past.iter().map(spelling::fleet).collect(),
            marks: self.marks.iter().map(|marks| spelling::cells(&marks.iter().collect::<Vec<_>>())).collect(),
            aim: spelling::cells(&self.aim),
            heat: self.heat,
            assisted: self.assisted,
            par_tenths: self.par,
        }
    }

    fn from_saved(saved: SavedGame) -> Option<Session> {
        require(saved.version == VERSION && is_token(&saved.id) && is_token(&saved.salt))?;
        let setup = read_setup(saved.setup)?;
        let rules = &setup.rules;
        let stage = match (saved.placing, saved.replay) {
            (Some(text), None) => Stage::Placing(read_placing(&setup, &text)?),
            (None, Some(text)) => Stage::Firing(spelling::read_game(rules, setup.opponent, &text)?),
            _ => return None,
        };
        let [one, other] = &saved.marks[..] else { return None };
        let marks = |text| spelling::read_cells(rules, text).map(CellSet::from_iter);
        let mut session = Session {
            id: saved.id,
            origin: read_origin(&saved.origin, setup.opponent)?,
            stage,
            shuffle_seed: saved.shuffle_seed,
            aim_seed: saved.aim_seed,
            salt: saved.salt,
            past: saved.past.iter().map(|text| spelling::read_fleet(rules, text)).collect::<Option<_>>()?,
            marks: [marks(one)?, marks(other)?],
            aim: spelling::read_cells(rules, &saved.aim)?,
            heat: saved.heat,
            assisted: saved.assisted,
            par: saved.par_tenths,
            viewer: Side::First,
            covered: false,
            setup,
        };
        require(session.aim.is_empty() || session.game()?.clone().fire(&session.aim).is_ok())?;
        session.hand_over();
        Some(session)
    }
}

impl Document for Finished {
    type Saved = SavedResult;

    fn to_saved(&self) -> SavedResult {
        SavedResult {
            version: VERSION,
            id: self.id.clone(),
            ended: self.ended,
            date: self.date.to_string(),
            rules: spelling::rules(&self.rules),
            opponent: self.opponent.name().into(),
            origin: spelling::origin(self.origin),
            names: self.names.to_vec(),
            winner: self.winner.index() as u32,
            shots: self.shots,
            assisted: self.assisted,
            par_tenths: self.par,
            replay: self.replay.clone(),
        }
    }

    fn from_saved(saved: SavedResult) -> Option<Finished> {
        let (rules, opponent) = (spelling::read_rules(&saved.rules).ok()?, Opponent::from_name(&saved.opponent)?);
        require(saved.version == VERSION && is_token(&saved.id) && saved.ended <= LATEST_TIME)?;
        require(saved.shots as usize <= rules.board().len())?;
        Some(Finished {
            id: saved.id,
            ended: saved.ended,
            date: Date::parse(&saved.date)?,
            rules,
            opponent,
            origin: read_origin(&saved.origin, opponent)?,
            names: read_names(&saved.names)?,
            winner: *Side::ALL.get(saved.winner as usize)?,
            shots: saved.shots,
            assisted: saved.assisted,
            par: saved.par_tenths,
            replay: saved.replay,
        })
    }
}

impl Document for Advisor {
    type Saved = SavedAdvisor;

    fn to_saved(&self) -> SavedAdvisor {
        SavedAdvisor {
            version: VERSION,
            rules: spelling::rules(self.intel.rules()),
            shots: spelling::intel(&self.intel),
        }
    }

    fn from_saved(saved: SavedAdvisor) -> Option<Advisor> {
        require(saved.version == VERSION)?;
        spelling::read_intel(&spelling::read_rules(&saved.rules).ok()?, &saved.shots).map(Advisor::of)
    }
}

fn save_setup(setup: &Setup) -> SavedSetup {
    SavedSetup {
        rules: spelling::rules(&setup.rules),
        opponent: setup.opponent.name().into(),
        first: setup.first.name().into(),
        names: setup.names.to_vec(),
        face_up: setup.face_up,
    }
}

fn read_setup(saved: SavedSetup) -> Option<Setup> {
    Some(Setup {
        rules: spelling::read_rules(&saved.rules).ok()?,
        opponent: Opponent::from_name(&saved.opponent)?,
        first: First::from_name(&saved.first)?,
        names: read_names(&saved.names)?,
        face_up: saved.face_up,
    })
}

fn save_placing(Placing { side, draft, other, first }: &Placing) -> String {
    let hand = match draft.hand {
        Hand::Empty => String::new(),
        Hand::Holding(cell) | Hand::Anchored(cell) => spelling::cells(&[cell]),
    };
    let other = match other {
        Other::Unplaced => String::new(),
        Other::Awaited(seed) => format!("seed:{seed}"),
        Other::Hidden(fleet) => spelling::fleet(fleet),
    };
    format!("{}_{}_{}_{hand}_{other}", first.name(), side.name(), spelling::places(&draft.places))
}

fn read_placing(Setup { rules, opponent, .. }: &Setup, text: &str) -> Option<Placing> {
    let [first, side, places, hand, other] = spelling::split(text, '_')[..] else { return None };
    let side = Side::from_name(side)?;
    let other = match (opponent, side, other.strip_prefix("seed:")) {
        (Opponent::Friend, Side::First, _) if other.is_empty() => Other::Unplaced,
        (Opponent::Computer(Level::Admiral), Side::First, Some(seed)) if rules.check_fit().is_ok() => {
            Other::Awaited(seed.parse().ok()?)
        }
        (Opponent::Friend, Side::Second, _) | (Opponent::Computer(_), Side::First, _) => {
            Other::Hidden(spelling::read_fleet(rules, other)?)
        }
        _ => return None,
    };
    let mut draft = Draft { places: spelling::read_places(rules, places)?, hand: Hand::Empty };
    require(draft.placed().all(|(ship, place)| draft.check(rules, ship, place).is_ok()))?;
    draft.hand = read_hand(rules, &draft, &spelling::read_cells(rules, hand)?)?;
    Some(Placing { side, draft, other, first: Side::from_name(first)? })
}

fn read_hand(rules: &Rules, draft: &Draft, cells: &[Cell]) -> Option<Hand> {
    match *cells {
        [] => Some(Hand::Empty),
        [cell] if draft.ship_at(cell).is_some() => Some(Hand::Holding(cell)),
        [cell] => draft.next_ship(rules).map(|_| Hand::Anchored(cell)),
        _ => None,
    }
}

fn read_origin(text: &str, opponent: Opponent) -> Option<Origin> {
    spelling::read_origin(text)
        .filter(|origin| opponent == Opponent::None || matches!(origin, Origin::Chance | Origin::Seed))
}

fn read_names(names: &[String]) -> Option<[String; 2]> {
    let [one, other] = names else { return None };
    Some([Setup::tidy_name(one), Setup::tidy_name(other)])
}

/// An id becomes part of a storage key, and a salt part of a shell command.
fn is_token(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// A value may be absent, but if present it must read.
pub fn optional<A, B>(value: Option<A>, read: impl FnOnce(A) -> Option<B>) -> Option<Option<B>> {
    value.map_or(Some(None), |value| read(value).map(Some))
}
