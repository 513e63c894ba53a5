//! Seeded generators of holes and queens, for `stress.sh`, `bench.sh` and the tests.

use super::board::{all_squares, squares_of, Square};
use super::naive;
use super::random::Random;

pub type Family = fn(&mut Random, usize) -> Vec<Square>;

/// Ways to give a board of size n its queens. All but the first are hard to complete.
pub const FAMILIES: [(&str, Family); 4] = [
    ("scattered", scattered),
    ("centre", centre),
    ("one corner", one_corner),
    ("two corners", two_corners),
];

/// Any number of queens: kept from a solution, or placed at random.
fn scattered(random: &mut Random, n: usize) -> Vec<Square> {
    let count = random.below(n);
    match naive::any_solution(random, n) {
        Some(queens) if random.below(2) == 0 => random.some(count, squares_of(&queens)),
        _ => add_peaceful(random, Vec::new(), count, 0, n),
    }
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
    for _ in 0..if count < width * 2 / 3 || width > 25 {
        1
    } else {
        60
    } {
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

/// Given queens of any family, at times only in the late rows, or all of a solution.
pub fn given_queens(random: &mut Random, n: usize) -> Vec<Square> {
    let solution = squares_of(&naive::any_solution(random, n).unwrap_or_default());
    match random.below(8) {
        0 => solution,
        1 | 2 => solution[random.below(solution.len() + 1)..].to_vec(),
        // A large huddle is beyond the naive solver, and beyond a learner's.
        3 if n <= 16 => FAMILIES[1 + random.below(3)].1(random, n),
        _ => scattered(random, n),
    }
}

/// Holes in any order: few, many, or on one side only, and often in the first square.
pub fn holes(random: &mut Random, n: usize) -> Vec<Square> {
    let (few, any, side) = (
        random.below(4),
        random.below(n * n / 2 + 1),
        random.below(n) + 1,
    );
    let mut holes = match random.below(8) {
        // Only many holes make these sizes quick to count naively.
        _ if n > 12 => random.some(n * n / 2, all_squares(n)),
        0..=2 => random.some(few, all_squares(n)),
        3 => random.some(any, all_squares(n).filter(|&(_, column)| column < side)),
        4 => random.some(n - few.min(n), (0..n).map(|column| (side - 1, column))),
        5 if few == 0 => random.shuffled(all_squares(n)),
        _ => random.some(any, all_squares(n)),
    };
    if random.below(4) == 0 && !holes.contains(&(0, 0)) {
        holes.insert(random.below(holes.len() + 1), (0, 0));
    }
    holes
}

/// n queens in any order: a solution, or most often one that is spoilt in one small way.
pub fn nearly_solved(random: &mut Random, n: usize) -> Vec<Square> {
    let mut columns = naive::any_solution(random, n).unwrap_or_else(|| random.shuffled(0..n));
    let (a, b, spoiler) = (random.below(n), random.below(n), random.below(8));
    if spoiler < 3 {
        columns.swap(a, b); // only diagonals can clash
    }
    let mut queens = squares_of(&columns);
    match spoiler {
        3 => queens[a].0 = b,
        4 => queens[a].1 = b,
        5 => queens[a] = (b, random.below(n)),
        6 if random.below(2) == 0 => queens[a] = queens[b],
        _ => {}
    }
    random.shuffled(queens)
}
