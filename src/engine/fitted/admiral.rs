//! Replaced by `cargo xtask fit admiral` whenever its weights play better than these.

/// What each cue adds to the logarithm of a cell's chance, in hundredths, for each taste.
#[rustfmt::skip]
pub const TASTES: [[i16; 5]; 10] = [
    [470, 260, 175, -95,  50], // ShortShip
    [ 36,  21,  24,   5,   6], // Doubt
    [  0,   0,  36,   0,   5], // Sinking
    [ 76,   7,  56,   8,   4], // DenseHere
    [-10,  33,  25,  20, -22], // DenseBeside
    [-44, -36, -34, -25, -34], // DenseDiagonally
    [-12,  27, -24,   8,   0], // DenseTwoAway
    [ 44,  52,  30,  -7,  -8], // LiveSides
    [ 57, 118,   0,  34,   0], // Reach
    [ 27,  28,   0,   5,   0], // InNet
];
