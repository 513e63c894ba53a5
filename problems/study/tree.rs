//! `study tree`: the pruned search tree, as SVG.

use crate::node::Node;
use crate::svg::{Point, Svg, GREEN, GREY, INK};

const CELL: f64 = 12.0;
const PRUNED_WIDTH: f64 = 14.0;
/// The space between the boards of one level and the next.
const GAP: f64 = 40.0;
const MARGIN: f64 = 20.0;
const LABEL_WIDTH: f64 = 56.0;
const LEGEND_WIDTH: f64 = 400.0;

pub fn draw(n: usize) -> String {
    let root = Node::root(n);
    let mut tree = Tree {
        n,
        svg: Svg::default(),
    };
    let tree_width = tree.width(&root);
    let inner_width = tree_width.max(LEGEND_WIDTH);
    tree.draw(
        &root,
        MARGIN + LABEL_WIDTH + (inner_width - tree_width) / 2.0,
    );

    for row in 0..n {
        let y = tree.top(row + 1) + tree.side() / 2.0;
        tree.svg
            .text((MARGIN + 20.0, y), INK, &format!("row {row}"));
    }
    let (middle, y) = (MARGIN + LABEL_WIDTH + inner_width / 2.0, tree.top(n + 1));
    let mut svg = tree.svg;
    svg.board((middle - 190.0, y - CELL), 2, CELL, &[0], INK);
    svg.text((middle - 122.0, y), INK, "promising");
    svg.cross((middle - 30.0, y));
    svg.text((middle + 8.0, y), INK, "pruned");
    svg.board((middle + 80.0, y - CELL), 2, CELL, &[0], GREEN);
    svg.text((middle + 142.0, y), INK, "solution");
    let size = (2.0 * MARGIN + LABEL_WIDTH + inner_width, y + CELL + MARGIN);
    svg.finish(size, &format!("The pruned search tree for N = {n}"))
}

struct Tree {
    n: usize,
    svg: Svg,
}

impl Tree {
    fn side(&self) -> f64 {
        self.n as f64 * CELL
    }

    /// Where the boards with this many queens begin.
    fn top(&self, queens: usize) -> f64 {
        MARGIN + queens as f64 * (self.side() + GAP)
    }

    /// The room that `node` and all below it take.
    fn width(&self, node: &Node) -> f64 {
        let children = node.children.iter().map(|child| self.slot(child));
        children.sum::<f64>().max(self.side()) + 8.0
    }

    fn slot(&self, child: &Option<Node>) -> f64 {
        child
            .as_ref()
            .map_or(PRUNED_WIDTH, |child| self.width(child))
    }

    /// Draws `node` and all below it from `left` on, and returns the middle of its top edge.
    fn draw(&mut self, node: &Node, left: f64) -> Point {
        let depth = node.queens.len();
        let (middle, top) = (left + self.width(node) / 2.0, self.top(depth));
        let (foot, below) = ((middle, top + self.side()), self.top(depth + 1));
        let mut x = middle
            - node
                .children
                .iter()
                .map(|child| self.slot(child))
                .sum::<f64>()
                / 2.0;
        for child in &node.children {
            if let Some(child) = child {
                let head = self.draw(child, x);
                self.svg.line(foot, head, INK, 1.5);
            } else {
                self.svg
                    .line(foot, (x + PRUNED_WIDTH / 2.0, below), GREY, 0.7);
                self.svg.cross((x + PRUNED_WIDTH / 2.0, below + 7.0));
            }
            x += self.slot(child);
        }
        let colour = if node.is_solution() { GREEN } else { INK };
        let corner = (middle - self.side() / 2.0, top);
        self.svg.board(corner, self.n, CELL, &node.queens, colour);
        (middle, top)
    }
}
