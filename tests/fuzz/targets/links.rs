//! Any address is read without a panic, and a game that it shares can be shared again.

#![no_main]

use battleship::app::link::Link;
use battleship::app::saved::share;
use battleship::encoding::sha256;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Link::read(text);
    // With a true checksum, the readers behind it are reached too.
    let sealed = format!("{text}/{}", &sha256(text)[..8]);
    let body = |fragment: String| Link::read(&fragment).fragment.remove(0).value;
    if let Ok(replay) = share::read_review(&sealed) {
        assert_eq!(
            share::read_review(&body(share::review(&replay))),
            Ok(replay)
        );
    }
    if let Ok(invitation) = share::read_invitation(&sealed) {
        assert_eq!(
            share::read_invitation(&share::invitation(&invitation)),
            Ok(invitation)
        );
    }
    let _ = share::read_move(text);
    if let Ok(challenge) = share::read_challenge(&sealed) {
        assert_eq!(
            share::read_challenge(&body(share::challenge(&challenge))),
            Ok(challenge)
        );
    }
});
