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

/// Whether `queens`, a column for each row, are all on the board and on different lines.
pub fn is_solution(queens: &[usize]) -> bool {
    let n = queens.len() as i64;
    let all_differ = |slope: i64| {
        let mut lines: Vec<i64> = (0..)
            .zip(queens)
            .map(|(r, &c)| c as i64 + slope * r)
            .collect();
        lines.sort_unstable();
        lines.windows(2).all(|pair| pair[0] != pair[1])
    };
    queens.iter().all(|&column| (column as i64) < n) && [-1, 0, 1].into_iter().all(all_differ)
}

pub fn draw(queens: &[usize]) -> String {
    let mut text = String::new();
    for &queen in queens {
        text.extend((0..queens.len()).map(|column| if column == queen { 'Q' } else { '.' }));
        text.push('\n');
    }
    text
}
