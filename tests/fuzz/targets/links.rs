//! Any address is read without a panic, and a game that it shares can be shared again.

#![no_main]

use battleship::app::link::{Destination, Link};
use battleship::app::saved::share;
use battleship::app::state::sha256;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Link::read(text);
    // With a true checksum, the readers behind it are reached too.
    let sealed = format!("{text}/{}", &sha256(text)[..8]);
    for kind in ["review", "challenge"] {
        match Link::read(&format!("#{kind}={sealed}")).destination {
            Some(Destination::Review(game, opponent)) => {
                assert_eq!(share::read_review(&share::review(&game, opponent)), Ok((game, opponent)));
            }
            Some(Destination::Challenge(challenge)) => {
                assert_eq!(share::read_challenge(&share::challenge(&challenge)), Ok(challenge));
            }
            _ => {}
        }
    }
});
