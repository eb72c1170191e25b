//! Any text is refused, or reads as something that is written and read again unchanged.

#![no_main]

use battleship::app::advisor::AdvisorGame;
use battleship::app::backup::file::Export;
use battleship::app::game::Session;
use battleship::app::preferences::Settings;
use battleship::app::puzzle::{PuzzleGame, PuzzleOptions};
use battleship::app::record::FinishedGame;
use battleship::app::saved::Document;

fn round_trip<T: Document>(text: &str) {
    if let Ok(written) = T::from_json(text).map(|document| document.to_json()) {
        assert_eq!(
            T::from_json(&written).map(|document| document.to_json()),
            Ok(written)
        );
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Session>(text);
    round_trip::<Settings>(text);
    round_trip::<FinishedGame>(text);
    round_trip::<AdvisorGame>(text);
    round_trip::<PuzzleGame>(text);
    round_trip::<PuzzleOptions>(text);
    if let Ok(written) = Export::read(text).map(|export| export.write()) {
        assert_eq!(
            Export::read(&written).map(|export| export.write()),
            Ok(written)
        );
    }
});
