//! The names that index.html declares, as enums. The build script generates them from that file.

use strum::VariantArray;

include!(concat!(env!("OUT_DIR"), "/markup.rs"));

/// Finds the [`Id`], [`Class`] or [`Action`] that index.html spells this way.
pub fn parse<T: VariantArray + AsRef<str> + Copy>(name: &str) -> Option<T> {
    T::VARIANTS
        .iter()
        .copied()
        .find(|known| known.as_ref() == name)
}
