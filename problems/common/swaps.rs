// The quick method, a local search. It completes a roomy board of any size, but can prove
// nothing.
//
// Give each open row a queen in a column of its own, so that only diagonals clash. Then let
// an attacked queen swap columns with a random other one, unless that makes matters worse.

use super::lines::{self, Square};

/// The queens to add to `given`, if fewer than `budget` swaps find them.
pub fn solve(n: usize, given: &[Square], budget: usize) -> Option<Vec<Square>> {
    let mut queens = first_guess(n, given);
    let mut queens_on = lines::queens_on(n, &[given, &queens].concat());
    // Each turn has a seed of its own, and it is fixed, so the answer is repeatable.
    let mut seed = budget as u64;
    let mut mover = 0;
    for _ in 0..budget {
        // Stay with one queen while she is attacked, then go round to the next that is.
        let mut round = (mover..queens.len()).chain(0..mover);
        mover = match round.find(|&i| is_attacked(queens[i], &queens_on)) {
            Some(attacked) => attacked,
            None => return Some(queens),
        };
        let partner = random(&mut seed) % queens.len();
        if partner == mover {
            mover += 1; // no swap may help her, so now and then she gives up her turn
            continue;
        }
        let old = [queens[mover], queens[partner]];
        let new = [
            lines::square(n, lines::row(old[0]), lines::column(n, old[1])),
            lines::square(n, lines::row(old[1]), lines::column(n, old[0])),
        ];
        if move_queens(&mut queens_on, old, new) > 0 {
            move_queens(&mut queens_on, new, old); // worse, so take it back
        } else {
            queens[mover] = new[0];
            queens[partner] = new[1];
        }
    }
    None
}

/// Pairs the open rows with the open columns, in order.
fn first_guess(n: usize, given: &[Square]) -> Vec<Square> {
    let queens_on = lines::queens_on(n, given);
    let rows = (0..n).filter(|&row| queens_on[row] == 0);
    let columns = (0..n).filter(|&column| queens_on[n + column] == 0);
    let to_square = |(row, column)| lines::square(n, row, column);
    rows.zip(columns).map(to_square).collect()
}

fn is_attacked(queen: Square, queens_on: &[i32]) -> bool {
    let [_, _, rising, falling] = queen;
    queens_on[rising] > 1 || queens_on[falling] > 1
}

/// Moves two queens, and returns by how much the number of attacking pairs has grown.
fn move_queens(queens_on: &mut [i32], old: [Square; 2], new: [Square; 2]) -> i32 {
    let mut growth = 0;
    for (&from, &to) in old.iter().flatten().zip(new.iter().flatten()) {
        // She leaves a pair with each other queen on one line, and makes them on another.
        queens_on[from] -= 1;
        growth += queens_on[to] - queens_on[from];
        queens_on[to] += 1;
    }
    growth
}

/// A linear congruential generator, with Knuth's multiplier. Its high bits are the best.
fn random(seed: &mut u64) -> usize {
    *seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
    (*seed >> 33) as usize
}
