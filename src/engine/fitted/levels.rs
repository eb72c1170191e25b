//! Measured means of the levels. `cargo xtask fit levels` writes this file.

/// Each row holds a preset's name, the mean of each level, and par, in hundredths of a shot.
pub const LEVELS: [(&str, [i32; 4], i32); 9] = [
    ("classic", [6870, 5420, 4450, 4450], 4360),
    ("navale", [6870, 5400, 4430, 4370], 4350),
    ("mini", [3110, 2440, 1960, 1940], 1940),
    ("russian", [6510, 5870, 5720, 5560], 5560),
    ("german", [6820, 5300, 5040, 4770], 4770),
    ("salvo", [7210, 6320, 5420, 5020], 4850),
    ("arsenal", [5910, 4150, 3550, 3510], 3510),
    ("small", [4270, 3470, 3290, 3110], 3070),
    ("medium", [5690, 4180, 3970, 3630], 3630),
];

/// For each kind of mistake, the factor from its projected cost to what the rest of a hunt really wastes.
pub const FUTURE_WASTE: [f64; 6] = [2.24, 3.53, 3.82, 1.40, 2.74, 1.75];
