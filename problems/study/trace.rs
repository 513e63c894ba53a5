//! `study trace`: the search, move by move.

use crate::node::Node;
use std::io::{self, Write};

const LEGEND: &str = "\
Q is a queen, x an attacked square, and > marks the row to fill next.
The masks are for that row, written like the board: bit 0 on the left.
";

pub fn print(out: &mut impl Write, n: usize) -> io::Result<()> {
    writeln!(out, "{LEGEND}\nstart      the empty board")?;
    let solutions = tell(out, n, &Node::root(n))?;
    writeln!(out, "done       solutions: {solutions}")
}

/// Tells the search from `node` down, and returns the number of solutions there.
fn tell(out: &mut impl Write, n: usize, node: &Node) -> io::Result<usize> {
    writeln!(out, "\n{}", picture(n, node))?;
    if node.is_solution() {
        writeln!(out, "solution   {:?}", node.queens)?;
        return Ok(1);
    }
    let (row, mut solutions) = (node.queens.len(), 0);
    for (column, child) in node.children.iter().enumerate() {
        let square = format!("row {row}, column {column}");
        if let Some(child) = child {
            writeln!(out, "promising  {square}: place a queen")?;
            solutions += tell(out, n, child)?;
            writeln!(out, "backtrack  {square}: take the queen back")?;
        } else if let Some(above) = node.attacker(row, column) {
            let line = if node.queens[above] == column {
                "column"
            } else {
                "diagonal"
            };
            writeln!(
                out,
                "pruned     {square}: on the {line} of the queen in row {above}"
            )?;
        }
    }
    Ok(solutions)
}

/// The board, with the masks beside it.
fn picture(n: usize, node: &Node) -> String {
    let attacks = node.attacks;
    let masks = [
        ("columns", attacks.columns),
        ("rightward", attacks.rightward),
        ("leftward", attacks.leftward),
        (
            "free",
            !(attacks.columns | attacks.rightward | attacks.leftward),
        ),
    ];
    let masks = if node.is_solution() { &[][..] } else { &masks };

    let mut text = String::new();
    for row in 0..n.max(masks.len()) {
        let mut line = String::from(if row == node.queens.len() && row < n {
            "  >"
        } else {
            "   "
        });
        for column in 0..n {
            line += match node.queens.get(row) {
                Some(&queen) if queen == column => " Q",
                None if row >= n => "  ",
                None if node.attacker(row, column).is_some() => " x",
                _ => " .",
            };
        }
        if let Some((name, mask)) = masks.get(row) {
            line += &format!("      {name:<9}");
            line.extend((0..n).map(|column| [" 0", " 1"][(mask >> column & 1) as usize]));
        }
        text += &(line + "\n");
    }
    text
}
