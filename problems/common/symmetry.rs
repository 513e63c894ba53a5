// Eightfold symmetry: count an eighth of the solutions, and multiply.
//
// Turning or mirroring a solution gives a solution. To use that before searching, look only
// at the cross: two middle rows and two middle columns. Every solution has one queen on
// each of these lines (one where two meet serves both), and every symmetry maps the
// cross onto itself.
//
//     . . . | | . . .      . . . | | . . .     Two crosses, one the mirror image of the
//     . . . | Q . . .      . . . Q | . . .     other. Mirroring pairs off the solutions
//     . . . | | . . .      . . . | | . . .     that hold them, so both have the same count.
//     - - - + + Q - -      - - Q + + - - -
//     - - Q + + - - -      - - - + + Q - -     So search one cross of each class of images,
//     . . . | | . . .      . . . | | . . .     and weigh its count by the size of the
//     . . . | | . . .      . . . | | . . .     class: 8, or less for a cross that is its
//     . . . Q | . . .      . . . | Q . . .     own image.
//
// The four edges would serve as well, but queens in the middle attack more and prune more.

use super::bitmask::Board;
use super::fast::Search;

/// The rows of the queens in the two middle columns, left then right, and the columns of
/// the queens in the two middle rows, upper then lower.
type Cross = [usize; 4];

/// Counts the solutions of the open n x n board, by the fast search on each of its parts.
/// ```
/// assert_eq!(nqueens::symmetry::count(10), 724);
/// ```
pub fn count(n: usize) -> u64 {
    let mut search = Search::new();
    let mut solutions = 0;
    for (board, weight) in split(n) {
        solutions += weight * search.count(&board);
    }
    solutions
}

/// Splits the open n x n board into O(n^4) boards, each with a weight, whose weighted
/// counts add up to its count. Panics unless `n` is from 1 to 32.
/// ```
/// let parts = nqueens::symmetry::split(8);
/// let counts = parts.iter().map(|(board, weight)| weight * board.count());
/// assert_eq!(counts.sum::<u64>(), 92);
/// ```
pub fn split(n: usize) -> Vec<(Board, u64)> {
    // The middle lines. If n is odd, they lie on either side of the centre line.
    let near = (n / 2).saturating_sub(1);
    let far = n - 1 - near;

    let open = Board::open(n);
    let mut parts = Vec::new();
    for (left, right) in pairs(n) {
        let board = match with_queens(&open, [(left, near), (right, far)]) {
            Some(board) => board,
            None => continue,
        };
        let fits = |upper, lower| board.allows(near, upper) && board.allows(far, lower);
        for (upper, lower) in pairs(n).filter(|&(upper, lower)| fits(upper, lower)) {
            if let Some(weight) = weight([left, right, upper, lower], n) {
                if let Some(part) = with_queens(&board, [(near, upper), (far, lower)]) {
                    parts.push((part, weight));
                }
            }
        }
    }
    parts
}

/// Every way to pick a square on each of two lines.
fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(move |first| (0..n).map(move |second| (first, second)))
}

/// `board` with two more queens fixed, unless that leaves a row without a square.
fn with_queens(board: &Board, queens: [(usize, usize); 2]) -> Option<Board> {
    let mut board = board.clone();
    for &(row, column) in &queens {
        board.fix(row, column);
    }
    if board.rows.contains(&0) {
        return None;
    }
    Some(board)
}

/// The size of the class of `cross`, if `cross` is the one that stands for it.
fn weight(cross: Cross, n: usize) -> Option<u64> {
    // Any order would do. This one picks the image whose queens stand highest, since the
    // search starts at the top and gains most from squares that it loses early.
    let rank = |cross: Cross| (cross[0].max(cross[1]), cross);

    // Flipping top to bottom and across the diagonal, by turns, gives all eight images.
    let mut image = cross;
    let mut same = 0;
    for turn in 0..8 {
        let [left, right, upper, lower] = image;
        image = match turn % 2 {
            0 => [n - 1 - left, n - 1 - right, lower, upper],
            _ => [upper, lower, left, right],
        };
        if rank(image) < rank(cross) {
            return None;
        }
        if image == cross {
            same += 1;
        }
    }
    Some(8 / same) // each distinct image has come up equally often
}
