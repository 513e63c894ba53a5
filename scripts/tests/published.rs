//! Counts from the OEIS, indexed by n.

/// https://oeis.org/A000170
pub const SOLUTIONS: [u64; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
