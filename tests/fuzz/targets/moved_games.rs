//! Any link that moves a game is read without a panic, and the game in one that is accepted can be worked out.
//!
//! The input is the link's fields up to the invitation, which is always a valid one.

#![no_main]

use battleship::app::saved::moved_game::MovedGame;
use battleship::encoding::sha256;

fn with_checksum(text: &str) -> String {
    format!("{text}/{}", &sha256(text)[..8])
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = MovedGame::read(text);
    let (secret, key) = ("5".repeat(32), "a".repeat(64));
    let invitation = with_checksum(&format!(
        "1/5x5-2.1-touch-single-sunk/you/{secret}_{key}_{secret}__"
    ));
    if let Ok(mut moved) = MovedGame::read(&with_checksum(&format!("3/{text}/{invitation}"))) {
        moved.game.mark_checked();
        moved.game.respond(&moved.salt);
        moved.fragment();
    }
});
