//! Slow and obvious solvers, which share nothing with `problems/common/`.

pub type Square = (usize, usize);

pub fn attack((r1, c1): Square, (r2, c2): Square) -> bool {
    r1 == r2 || c1 == c2 || r1.abs_diff(r2) == c1.abs_diff(c2)
}

/// Every solution that avoids the `forbidden` squares, in lexicographic order.
pub fn solutions(n: usize, forbidden: &[Square]) -> Vec<Vec<usize>> {
    let mut boards = vec![vec![]];
    for row in 0..n {
        let mut longer = Vec::new();
        for board in boards {
            for column in (0..n).filter(|&column| !forbidden.contains(&(row, column))) {
                if (0..row).all(|above| !attack((above, board[above]), (row, column))) {
                    longer.push([&board[..], &[column]].concat());
                }
            }
        }
        boards = longer;
    }
    boards
}
