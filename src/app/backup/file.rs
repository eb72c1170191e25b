//! The export file: writing it, and reading it with every check.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::app::advisor::AdvisorGame;
use crate::app::game::Session;
use crate::app::practice::PracticeProgress;
use crate::app::preferences::Settings;
use crate::app::puzzle::PuzzleGame;
use crate::app::record::FinishedGame;
use crate::app::saved::document::{parse, require, version};
use crate::app::saved::{Document, Unreadable};

/// The most bytes that a file may have.
pub const LARGEST_FILE: usize = 20_000_000;
/// This is more documents than fit in the largest file. Without a bound, a list of tiny items takes many times its size.
const LONGEST_LIST: usize = 200_000;
const FORMAT: &str = "battleship";
/// This is the version of the file itself. Each document in it has its own.
const VERSION: u32 = 1;

/// A file's contents, all checked.
pub struct Export {
    pub settings: Settings,
    pub practice: Option<PracticeProgress>,
    pub advisor: Option<AdvisorGame>,
    pub puzzles: Vec<PuzzleGame>,
    pub results: Vec<FinishedGame>,
    /// Texts that could not be read, carried along so that they are never lost.
    pub set_aside: Vec<String>,
    /// The games stay encoded, since a replayed game takes many times the room.
    games: Vec<String>,
}

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// It looks like an export, saved again in an encoding that loses or disguises letters.
    Encoding,
    /// It is not JSON from this line on.
    Syntax(usize),
    Foreign,
    Newer,
    /// The field with this path is missing or invalid.
    Damaged(String),
    /// This saved game, counted from 1, is damaged in this field.
    BadGame(usize, String),
    /// This finished game, counted from 1, is damaged in this field.
    BadResult(usize, String),
}

/// `D` is a document, left as text to be read by its own version.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "D: Deserialize<'de>"))]
struct SavedFile<D> {
    format: String,
    version: u32,
    settings: D,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<D>,
    #[serde(deserialize_with = "bounded")]
    games: Vec<D>,
    advisor: Option<D>,
    #[serde(
        default = "Vec::new",
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "bounded"
    )]
    puzzles: Vec<D>,
    #[serde(deserialize_with = "bounded")]
    results: Vec<D>,
    #[serde(deserialize_with = "bounded")]
    set_aside: Vec<String>,
}

impl Export {
    /// Begins the contents of a file that is to be written.
    pub fn new(settings: Settings, games: impl Iterator<Item = Session>) -> Export {
        let games = games.map(|game| game.to_json()).collect();
        Export {
            settings,
            practice: None,
            advisor: None,
            puzzles: Vec::new(),
            results: Vec::new(),
            set_aside: Vec::new(),
            games,
        }
    }

    /// Returns the saved games, with the player's own first.
    pub fn games(&self) -> impl Iterator<Item = Session> {
        self.games
            .iter()
            .filter_map(|text| Session::from_json(text).ok())
    }

    /// Returns the file's text.
    pub fn write(&self) -> String {
        let raw = |text| RawValue::from_string(text).expect("a document is JSON");
        let file = SavedFile {
            format: FORMAT.into(),
            version: VERSION,
            settings: raw(self.settings.to_json()),
            practice: self.practice.as_ref().map(Document::to_json).map(raw),
            games: self.games.iter().cloned().map(raw).collect(),
            advisor: self.advisor.as_ref().map(Document::to_json).map(raw),
            puzzles: self
                .puzzles
                .iter()
                .map(Document::to_json)
                .map(raw)
                .collect(),
            results: self
                .results
                .iter()
                .map(Document::to_json)
                .map(raw)
                .collect(),
            set_aside: self.set_aside.clone(),
        };
        serde_json::to_string(&file).expect("a file is plain data") + "\n"
    }

