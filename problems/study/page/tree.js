// Draws the search tree as it has grown so far: whole if it fits, or else around the current path.

/** @typedef {{ x: number, y: number }} Point */

/** The width below a square: 1 if it is pruned, and 2 for a solution. @type {(node: TreeNode | null) => number} */
const leaves = (node) => (node ? node.branches.reduce((sum, { child }) => sum + leaves(child), 0) || 2 : 1);

const allLeaves = leaves(nodes[0]);

/** It stops short of `to`, to keep clear of a cross. @type {(from: Point, to: Point, style: string) => string} */
const edge = (from, to, style) =>
  `<path class="edge ${style}" d="M${from.x} ${from.y}V${(from.y + to.y) / 2}H${to.x}V${to.y - 6}"/>`;

/** A circle with the column of its last queen. @type {(at: Point, node: TreeNode, style: string) => string} */
const circle = ({ x, y }, node, style) =>
  `<circle class="node ${style}" cx="${x}" cy="${y}" r="9"/>${label(x, y, 11, node.queens.at(-1) ?? "", style)}`;

/** A finished subtree, folded. @type {(at: Point, node: TreeNode) => string} */
const folded = ({ x, y }, node) =>
  `<rect class="node" x="${x - 16}" y="${y - 8}" width="32" height="16" rx="3"/>` +
  (node.solutions > 0 ? label(x, y, 11, `★${node.size}`, "solved") : label(x, y, 11, node.size));

/** @type {(move: Move, position: number) => void} */
function showTree(move, position) {
  const tree = byId("tree");
  const width = tree.clientWidth;
  const isWhole = width / allLeaves >= 11;
  byId("tree-note").textContent = isWhole
    ? "A circle is a queen, by her column: filled if on the board, hollow if taken back. × is pruned; ★ is a solution."
    : "A filled circle is a queen, by her column; a hollow one is a square not tried yet; × is pruned. " +
      "A box is a finished branch, with its number of nodes; ★ if it holds a solution.";
  const height = tree.clientHeight; // what the note has left
  const path = pathTo(move.node);
  /** @type {(depth: number) => number} */
  const level = (depth) => 14 + (depth * (height - 42)) / Math.max(n, 4);
  let edges = "";
  let marks = "";

  /** Draws what hangs from `node`, from `left` on. @type {(node: TreeNode, at: Point, left: number) => void} */
  function grow(node, at, left) {
    node.branches.forEach(({ triedAt, child }) => {
      const room = isWhole ? (width * leaves(child)) / allLeaves : width / n;
      const to = { x: left + room / 2, y: level(node.queens.length + 1) };
      const style = path.includes(child) ? "on-path" : "";
      if (triedAt <= position) {
        edges += edge(at, to, style);
        const isOpen = child && (isWhole || style);
        if (isOpen) grow(child, to, isWhole ? left : 0);
        if (child) marks += isOpen ? circle(to, child, style) : folded(to, child);
        else marks += triedAt === position ? cross(to.x, to.y, 6, "now") : cross(to.x, to.y, 3);
        if (isOpen && child.queens.length === n) marks += label(to.x, to.y + 16, 13, "★", "solved");
      } else if (!isWhole) {
        marks += `<circle class="node untried" cx="${to.x}" cy="${to.y}" r="3"/>`;
      }
      left += room;
    });
  }

  const root = { x: width / 2, y: level(0) };
  grow(nodes[0], root, 0);
  tree.innerHTML = edges + marks + circle(root, nodes[0], "on-path");
}
