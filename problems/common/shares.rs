// Looks ahead by letting queens be cut into shares. If even shares cannot fill a board, whole
// queens cannot, and if they can, the large shares show where the queens are likely to go.
//
// Give every line a positive weight, at most 1 for a diagonal, and let a square's share be the
// product of the weights of its four lines. A completion uses each open row and column once, and
// each diagonal at most once. So the product of its shares is at least the product of all weights.
// If the largest share of each row, multiplied up, falls short of that, there is no completion.
//
// This holds for any weights. Good ones are found by rescaling each line in turn, so that it
// carries one queen in all (at most one, for a diagonal).

/// The row, the column and the two diagonals through a square, as numbers below 6n:
/// n rows, n columns, then 2n places for the diagonals of each direction.
pub type Lines = [usize; 4];

const ROUNDS: usize = 51;
/// Far above any rounding error, which therefore cannot fake a proof.
const MARGIN: f64 = 1e-6;

#[derive(Clone)]
pub struct Shares {
    weights: Vec<f64>,
}

impl Shares {
    pub fn new(n: usize) -> Self {
        let weights = vec![1.0; 6 * n];
        Self { weights }
    }

    pub fn of(&self, square: &Lines) -> f64 {
        square.iter().map(|&line| self.weights[line]).product()
    }

    /// Improves the weights, and says whether they prove that no completion is left.
    /// `free` holds the free squares, and every open row and column must have one.
    pub fn refute(&mut self, free: &[Lines]) -> bool {
        // A line without free squares gets the weight 1, which takes it out of the product.
        let mut before = vec![1.0; self.weights.len()];
        for &line in free.iter().flatten() {
            before[line] = self.weights[line];
        }
        self.weights = before.clone();
        for round in 0..ROUNDS {
            // Momentum: repeat the last round's change, to the power 15/16. That saves most rounds.
            for (line, before) in before.iter_mut().enumerate() {
                let change = self.weights[line] / *before;
                *before = self.weights[line];
                self.scale(line, change / change.sqrt().sqrt().sqrt().sqrt());
            }
            for kind in 0..4 {
                let mut loads = vec![0.0; before.len()];
                for square in free {
                    loads[square[kind]] += self.of(square);
                }
                for (line, load) in loads.iter().enumerate().filter(|x| *x.1 > 0.0) {
                    self.scale(line, 1.0 / load);
                }
            }
            if round % 5 == 0 && self.fall_short(free) {
                return true;
            }
        }
        false
    }

    /// The bounds keep a product of four weights clear of overflow and underflow.
    fn scale(&mut self, line: usize, factor: f64) {
        let is_diagonal = line >= self.weights.len() / 3;
        let most = if is_diagonal { 1.0 } else { 1e60 };
        self.weights[line] = (self.weights[line] * factor).clamp(1e-60, most);
    }

    /// The test from the top of this file, in logarithms.
    fn fall_short(&self, free: &[Lines]) -> bool {
        let mut largest = vec![0.0; self.weights.len() / 6];
        for square in free {
            largest[square[0]] = self.of(square).max(largest[square[0]]);
        }
        largest.retain(|&share| share > 0.0);
        let log_product = |all: &[f64]| all.iter().map(|x| x.ln()).sum::<f64>();
        log_product(&largest) < log_product(&self.weights) - MARGIN
    }
}