    /// Checks the whole file, down to every shot of every game.
    pub fn read(text: &str) -> Result<Export, ImportError> {
        if text.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        check_format(text)?;
        let damaged_file = |why| refusal(why, ImportError::Damaged);
        version(text, VERSION).map_err(damaged_file)?;
        let file: SavedFile<&RawValue> = parse(text).map_err(damaged_file)?;
        let game = |(text, number): (&RawValue, _)| {
            let game = Session::from_json(text.get());
            game.map(|game| game.to_json())
                .map_err(|why| refusal(why, |field| ImportError::BadGame(number, field)))
        };
        let result = |(text, number): (&RawValue, _)| {
            let result = FinishedGame::from_json(text.get()).and_then(check_replay);
            result.map_err(|why| refusal(why, |field| ImportError::BadResult(number, field)))
        };
        let advisor = file.advisor.map(|text| AdvisorGame::from_json(text.get()));
        Ok(Export {
            settings: Settings::from_json(file.settings.get())
                .map_err(|why| damaged_file(why.within("settings")))?,
            practice: file
                .practice
                .map(|text| PracticeProgress::from_json(text.get()))
                .transpose()
                .map_err(|why| damaged_file(why.within("practice")))?,
            games: file
                .games
                .into_iter()
                .zip(1..)
                .map(game)
                .collect::<Result<_, _>>()?,
            advisor: advisor
                .transpose()
                .map_err(|why| damaged_file(why.within("advisor")))?,
            puzzles: read_puzzles(&file.puzzles)
                .map_err(|why| damaged_file(why.within("puzzles")))?,
            results: file
                .results
                .into_iter()
                .zip(1..)
                .map(result)
                .collect::<Result<_, _>>()?,
            set_aside: file.set_aside,
        })
    }
}

/// Decodes a file as UTF-8, or UTF-16 where a byte order mark says so. No byte is ever guessed at.
pub fn decode(bytes: Vec<u8>) -> Result<String, ImportError> {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16(
            &bytes
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(unit)
                .collect::<Vec<_>>(),
        )
        .ok()
    };
    let is_json = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    text.filter(|text| !text.contains('\0')).ok_or(if is_json {
        ImportError::Encoding
    } else {
        ImportError::Foreign
    })
}

fn check_format(text: &str) -> Result<(), ImportError> {
    #[derive(Deserialize)]
    struct Labelled {
        format: String,
    }
    if !text.trim_start().starts_with('{') {
        return Err(ImportError::Foreign);
    }
    match serde_json::from_str::<Labelled>(text) {
        Ok(file) if file.format == FORMAT => Ok(()),
        Err(error) if !error.is_data() => Err(ImportError::Syntax(error.line())),
        _ => Err(ImportError::Foreign),
    }
}

fn refusal(why: Unreadable, damaged: impl FnOnce(String) -> ImportError) -> ImportError {
    match why {
        Unreadable::Newer => ImportError::Newer,
        Unreadable::Damaged(field) => damaged(field),
    }
}

/// The history for Undo takes many times the room of its text, so a file may hold only so much of it.
fn read_puzzles(texts: &[&RawValue]) -> Result<Vec<PuzzleGame>, Unreadable> {
    let mut puzzles = Vec::new();
    let mut positions = 0;
    for text in texts {
        let puzzle = PuzzleGame::from_json(text.get())?;
        positions += puzzle.positions.len();
        require(positions <= LONGEST_LIST, "moves")?;
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

/// Checks that a result's replay, if it has one, ends as the result says.
fn check_replay(result: FinishedGame) -> Result<FinishedGame, Unreadable> {
    if result.replay.is_some() {
        let game = result.game().ok_or(Unreadable::damaged("replay"))?;
        require(
            game.winner() == Some(result.winner) || result.forfeit.is_some(),
            "winner",
        )?;
        require(
            game.shot_count(result.seats().scored_side(result.winner)) == result.shots as usize,
            "shots",
        )?;
    }
    Ok(result)
}

/// Reads a list of at most [`LONGEST_LIST`] items.
fn bounded<'de, T: Deserialize<'de>, D: Deserializer<'de>>(source: D) -> Result<Vec<T>, D::Error> {
    struct List<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == LONGEST_LIST {
                    return Err(Error::custom("too many items"));
                }
                list.push(item);
            }
            Ok(list)
        }
    }
    source.deserialize_seq(List(PhantomData))
}
