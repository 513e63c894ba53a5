// Sizes up a board by letting queens be cut into shares.
//
// Spread each open row's queen over its free squares, as evenly as the rules allow: a
// column carries one queen in all, and a diagonal at most one. In the most even spread,
// every line has a weight, and a square's share is the product of its four. To find the
// weights, scale each in turn so that its line carries the right load, and repeat.
//
// A large share marks a likely square, and an even spread a board with many solutions. And
// if not even shares can fill the board, whole queens cannot.

use super::lines::Square;

/// `weights` has one for each of the 6n lines.
pub fn share(square: &Square, weights: &[f64]) -> f64 {
    square.iter().map(|&line| weights[line]).product()
}

/// Better weights than `start`, or `None` if they rule the board out on the way.
pub fn fit(start: &[f64], free: &[Square], rounds: usize) -> Option<Vec<f64>> {
    let (mut weights, mut before) = (start.to_vec(), start.to_vec());
    for round in 0..rounds {
        // Nesterov's momentum: repeat ever more of the last change, to save many rounds.
        for (weight, before) in weights.iter_mut().zip(&mut before) {
            let change = *weight / *before;
            *before = *weight;
            *weight *= change.powf(round as f64 / (round as f64 + 3.0));
        }
        let is_balanced = balance(&mut weights, free);
        if round % 2 == 1 && fall_short(&weights, free) {
            return None;
        } else if is_balanced {
            break;
        }
    }
    Some(weights)
}

/// Scales every weight once, and says whether all were about right already.
fn balance(weights: &mut [f64], free: &[Square]) -> bool {
    let n = weights.len() / 6;
    let (mut loads, mut is_balanced) = (vec![0.0; 6 * n], true);
    let starts = [0, n, 2 * n, 4 * n, 6 * n];
    for kind in (0..4).rev() {
        for square in free {
            loads[square[kind]] += share(square, weights);
        }
        for line in starts[kind]..starts[kind + 1] {
            // A diagonal may stay empty, and its own weight is the share of that. So it is
            // at most 1, and a line without free squares gets 1, which drops out.
            if kind >= 2 || loads[line] == 0.0 {
                loads[line] += weights[line];
            }
            is_balanced &= loads[line] < 1.0001;
            // The bounds keep a share finite and above 0.
            weights[line] = (weights[line] / loads[line]).clamp(1e-60, 1e60);
        }
    }
    is_balanced
}

/// Whether these weights, balanced or not, prove that there is no completion.
///
/// A completion uses each open row and column once, and each diagonal at most once. So the
/// product of its shares is at least that of all weights. If even the largest shares of the
/// rows fall short of that, by far more than any rounding error, there is none.
fn fall_short(weights: &[f64], free: &[Square]) -> bool {
    let mut largest = vec![0.0; weights.len()];
    for square in free {
        largest[square[0]] = share(square, weights).max(largest[square[0]]);
    }
    largest.retain(|&share| share > 0.0);
    log_product(&largest) < log_product(weights) - 1e-6
}

/// For balanced weights, the lower this is, the more even the spread.
pub fn log_product(factors: &[f64]) -> f64 {
    factors.iter().map(|factor| factor.ln()).sum()
}
