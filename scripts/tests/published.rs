//! Counts from the OEIS, indexed by n.

/// https://oeis.org/A000170
pub const SOLUTIONS: [u64; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];

/// Up to rotation and reflection: https://oeis.org/A002562
pub const CLASSES: [u64; 13] = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
