/// For each preset, in hundredths of a shot: the mean of each level, and par.
#[rustfmt::skip]
pub const LEVELS: [(&str, [i32; 4], i32); 6] = [
    ("classic", [6870, 5400, 4460, 4450], 4400),
    ("navale", [6870, 5400, 4440, 4450], 4400),
    ("mini", [3120, 2440, 1960, 2020], 1950),
    ("russian", [6510, 5890, 5750, 5570], 5570),
    ("german", [6820, 5310, 5030, 4760], 4760),
    ("salvo", [7230, 6370, 5400, 5070], 5070),
];

/// How many times more the rest of a hunt wastes than its shots so far suggest.
pub const FUTURE_WASTE: [f64; 3] = [1.1, 6.3, 2.0];
