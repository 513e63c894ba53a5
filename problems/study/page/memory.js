// The same moment, as steps 2 to 5 of the guide keep it: their code, and their variables.

/**
 * @typedef {object} View
 * @property {[string, string, string, string]} lines Its test, its choice, its call and its undo.
 * @property {(move: Move) => string} draw
 * @property {(move: Move) => string | undefined} explain
 * @property {string} otherwise What to say of any other move.
 */

/** A named row of cells, each [text, style]. @type {(name: string, cells: [string | number, string][], style?: string) => string} */
const strip = (name, cells, style = "narrow") =>
  `<div class="strip ${style}"><b>${name}</b>${cells.map(([text, look]) => `<span class="${look}">${text}</span>`).join("")}</div>`;

/** @type {(name: string, length: number, isSet: (i: number) => boolean, current?: number) => string} */
const bits = (name, length, isSet, current) =>
  strip(name, upTo(length).map((i) => [Number(isSet(i)), `${isSet(i) ? "set" : ""} ${i === current ? "now" : ""}`]));

const LINE_NAMES = ["columns", "rightward", "leftward"];

/** The numbers of a square's column and diagonals. @type {(row: number, column: number) => number[]} */
const linesOf = (row, column) => [column, n - 1 + column - row, column + row];

/** @type {Record<string, View>} */
const VIEWS = {
  stack: {
    lines: ["no queen in visited attacks:", "visited.push((row, column))", "search(row + 1)", "visited.pop()"],
    draw({ kind, node, row, column, blame }) {
      const cells = node.queens.map((c, r) => [`(${r}, ${c})`, r === row || r === blame ? "set now" : "set"]);
      if (kind === "backtrack") cells.push([`(${row}, ${column})`, "gone"]);
      return strip("visited", cells.length > 0 ? cells : [["empty", "stale"]], "");
    },
    explain: ({ kind, node, row, column, blame }) =>
      ({
        place: `Push (${row}, ${column}).`,
        backtrack: `Pop (${row}, ${column}). The call left the stack as it found it, so our own queen was on top.`,
        prune: `The scan stops at (${blame}, ${node.queens[blame]}). No push, so no pop.`,
      })[kind],
    otherwise: "The stack holds the queens of the current path, with its top on the right.",
  },
  array: {
    lines: ["no row above attacks:", "board[row] = column", "search(row + 1)", "(nothing to undo)"],
    draw: ({ node, board, row, blame }) =>
      strip("row", upTo(n).map((r) => [r, "stale"])) +
      strip("board", board.map((c, r) => [c, `${r < node.queens.length ? "set" : "stale"} ${r === (blame ?? row) ? "now" : ""}`])),
    explain: ({ kind, node, row, column, blame }) =>
      ({
        place: `board[${row}] = ${column} overwrites what was there.`,
        backtrack: `board[${row}] still says ${column}, but nothing will read it.`,
        prune: `The scan stops at board[${blame}] = ${node.queens[blame]}.`,
      })[kind],
    otherwise: "Only the entries above the current row count. The dotted ones are stale.",
  },
  flags: {
    lines: ["its three flags are clear:", "set the three flags", "search(row + 1)", "clear the three flags"],
    draw({ node, row, column }) {
      const taken = node.queens.map((c, r) => linesOf(r, c));
      return LINE_NAMES.map((name, kind) =>
        bits(name, kind === 0 ? n : 2 * n - 1, (i) => taken.some((lines) => lines[kind] === i), linesOf(row, column)[kind]),
      ).join("");
    },
    explain({ kind, row, column }) {
      const flags = linesOf(row, column).map((line, i) => `${LINE_NAMES[i]}[${line}]`).join(", ");
      return { place: `Set ${flags}.`, backtrack: `Clear ${flags}.`, prune: `Look at ${flags}: not all are clear.` }[kind];
    },
    otherwise: "One flag for each line: column, n − 1 + column − row, and column + row.",
  },
  masks: {
    lines: ["its bit is in free:", "add its bit to copies, and shift", "search(row + 1, the copies)", "(nothing to undo)"],
    draw({ caller: { masks }, column }) {
      const free = ~(masks[0] | masks[1] | masks[2]);
      const names = [...LINE_NAMES, "free"];
      return [...masks, free].map((mask, i) => bits(names[i], n, (bit) => Boolean((mask >> bit) & 1), column)).join("");
    },
    explain: ({ kind, row, column }) =>
      ({
        place: `Bit ${column} is free in row ${row}.`,
        enter: "One row down: columns stays, rightward moves one to the right, and leftward one to the left.",
        backtrack: `This call's own masks for row ${row} never changed.`,
        prune: `Bit ${column} is not in free, so the real loop skips it without a look.`,
      })[kind],
    otherwise: "The masks describe only the current row. Bit 0 is on the left, as on the board.",
  },
};

const RUNNING_LINE = { start: 0, solution: 2, done: 3, prune: 4, place: 5, enter: 6, backtrack: 7 };

/** @type {(move: Move, view: View) => void} */
function showProgram(move, view) {
  const [test, ...body] = view.lines;
  const head = ["search(row):", "  if row == N:", "    count one solution, and return", "  for each column:"];
  const lines = [...head, `    if ${test}`, ...body.map((line) => `      ${line}`)];
  byId("code").innerHTML = lines
    .map((line, i) => `<li${i === RUNNING_LINE[move.kind] ? ' aria-current="step"' : ""}>${line}</li>`)
    .join("");
  byId("memory").innerHTML = view.draw(move);
  byId("memory-note").textContent = view.explain(move) ?? view.otherwise;
}
