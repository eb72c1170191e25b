/// A choice that links, saves and the page spell as a word.
pub trait Named: Copy + 'static {
    /// Every choice.
    const ALL: &[Self];

    /// Its word.
    fn name(self) -> &'static str;

    /// The choice with this word.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

/// Gives each variant of an enum its word.
macro_rules! named {
    ($choice:ident { $($variant:ident: $name:literal),+ $(,)? }) => {
        impl $crate::app::Named for $choice {
            const ALL: &[$choice] = &[$($choice::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $($choice::$variant => $name),+
                }
            }
        }
    };
}

/// Declares an enum together with its words.
macro_rules! choices {
    ($(#[$doc:meta])* $choice:ident { $($(#[$about:meta])* $variant:ident: $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $choice {
            $($(#[$about])* $variant),+
        }

        named!($choice { $($variant: $name),+ });
    };
}

/// For `#[serde(with = "by_name")]`: a choice is stored as its word.
pub mod by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Named;

    pub fn serialize<S: Serializer>(choice: &impl Named, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(choice.name())
    }

    pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
        T::from_name(&String::deserialize(source)?).ok_or_else(|| Error::custom("unknown choice"))
    }
}
