//! The admiral's policy weights. `cargo xtask fit admiral` replaces them when it finds better ones.

/// What each feature adds to the logarithm of a cell's chance, in hundredths. There is a column for each phase.
#[rustfmt::skip]
pub const POLICY_WEIGHTS: [[i16; 5]; 10] = [
    [470, 260, 175, -95,  50], // ShortShip
    [ 36,  21,  24,   5,   6], // Entropy
    [  0,   0,  36,   0,   5], // Sinking
    [ 76,   7,  56,   8,   4], // DenseHere
    [-10,  33,  25,  20, -22], // DenseBeside
    [-44, -36, -34, -25, -34], // DenseDiagonally
    [-12,  27, -24,   8,   0], // DenseTwoAway
    [ 44,  52,  30,  -7,  -8], // PossibleSides
    [ 57, 118,   0,  34,   0], // ReachChance
    [ 27,  28,   0,   5,   0], // InHittingSet
];
