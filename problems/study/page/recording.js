// The search as page.rs recorded it, with running totals, so any move can be shown at once.

/**
 * A promising board.
 * @typedef {object} TreeNode
 * @property {TreeNode | null} parent
 * @property {number[]} queens The column of each row's queen.
 * @property {number[]} masks The columns, rightward and leftward masks of the next row.
 * @property {number[]} attacked A mask for each row that has no queen.
 * @property {Branch[]} branches One for each column of the next row.
 * @property {number} size The nodes of its subtree.
 * @property {number} solutions Those of them that are solutions.
 */

/** @typedef {{ triedAt: number, child: TreeNode | null }} Branch */

/**
 * @typedef {object} Move
 * @property {"start" | "place" | "enter" | "prune" | "solution" | "backtrack" | "done"} kind
 * @property {TreeNode} node The board after the move.
 * @property {TreeNode} caller The board of the call that makes the move.
 * @property {number} row That call's row.
 * @property {number} [column] The square in question.
 * @property {number} [blame] The row of the queen that attacks it.
 * @property {number[]} board Step 3's `board`, stale entries and all.
 * @property {{ tried: number, pruned: number, nodes: number, found: number }} counts
 */

const recording = JSON.parse(byId("recording").textContent);

/** @type {number} */
const n = recording.n;

/** @type {TreeNode[]} */
const nodes = [];
for (const [parent, queens, masks, attacked] of recording.nodes) {
  nodes.push({ parent: nodes[parent] ?? null, queens, masks, attacked, branches: [], size: 0, solutions: 0 });
}

/** From the root down to `node`. @type {(node: TreeNode | null) => TreeNode[]} */
const pathTo = (node) => (node ? [...pathTo(node.parent), node] : []);

for (const node of nodes) {
  for (const above of pathTo(node)) {
    above.size += 1;
    above.solutions += Number(node.queens.length === n);
  }
}

/** @type {Move[]} */
const moves = [];
for (const [kind, id, column, blame] of recording.moves) {
  const node = nodes[id];
  const caller = kind === "place" ? node.parent : node;
  const row = caller.queens.length;
  const before = moves.at(-1) ?? { board: Array(n).fill(0), counts: { tried: 0, pruned: 0, nodes: 1, found: 0 } };
  const isTry = kind === "place" || kind === "prune";
  if (isTry) caller.branches.push({ triedAt: moves.length, child: kind === "place" ? node : null });
  const counts = {
    tried: before.counts.tried + Number(isTry),
    pruned: before.counts.pruned + Number(kind === "prune"),
    nodes: before.counts.nodes + Number(kind === "enter"),
    found: before.counts.found + Number(kind === "solution"),
  };
  const board = before.board.map((old, r) => node.queens[r] ?? old);
  moves.push({ kind, node, caller, row, column, blame, board, counts });
}
