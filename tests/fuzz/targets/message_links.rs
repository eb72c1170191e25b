//! Any link of a game by message is read without a panic, and one that is accepted can be sent again.
//!
//! The input is the rules, a slash, and the link's fields before they are scrambled.

#![no_main]

use battleship::app::saved::message_link::{MessageLink, scramble};
use battleship::encoding::sha256;

const LINK_ID: &str = "0123456789abcdef";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = MessageLink::read(text);
    let Some((rules, plain)) = text.split_once('/') else {
        return;
    };
    let fields = format!("3/{rules}/{LINK_ID}/{}", scramble(plain, LINK_ID));
    if let Ok(link) = MessageLink::read(&format!("{fields}/{}", &sha256(&fields)[..8])) {
        let again = MessageLink::read(&link.fragment()["#message=".len()..]);
        assert_eq!(again.map(|again| again.content), Ok(link.content));
    }
});
