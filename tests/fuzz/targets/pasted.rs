//! Any pasted text is searched without a panic, and breaking a link's long runs never changes what it says.

#![no_main]

use battleship::app::link::{Link, break_long_runs, find_in};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(ending) = find_in(text) {
        assert!(ending.starts_with(['#', '?']));
        Link::read(&ending);
    }
    let value = text
        .replace(|c: char| !c.is_ascii_alphanumeric() && c != '/', "")
        .repeat(8);
    let link = format!("#move={value}");
    let read = |link: &str| Link::read(link).fragment.remove(0).value;
    assert_eq!(read(&break_long_runs(&link)), read(&link));
});
