// The pass of `batch`, on eight nodes at a time: an AVX2 vector is eight lanes of 32 bits.
//
// The arithmetic is the same, lane by lane. Only the packing needs a new idea. Comparing
// with zero gives one bit per lane, a table turns those 8 bits into an order, and one
// instruction applies it:
//
//     lanes     a b c d e f g h
//     dropped   0 1 1 0 0 1 0 1
//     order     0 3 4 6 . . . .
//     stored    a d e g . . . .    all eight are written, and the length grows by four

#![cfg(target_arch = "x86_64")]
// Each `unsafe fn` here has one demand, a CPU with AVX2 and POPCNT, and passes it on.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn)]

use super::batch::{Ahead, Buffer, Node, Row, BATCH};
use std::arch::x86_64::*;

const LANES: usize = 8;

/// For each set of dropped lanes, the lanes that stay. The compiler fills it in, and takes
/// no `for` loop here.
static ORDERS: [[u32; LANES]; 256] = {
    let mut orders = [[0; LANES]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < LANES {
            if dropped & (1 << lane) == 0 {
                orders[dropped][kept] = lane as u32;
                kept += 1;
            }
            lane += 1;
        }
        dropped += 1;
    }
    orders
};

/// The vector pass, if this CPU can run it.
pub fn detect() -> Option<fn(&mut Buffer, &mut Buffer, &Ahead)> {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the CPU has both features that `pass` is compiled for.
        Some(|parents, children, ahead| unsafe { pass(parents, children, ahead) })
    } else {
        None
    }
}

#[target_feature(enable = "avx2,popcnt")]
unsafe fn pass(parents: &mut Buffer, children: &mut Buffer, ahead: &Ahead) {
    let zero = _mm256_setzero_si256();
    let end = parents.len;
    let mut i = end.saturating_sub(BATCH);
    let (mut kept, mut born) = (i, children.len);
    while i < end {
        // The last vector may not be full. Its lanes past the end are dropped.
        let filled = LANES.min(end - i);
        let past_the_end = (0xff << filled) & 0xff;
        let mut parent = Node {
            columns: load(&parents.nodes.columns[i..]),
            rightward: load(&parents.nodes.rightward[i..]),
            leftward: load(&parents.nodes.leftward[i..]),
            untried: load(&parents.nodes.untried[i..]),
        };
        let negated = _mm256_sub_epi32(zero, parent.untried);
        let square = _mm256_and_si256(parent.untried, negated); // x & -x, the lowest bit
        parent.untried = _mm256_xor_si256(parent.untried, square);
        let spent = _mm256_cmpeq_epi32(parent.untried, zero);
        kept += pack(parents, kept, parent, bits(spent) | past_the_end);

        let mut stuck = zero;
        for &row in ahead {
            let free = child_at(row, parent, square).untried;
            stuck = _mm256_or_si256(stuck, _mm256_cmpeq_epi32(free, zero));
        }
        let child = child_at(ahead[0], parent, square);
        born += pack(children, born, child, bits(stuck) | past_the_end);
        i += LANES;
    }
    parents.len = kept;
    children.len = born;
}

/// `node` with a queen on `square`, as it reaches `row`.
#[inline(always)]
unsafe fn child_at(row: Row, mut node: Node<__m256i>, square: __m256i) -> Node<__m256i> {
    let distance = _mm256_set1_epi32(row.distance as i32);
    node.columns = _mm256_or_si256(node.columns, square);
    node.rightward = _mm256_sllv_epi32(_mm256_or_si256(node.rightward, square), distance);
    node.leftward = _mm256_srlv_epi32(_mm256_or_si256(node.leftward, square), distance);
    let diagonals = _mm256_or_si256(node.rightward, node.leftward);
    let attacked = _mm256_or_si256(node.columns, diagonals);
    node.untried = _mm256_andnot_si256(attacked, _mm256_set1_epi32(row.allowed as i32));
    node
}

/// Writes the lanes that are not `dropped` to `to`, from index `at` on, and counts them.
#[inline(always)]
unsafe fn pack(to: &mut Buffer, at: usize, node: Node<__m256i>, dropped: usize) -> usize {
    let order = load(&ORDERS[dropped]);
    store(&mut to.nodes.columns[at..], node.columns, order);
    store(&mut to.nodes.rightward[at..], node.rightward, order);
    store(&mut to.nodes.leftward[at..], node.leftward, order);
    store(&mut to.nodes.untried[at..], node.untried, order);
    LANES - dropped.count_ones() as usize
}

#[inline(always)]
unsafe fn load(masks: &[u32]) -> __m256i {
    // SAFETY: the slice is checked to be one vector long, and the load needs no alignment.
    _mm256_loadu_si256(masks[..LANES].as_ptr().cast())
}

/// Writes the lanes of `vector` in that `order`.
#[inline(always)]
unsafe fn store(masks: &mut [u32], vector: __m256i, order: __m256i) {
    let packed = _mm256_permutevar8x32_epi32(vector, order);
    // SAFETY: the slice is checked to be one vector long, and the store needs no alignment.
    _mm256_storeu_si256(masks[..LANES].as_mut_ptr().cast(), packed);
}

/// One bit for each lane of a comparison's result.
#[inline(always)]
unsafe fn bits(comparison: __m256i) -> usize {
    _mm256_movemask_ps(_mm256_castsi256_ps(comparison)) as usize
}
