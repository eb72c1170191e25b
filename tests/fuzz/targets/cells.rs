//! Any typed text is refused, or gives cells of the board whose names read back.

#![no_main]

use battleship::model::{Alphabet, Notation, Preset};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in [Preset::Classic.rules(), Preset::Mini.rules()] {
        for notation in
            [Alphabet::Latin, Alphabet::Cyrillic].map(|alphabet| Notation::new(&rules, alphabet))
        {
            for cell in notation
                .parse_many(text)
                .into_iter()
                .flatten()
                .chain(notation.parse(text))
            {
                assert!(rules.contains(cell));
                assert_eq!(notation.parse(&notation.name(cell)), Ok(cell));
            }
        }
    }
});
