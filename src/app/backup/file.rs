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
        let file = SavedFile {
            format: FORMAT.into(),
            version: VERSION,
            settings: embed(&self.settings),
            practice: self.practice.as_ref().map(embed),
            games: self.games.iter().cloned().map(raw_json).collect(),
            advisor: self.advisor.as_ref().map(embed),
            puzzles: self.puzzles.iter().map(embed).collect(),
            results: self.results.iter().map(embed).collect(),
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
        version(text, VERSION).map_err(damaged_file)?;
        let file: SavedFile<&RawValue> = parse(text).map_err(damaged_file)?;
        let settings = read_field(file.settings, "settings")?;
        let mut export = Export::new(settings, std::iter::empty());
        if let Some(text) = file.practice {
            export.practice = Some(read_field(text, "practice")?);
        }
        for (text, number) in file.games.into_iter().zip(1..) {
            let game = Session::from_json(text.get())
                .map_err(|why| refusal(why, |field| ImportError::BadGame(number, field)))?;
            export.games.push(game.to_json());
        }
        if let Some(text) = file.advisor {
            export.advisor = Some(read_field(text, "advisor")?);
        }
        export.puzzles =
            read_puzzles(&file.puzzles).map_err(|why| damaged_file(why.within("puzzles")))?;
        for (text, number) in file.results.into_iter().zip(1..) {
            let result = FinishedGame::from_json(text.get())
                .and_then(check_replay)
                .map_err(|why| refusal(why, |field| ImportError::BadResult(number, field)))?;
            export.results.push(result);
        }
        export.set_aside = file.set_aside;
        Ok(export)
    }
}

/// Returns a document in the form in which it is written into the file.
fn embed(document: &impl Document) -> Box<RawValue> {
    raw_json(document.to_json())
}

fn raw_json(text: String) -> Box<RawValue> {
    RawValue::from_string(text).expect("a document is JSON")
}

/// Reads the document that the file has in this field.
fn read_field<T: Document>(text: &RawValue, field: &str) -> Result<T, ImportError> {
    T::from_json(text.get()).map_err(|why| damaged_file(why.within(field)))
}

/// Decodes a file as UTF-8, or UTF-16 where a byte order mark says so. No byte is ever guessed at.
pub fn decode(bytes: Vec<u8>) -> Result<String, ImportError> {
    let looks_like_json = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => decode_utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => decode_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    match text {
        Some(text) if !text.contains('\0') => Ok(text),
        _ if looks_like_json => Err(ImportError::Encoding),
        _ => Err(ImportError::Foreign),
    }
}

fn decode_utf16(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(read_unit).collect();
    String::from_utf16(&units).ok()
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

fn damaged_file(why: Unreadable) -> ImportError {
    refusal(why, ImportError::Damaged)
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
