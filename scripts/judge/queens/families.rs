//! Families of boards to complete, for `bench.sh`, `stress.sh` and the tests.

use super::board::{all_squares, squares_of, Square};
use super::naive;
use super::random::Random;

pub type Family = fn(&mut Random, usize) -> Vec<Square>;

/// Ways to give a board of size n its queens. The huddled ones are hard to complete.
pub const FAMILIES: [(&str, Family); 5] = [
    ("scattered", scattered),
    ("centre", centre),
    ("one corner", one_corner),
    ("two corners", two_corners),
    (COMPLETABLE, from_a_solution),
];

/// The family whose boards are known to have a completion.
pub const COMPLETABLE: &str = "of a solution";

fn from_a_solution(random: &mut Random, n: usize) -> Vec<Square> {
    let count = random.below(n);
    let solution = naive::any_solution(random, n).unwrap_or_default();
    random.some(count, squares_of(&solution))
}

fn scattered(random: &mut Random, n: usize) -> Vec<Square> {
    let count = random.below(n);
    add_peaceful(random, Vec::new(), count, 0, n)
}

fn centre(random: &mut Random, n: usize) -> Vec<Square> {
    let count = huddle(random, n);
    let width = count + random.below(n / 5 + 1);
    add_peaceful(random, Vec::new(), count, (n - width) / 2, width)
}

fn one_corner(random: &mut Random, n: usize) -> Vec<Square> {
    let count = huddle(random, n);
    let width = n.min(count + random.below(3));
    add_peaceful(random, Vec::new(), count, 0, width)
}

fn two_corners(random: &mut Random, n: usize) -> Vec<Square> {
    let count = huddle(random, n);
    let first = random.below(count + 1);
    let [top, bottom] = [first, count - first].map(|count| n.min(count + random.below(3)));
    let queens = add_peaceful(random, Vec::new(), first, 0, top);
    add_peaceful(random, queens, count - first, n - bottom, bottom)
}

/// From n/4 to 2n/5 queens, which is where possible turns into impossible.
fn huddle(random: &mut Random, n: usize) -> usize {
    n / 4 + random.below(2 * n / 5 - n / 4 + 1)
}

/// `queens` and up to `count` more, in the square of that `width` at row and column `offset`.
pub fn add_peaceful(
    random: &mut Random,
    queens: Vec<Square>,
    count: usize,
    offset: usize,
    width: usize,
) -> Vec<Square> {
    let (wanted, mut best) = (queens.len() + count, queens.clone());
    let is_roomy = count < width * 2 / 3 || width > 25;
    let attempts = if is_roomy { 1 } else { 60 };
    for _ in 0..attempts {
        let mut tried = queens.clone();
        for (row, column) in random.shuffled(all_squares(width)) {
            let square = (offset + row, offset + column);
            if tried.len() < wanted && !tried.iter().any(|&queen| naive::attack(queen, square)) {
                tried.push(square);
            }
        }
        if tried.len() > best.len() {
            best = tried;
        }
        if best.len() == wanted {
            break;
        }
    }
    best
}
