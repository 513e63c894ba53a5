use super::{join, numbers};

struct Search<'a> {
    bug: &'a str,
    /// Each row's column from 1, or 0.
    queens: Vec<usize>,
    /// The columns and the diagonals each way that hold a queen, as bits.
    taken: [u128; 3],
    steps: usize,
}

pub fn solve(bug: &str, input: &str) -> String {
    let (numbers, mut output) = (numbers(input), String::new());
    let (mut rest, mut taken) = (&numbers[..], [0; 3]);
    while let Some(&n) = rest.first() {
        let mut queens = rest[1..=n].to_vec();
        rest = &rest[n + 1..];
        match bug {
            "reads only the first board" => rest = &[],
            "drops the queen of the last row" => queens[n - 1] = 0,
            "takes column 1 for no queen" => {
                queens.iter_mut().filter(|c| **c == 1).for_each(|c| *c = 0)
            }
            _ => {}
        }
        let mut search = Search {
            bug,
            queens,
            taken,
            steps: 0,
        };
        for row in 0..n {
            if search.queens[row] > 0 && bug != "marks a given queen only on reaching her" {
                search.taken = search.with(row, search.queens[row]);
            }
        }
        output += &match search.place(0) {
            true => join(&search.queens, 0, " "),
            false => "-1\n".to_string(),
        };
        if bug == "keeps the diagonals of the board before" {
            taken[1] = search.taken[1];
        }
    }
    output
}

impl Search<'_> {
    /// `taken`, with the lines of one more queen.
    fn with(&self, row: usize, column: usize) -> [u128; 3] {
        let lines = [column, row + column, self.queens.len() + row - column];
        let bits = if self.bug == "has masks of 32 bits" {
            32
        } else {
            128
        };
        [0, 1, 2].map(|kind| self.taken[kind] | 1 << (lines[kind] % bits))
    }

    fn place(&mut self, row: usize) -> bool {
        let (n, before) = (self.queens.len(), self.taken);
        if row == n {
            return true;
        }
        self.steps += 1;
        if self.bug == "gives up after 100 steps" && self.steps > 100 {
            return false;
        }
        if self.queens[row] > 0 {
            self.taken = self.with(row, self.queens[row]);
            return self.place(row + 1);
        }
        for column in 1..=n - usize::from(self.bug == "does not try the last column") {
            let after = self.with(row, column);
            if (0..3).all(|kind| after[kind] != before[kind]) {
                (self.taken, self.queens[row]) = (after, column);
                if self.place(row + 1) {
                    return true;
                }
                (self.taken, self.queens[row]) = (before, 0);
            }
        }
        false
    }
}
