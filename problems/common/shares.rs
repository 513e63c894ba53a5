// Sizes up a board by letting queens be cut into shares. The method is Sinkhorn scaling
// (also called iterative proportional fitting), with a bound from the dual.
//
// Spread each open row's queen over its free squares, as evenly as the rules allow: a
// column carries one queen in all, and a diagonal at most one. In the most even spread,
// that of the greatest entropy, every line has a weight, and a square's share is the
// product of its four. To find the weights, scale each in turn so that its line carries the
// right load, and repeat.
//
// A large share marks a likely square, and an even spread a board with many solutions. And
// if not even shares can fill the board, whole queens cannot.

use super::lines::{self, Square};

/// A line is balanced when its load is less than this.
const FULL_LOAD: f64 = 1.0001;

/// A weight stays within these, so that a product of four is finite and above 0.
const LEAST_WEIGHT: f64 = 1e-60;
const MOST_WEIGHT: f64 = 1e60;

/// Far more than the error of a sum of logarithms.
const ROUNDING: f64 = 1e-6;

/// `weights` has one for each of the 6n lines.
pub fn share(square: &Square, weights: &[f64]) -> f64 {
    square.iter().map(|&line| weights[line]).product()
}

/// For balanced weights, the higher this is, the more even the spread.
pub fn evenness(weights: &[f64]) -> f64 {
    -log_product(weights)
}

/// Better weights than `start`, or `None` if they rule the board out on the way.
pub fn fit(start: &[f64], free: &[Square], rounds: usize) -> Option<Vec<f64>> {
    let mut weights = start.to_vec();
    let mut previous = start.to_vec();
    for round in 0..rounds {
        // Nesterov's momentum: repeat ever more of the last change, to save many rounds.
        let momentum = round as f64 / (round as f64 + 3.0);
        for (weight, previous) in weights.iter_mut().zip(&mut previous) {
            let change = *weight / *previous;
            *previous = *weight;
            *weight *= change.powf(momentum);
        }
        let was_balanced = balance(&mut weights, free);
        // The proof is costly, so only every other round tries it.
        if round % 2 == 1 && prove_impossible(&weights, free) {
            return None;
        }
        if was_balanced {
            break;
        }
    }
    Some(weights)
}

/// One round of scaling. Says whether every line was about right already.
fn balance(weights: &mut [f64], free: &[Square]) -> bool {
    let n = weights.len() / 6;
    let mut loads = vec![0.0; 6 * n];
    let mut was_balanced = true;
    // Lines of one kind do not cross, so they can be scaled together. Rows come last.
    let starts = [0, n, 2 * n, 4 * n, 6 * n];
    for kind in (0..4).rev() {
        let is_diagonal = kind >= 2;
        for square in free {
            loads[square[kind]] += share(square, weights);
        }
        for line in starts[kind]..starts[kind + 1] {
            // A diagonal may stay empty, and its own weight is the share of that. So it is
            // at most 1, and a line without free squares gets 1, which drops out.
            if is_diagonal || loads[line] == 0.0 {
                loads[line] += weights[line];
            }
            was_balanced &= loads[line] < FULL_LOAD;
            weights[line] = (weights[line] / loads[line]).clamp(LEAST_WEIGHT, MOST_WEIGHT);
        }
    }
    was_balanced
}

/// The bound from the dual: whether these weights, balanced or not, prove that there is no
/// completion.
///
/// A completion uses each open row and column once, and each diagonal at most once. So the
/// product of its shares is at least that of all weights. If even the largest shares of the
/// rows fall short of that, there is none.
fn prove_impossible(weights: &[f64], free: &[Square]) -> bool {
    let mut largest = vec![0.0; weights.len()];
    for square in free {
        let row = lines::row(*square);
        largest[row] = share(square, weights).max(largest[row]);
    }
    largest.retain(|&share| share > 0.0); // the open rows
    log_product(&largest) < log_product(weights) - ROUNDING
}

/// The product itself would not fit a float.
fn log_product(factors: &[f64]) -> f64 {
    factors.iter().map(|factor| factor.ln()).sum()
}
