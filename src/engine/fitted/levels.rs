//! Written by `cargo xtask fit levels`.

/// For each preset, in hundredths of a shot: the mean of each level, and par.
pub const LEVELS: [(&str, [i32; 4], i32); 6] = [
    ("classic", [6870, 5420, 4450, 4450], 4360),
    ("navale", [6870, 5400, 4430, 4440], 4350),
    ("mini", [3110, 2440, 1960, 2010], 1950),
    ("russian", [6510, 5870, 5720, 5560], 5560),
    ("german", [6820, 5300, 5040, 4770], 4770),
    ("salvo", [7210, 6320, 5420, 5020], 4850),
];

/// How many times more the rest of a hunt wastes than each omen suggests.
pub const FUTURE_WASTE: [f64; 6] = [2.24, 3.53, 3.82, 1.40, 2.74, 1.75];
