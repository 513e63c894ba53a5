//! `study boards`: the solutions themselves.

use nqueens::{bitmask::Board, drawing};
use std::io::{self, Write};
use std::ops::ControlFlow;

pub struct Listing {
    pub n: usize,
    pub limit: usize,
    pub distinct: bool,
    pub json: bool,
}

impl Listing {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if self.json {
            // The count comes first. Searching twice spares keeping millions of boards.
            let count = self.for_each(|_, _| Ok(()))?;
            write!(out, "{{\"count\": {count}, \"answer\": [")?;
            self.for_each(|number, queens| {
                write!(out, "{}{queens:?}", if number > 1 { ", " } else { "" })
            })?;
            return writeln!(out, "]}}");
        }
        let count = self.for_each(|number, queens| {
            let rows = drawing::rows(queens).join("\n");
            let spaced = rows.replace('Q', " Q").replace('.', " .");
            writeln!(out, "#{number} {queens:?}\n{spaced}\n")
        })?;
        writeln!(out, "boards: {count}")
    }

    /// Shows each wanted solution and its number, from 1, to `show`, and counts them.
    fn for_each(
        &self,
        mut show: impl FnMut(usize, &[usize]) -> io::Result<()>,
    ) -> io::Result<usize> {
        let (mut count, mut outcome) = (0, Ok(()));
        Board::open(self.n).visit(|queens| {
            if count < self.limit && (!self.distinct || is_first_of_its_class(queens)) {
                count += 1;
                outcome = show(count, queens);
            }
            match outcome {
                Ok(()) if count < self.limit => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        outcome.map(|()| count)
    }
}

/// Whether no turn or mirror image of the solution comes before it in lexicographic order.
fn is_first_of_its_class(queens: &[usize]) -> bool {
    let mut image = queens.to_vec();
    for _ in 0..4 {
        image = quarter_turn(&image);
        if image.iter().lt(queens) || image.iter().rev().lt(queens) {
            return false;
        }
    }
    true
}

fn quarter_turn(queens: &[usize]) -> Vec<usize> {
    let mut turned = vec![0; queens.len()];
    for (row, &column) in queens.iter().enumerate() {
        turned[column] = queens.len() - 1 - row;
    }
    turned
}
