/// A choice that links, saves and the page's controls spell as a word.
pub trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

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
