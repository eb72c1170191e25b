//! Everything stored, as one file.

use super::convert::{check_version, optional};
use super::format::{SavedFile, VERSION};
use super::json::{self, Json};
use super::{Document, Unreadable};
use crate::app::state::{Advisor, Finished, Opponent, Session, Settings};
use crate::model::Side;

pub const LARGEST_FILE: usize = 20_000_000;
const FORMAT: &str = "battleship";

pub struct Export {
    pub settings: Settings,
    pub games: Vec<Session>,
    pub advisor: Option<Advisor>,
    pub results: Vec<Finished>,
    /// Texts that could not be read, carried along so that they are never lost.
    pub set_aside: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// It is not JSON from this line on.
    Syntax(usize),
    Foreign,
    Newer,
    /// The field of this name is missing or invalid.
    Damaged(&'static str),
    /// This finished game, counted from 1, does not add up.
    BadResult(usize),
}

impl Export {
    pub fn write(&self) -> String {
        let file = SavedFile {
            format: FORMAT.into(),
            version: VERSION,
            settings: self.settings.to_saved(),
            games: self.games.iter().map(Session::to_saved).collect(),
            advisor: self.advisor.as_ref().map(Advisor::to_saved),
            results: self.results.iter().map(Finished::to_saved).collect(),
            set_aside: self.set_aside.clone(),
        };
        file.to_text() + "\n"
    }

    /// Checks the whole file, down to every shot of every game.
    pub fn read(text: &str) -> Result<Export, ImportError> {
        if text.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if !text.trim_ascii_start().starts_with('{') {
            return Err(ImportError::Foreign);
        }
        let value = json::parse(text).map_err(ImportError::Syntax)?;
        if json::field::<String>(&value, "format").as_deref() != Ok(FORMAT) {
            return Err(ImportError::Foreign);
        }
        check_version(&value).map_err(|why| match why {
            Unreadable::Newer => ImportError::Newer,
            Unreadable::Damaged => ImportError::Damaged("version"),
        })?;
        let file = SavedFile::read(&value).map_err(ImportError::Damaged)?;
        let (mut games, mut results) = (Vec::new(), Vec::new());
        for game in file.games {
            games.push(Session::from_saved(game).ok_or(ImportError::Damaged("games"))?);
        }
        for result in file.results {
            results
                .push(Finished::from_saved(result).filter(adds_up).ok_or(ImportError::BadResult(results.len() + 1))?);
        }
        Ok(Export {
            settings: Settings::from_saved(file.settings).ok_or(ImportError::Damaged("settings"))?,
            games,
            advisor: optional(file.advisor, Advisor::from_saved).ok_or(ImportError::Damaged("advisor"))?,
            results,
            set_aside: file.set_aside,
        })
    }
}

/// Whether a result's replay, if it has one, ends as the result says.
fn adds_up(result: &Finished) -> bool {
    let scorer = if result.opponent == Opponent::Friend { result.winner } else { Side::First };
    result.replay.is_none()
        || result.game().is_some_and(|game| {
            game.winner() == Some(result.winner) && game.shots(scorer).len() == result.shots as usize
        })
}
