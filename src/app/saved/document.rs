//! Between JSON text and the live types. Reading checks everything: nothing stored is trusted.

use serde::de::{DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// This is many times the largest document that the game writes. It bounds the memory that reading one can take.
const LARGEST_DOCUMENT: usize = 500_000;
/// A message quotes no more than this of a path, since a file can make up any key.
const LONGEST_PATH: usize = 40;
/// This is JavaScript's last date, in milliseconds. It leaves room to count on from any time that is read.
pub const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// Why stored text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It holds the path of the field at fault, which is empty if the whole text is at fault.
    Damaged(String),
    /// A later release wrote it.
    Newer,
}

impl Unreadable {
    /// Blames this field.
    pub fn damaged(field: &str) -> Unreadable {
        Unreadable::Damaged(field.into())
    }

    /// Returns the same fault as it is seen from the outer object, which holds the faulty one in this field.
    pub fn within(self, outer: &str) -> Unreadable {
        match self {
            Unreadable::Damaged(field) if field.is_empty() => Unreadable::damaged(outer),
            Unreadable::Damaged(field) => Unreadable::Damaged(format!("{outer}.{field}")),
            Unreadable::Newer => Unreadable::Newer,
        }
    }
}

/// Something stored as one JSON object, whose `version` counts for its own kind alone.
pub trait Document: Sized {
    /// This is raised by any change that an earlier release would lose or misread.
    const VERSION: u32;

    /// The JSON of the present version. A field that an earlier version lacks has a default.
    type Saved: Serialize + DeserializeOwned;

    /// Converts the value to its shape in JSON.
    fn to_saved(&self) -> Self::Saved;

    /// Checks every field, and converts it back.
    fn from_saved(saved: Self::Saved) -> Result<Self, Unreadable>;

    /// Reads an earlier version. A kind overrides this once defaults no longer do.
    fn migrate(_version: u32, text: &str) -> Result<Self::Saved, Unreadable> {
        parse(text)
    }

    /// Returns the text to store.
    fn to_json(&self) -> String {
        serde_json::to_string(&self.to_saved()).expect("a document is plain data")
    }

    /// Reads the present version or any earlier one.
    fn from_json(text: &str) -> Result<Self, Unreadable> {
        let version = version(text, Self::VERSION)?;
        require(text.len() <= LARGEST_DOCUMENT, "")?;
        let saved = if version == Self::VERSION {
            parse(text)?
        } else {
            Self::migrate(version, text)?
        };
        Self::from_saved(saved)
    }
}

/// Reads a document's version, and fails if it is later than `latest`. Nothing else is looked at, since that may have any shape.
pub fn version(text: &str, latest: u32) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    match parse::<Versioned>(text)?.version {
        0 => Err(Unreadable::damaged("version")),
        version if version > latest => Err(Unreadable::Newer),
        version => Ok(version),
    }
}

/// Parses a JSON object, or fails with the path of the field at fault.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(ObjectOnly(&mut json)).map_err(blame_field)?;
    json.end().map_err(|_| Unreadable::damaged(""))?;
    Ok(value)
}

/// Reads a struct from an object alone. serde would also read one from an array, with a second reader for each
/// kind of document, which the page would have to download.
struct ObjectOnly<D>(D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for ObjectOnly<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

fn blame_field(error: serde_path_to_error::Error<serde_json::Error>) -> Unreadable {
    let mut path = Vec::new();
    for segment in error.path() {
        if let serde_path_to_error::Segment::Map { key } = segment {
            path.push(key.as_str());
        }
    }
    // For these two errors the path ends at the object, and only the message names the field.
    let message = error.inner().to_string();
    if message.starts_with("missing field") || message.starts_with("duplicate field") {
        path.extend(message.split('`').nth(1));
    }
    Unreadable::Damaged(path.join(".").chars().take(LONGEST_PATH).collect())
}

/// Blames this field unless the condition holds.
pub fn require(condition: bool, field: &str) -> Result<(), Unreadable> {
    if condition {
        Ok(())
    } else {
        Err(Unreadable::damaged(field))
    }
}

/// Names the field whose value could not be read.
pub trait OrBlame<T> {
    fn or_blame(self, field: &str) -> Result<T, Unreadable>;
}

impl<T> OrBlame<T> for Option<T> {
    fn or_blame(self, field: &str) -> Result<T, Unreadable> {
        self.ok_or_else(|| Unreadable::damaged(field))
    }
}

/// Checks that a text is short and plain. An id becomes part of a storage key, and a salt part of a shell command.
pub fn token(text: String, field: &str) -> Result<String, Unreadable> {
    let plain = (1..=64).contains(&text.len())
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    require(plain, field)?;
    Ok(text)
}
