//! No file within the limit takes more than 200 MB to read. A program of its own, since it counts every allocation.

use battleship::app::backup::file::{Export, LARGEST_FILE};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const FILE: &str = include_str!("cases/release-1/export.json");

/// The release 1 export, with this item repeated after `start` until the file is nearly as large as it may be.
fn stuffed(start: &str, item: &str) -> String {
    assert!(FILE.contains(start));
    FILE.replacen(
        start,
        &format!(
            "{start}{}",
            item.repeat((LARGEST_FILE - FILE.len()) / item.len())
        ),
        1,
    )
}

#[test]
fn no_file_within_the_limit_takes_more_than_200_mb() {
    let file: serde_json::Value = serde_json::from_str(FILE).unwrap();
    let result = r#"{"version":2,"id":"a","ended":0,"date":"1-1-1","rules":"mini","opponent":"none","origin":"seed","winner":0,"shots":9},"#;
    for (start, item, accepted) in [
        ("\"results\":[", result, true),
        ("\"games\":[", &format!("{},", file["games"][1]), true),
        ("{", "\"x\":[[],{}],", true),
        ("\"games\":[", "0,", false),
        ("\"results\":[", "{},", false),
        ("\"setAside\":[", "\"\",", false),
        ("\"past\":[", "\"\",", false),
        ("\"lastFleets\":[", "\"\",", false),
        ("\"replay\":\"", "_", false),
        ("\"shots\":\"", ".", false),
        ("\"advisor\":", "[", false),
    ] {
        MEMORY.reset_peak_usage();
        assert_eq!(
            Export::read(&stuffed(start, item)).is_ok(),
            accepted,
            "{start}"
        );
        assert!(
            MEMORY.peak_usage() < 200_000_000,
            "{start}: {} bytes",
            MEMORY.peak_usage()
        );
    }
}
