// The quick method, which completes a roomy board of any size, but can prove nothing.
//
// Give each open row a queen in a column of its own, so that only diagonals clash. Then let
// an attacked queen swap columns with a random other one, unless that makes matters worse.

use super::lines::{self, Square};

/// The queens to add to `given`, if about `budget` swaps find them.
pub fn solve(n: usize, given: &[Square], budget: usize) -> Option<Vec<Square>> {
    let crowds = lines::crowds(n, given);
    let rows = (0..n).filter(|&row| crowds[row] == 0);
    let columns = (0..n).filter(|&column| crowds[n + column] == 0);
    let pairs = rows.zip(columns);
    let mut queens: Vec<_> = pairs.map(|(r, c)| lines::square(n, r, c)).collect();
    let mut crowds = lines::crowds(n, &[given, &queens].concat());

    // Each turn has a seed of its own, and it is fixed, so the answer is repeatable.
    let (mut random, mut a) = (budget as u64, 0);
    for _ in 0..budget {
        let is_attacked = |&i: &usize| crowds[queens[i][2]] + crowds[queens[i][3]] > 2;
        a = match (a..queens.len()).chain(0..a).find(is_attacked) {
            Some(attacked) => attacked,
            None => return Some(queens),
        };
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1);
        let b = (random >> 33) as usize % queens.len();
        let moved = |i: usize, to: usize| lines::square(n, queens[i][0], queens[to][1] - n);
        let (old, new) = ([queens[a], queens[b]], [moved(a, b), moved(b, a)]);
        if exchange(&mut crowds, old, new) > 0 {
            exchange(&mut crowds, new, old);
        } else {
            queens[a] = new[0];
            queens[b] = new[1];
        }
        a += usize::from(b == a); // now and then, turn to the next attacked queen
    }
    None
}

/// Moves two queens, and returns by how much the number of attacking pairs has grown.
fn exchange(crowds: &mut [i32], old: [Square; 2], new: [Square; 2]) -> i32 {
    let mut growth = 0;
    for (&from, &to) in old.iter().flatten().zip(new.iter().flatten()) {
        crowds[from] -= 1;
        growth += crowds[to] - crowds[from];
        crowds[to] += 1;
    }
    growth
}
