// Looks ahead by letting queens be cut into shares. If even shares cannot fill a board,
// whole
// queens cannot, and if they can, the large shares show where the queens are likely to go.
//
// Give every line a positive weight, at most 1 for a diagonal, and let a square's share be
// the
// product of the weights of its four lines. A completion uses each open row and column
// once, and
// each diagonal at most once. So the product of its shares is at least the product of all
// weights.
// If the largest share of each row, multiplied up, falls short of that, there is no
// completion.
//
// This holds for any weights. Good ones are found by rescaling each line in turn, so that
// it
// carries one queen in all (at most one, for a diagonal).

/// The row, the column and the two diagonals through a square, as numbers below 6n:
/// n rows, n columns, then 2n places for the diagonals of each direction.
pub type Lines = [usize; 4];

const ROUNDS: usize = 51;
/// Far above any rounding error, which therefore cannot fake a proof.
const MARGIN: f64 = 1e-6;

/// The squares to branch on, the likeliest first, or none if the board is proved hopeless.
/// Every open row and column must have a square in `free`. `weights` is any positive first
/// guess
/// for the 6n lines, and is left as a better one.
pub fn choices(free: &[Lines], weights: &mut [f64]) -> Vec<Lines> {
    if refute(free, weights) {
        return vec![];
    }
    // A sum of roots is small where a line's queen is concentrated on few squares.
    let mut spread = vec![0.0; weights.len()];
    for square in free {
        for &line in square {
            spread[line] += share(square, weights).sqrt();
        }
    }
    // Positive floats are ordered as their bits are.
    let lines = free.iter().flat_map(|square| &square[..2]);
    let narrowest = lines.min_by_key(|&&line| spread[line].to_bits());
    let mut choices = free.to_vec();
    choices.retain(|square| square.iter().any(|line| Some(line) == narrowest));
    choices.sort_by_key(|square| !share(square, weights).to_bits());
    choices
}

/// Improves the weights, and says whether they prove that no completion is left.
fn refute(free: &[Lines], weights: &mut [f64]) -> bool {
    // A line without free squares gets the weight 1, which takes it out of the product.
    let mut before = vec![1.0; weights.len()];
    for &line in free.iter().flatten() {
        before[line] = weights[line];
    }
    weights.copy_from_slice(&before);
    (0..ROUNDS).any(|round| {
        // Momentum: repeat the last round's change, to the power 15/16. That saves most
        // rounds.
        for (line, before) in before.iter_mut().enumerate() {
            let change = weights[line] / *before;
            *before = weights[line];
            scale(weights, line, change / change.sqrt().sqrt().sqrt().sqrt());
        }
        for kind in 0..4 {
            let mut loads = vec![0.0; weights.len()];
            for square in free {
                loads[square[kind]] += share(square, weights);
            }
            for (line, load) in loads.iter().enumerate().filter(|x| *x.1 > 0.0) {
                scale(weights, line, 1.0 / load);
            }
        }
        round % 5 == 0 && fall_short(free, weights)
    })
}

fn share(square: &Lines, weights: &[f64]) -> f64 {
    square.iter().map(|&line| weights[line]).product()
}

/// A diagonal stays at most 1. The other bounds keep a share clear of overflow and
/// underflow.
fn scale(weights: &mut [f64], line: usize, factor: f64) {
    let most = if line < weights.len() / 3 { 1e60 } else { 1.0 };
    weights[line] = (weights[line] * factor).clamp(1e-60, most);
}

/// The test from the top of this file, in logarithms.
fn fall_short(free: &[Lines], weights: &[f64]) -> bool {
    let mut largest = vec![0.0; weights.len()];
    for square in free {
        largest[square[0]] = share(square, weights).max(largest[square[0]]);
    }
    largest.retain(|&share| share > 0.0);
    let log_product = |all: &[f64]| all.iter().map(|x| x.ln()).sum::<f64>();
    log_product(&largest) < log_product(weights) - MARGIN
}
