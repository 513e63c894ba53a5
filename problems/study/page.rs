//! `study page`: the search, recorded move by move, inside a page that replays it.

use crate::node::Node;

const HTML: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPTS: [&str; 9] = [
    include_str!("page/helpers.js"),
    include_str!("page/recording.js"),
    include_str!("page/board.js"),
    include_str!("page/tree.js"),
    include_str!("page/memory.js"),
    include_str!("page/solutions.js"),
    include_str!("page/player.js"),
    include_str!("page/keys.js"),
    include_str!("page/address.js"),
];

/// JSON arrays, in the form that `page/recording.js` describes.
#[derive(Default)]
struct Recording {
    nodes: Vec<String>,
    moves: Vec<String>,
}

pub fn html(n: usize) -> String {
    let mut recording = Recording::default();
    recording.add("start", 0, &[]);
    recording.follow(n, &Node::root(n), 0);
    recording.add("done", 0, &[]);
    let (nodes, moves) = (recording.nodes.join(","), recording.moves.join(","));
    let json = format!("{{\"n\":{n},\"nodes\":[{nodes}],\"moves\":[{moves}]}}");
    let queens = if n == 1 { "queen" } else { "queens" };
    HTML.replace("{TITLE}", &format!("{n} {queens}, move by move"))
        .replace("/* STYLE */", STYLE)
        .replace("/* SCRIPTS */", &SCRIPTS.join("\n"))
        .replace("RECORDING", &json.replace(' ', ""))
}

impl Recording {
    fn add(&mut self, kind: &str, node: usize, more: &[usize]) {
        let more: String = more
            .iter()
            .map(|number| [",", &number.to_string()].concat())
            .collect();
        self.moves.push(format!("[{kind:?},{node}{more}]"));
    }

    /// Records `node`, and the search below it.
    fn follow(&mut self, n: usize, node: &Node, parent: usize) {
        let (id, row) = (self.nodes.len(), node.queens.len());
        let masks = [
            node.attacks.columns,
            node.attacks.rightward,
            node.attacks.leftward,
        ];
        let attacked = |row: usize| -> u32 {
            let columns = (0..n).filter(|&column| node.attacker(row, column).is_some());
            columns.map(|column| 1 << column).sum()
        };
        let attacked: Vec<u32> = (row..n).map(attacked).collect();
        self.nodes.push(format!(
            "[{parent},{:?},{masks:?},{attacked:?}]",
            node.queens
        ));
        if node.is_solution() {
            self.add("solution", id, &[]);
        }
        for (column, child) in node.children.iter().enumerate() {
            if let Some(child) = child {
                self.add("place", self.nodes.len(), &[column]);
                self.add("enter", self.nodes.len(), &[]);
                self.follow(n, child, id);
                self.add("backtrack", id, &[column]);
            } else if let Some(above) = node.attacker(row, column) {
                self.add("prune", id, &[column, above]);
            }
        }
    }
}
