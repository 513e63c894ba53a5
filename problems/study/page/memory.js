// The same moment, as steps 2 to 5 of the guide keep it: their code, and their variables.

/**
 * @typedef {object} View
 * @property {[string, string, string, string]} lines Its test, its choice, its call and its undo.
 * @property {(move: Move) => string} draw
 * @property {(move: Move) => string | undefined} explain
 * @property {string} otherwise What to say of any other move.
 */

/** @type {(text: string | number, style?: string) => string} */
const cell = (text, style = "") => `<td class="${style}">${text}</td>`;

/** @type {(length: number) => string[]} */
const indices = (length) => upTo(length).map((i) => cell(i, "plain"));

/** @type {(length: number, isSet: (i: number) => boolean, current?: number) => string[]} */
const bits = (length, isSet, current) =>
  upTo(length).map((i) => cell(Number(isSet(i)), `${isSet(i) ? "set" : ""} ${i === current ? "now" : ""}`));

/** A named row of cells. @type {(name: string, cells: string[], style?: string) => string} */
const strip = (name, cells, style = "") => `<tr class="${style}"><th scope="row">${name}</th>${cells.join("")}</tr>`;

/** @type {(name: string, cells: string[]) => string} */
const heading = (name, cells) => strip(name, cells, "heading");

/** Cells in a table never wrap: they get narrower. @type {(width: number, strips: string[]) => string} */
const table = (width, strips) =>
  `<table style="--cells: ${width}"><col class="names"><col span="${width}">${strips.join("")}</table>`;

const LINE_NAMES = ["columns", "rightward", "leftward"];

/** The numbers of a square's column and diagonals. @type {(row: number, column: number) => number[]} */
const linesOf = (row, column) => [column, n - 1 + column - row, column + row];

/** Whether a queen has set flag `i` of `LINE_NAMES[line]`. @type {(node: TreeNode, line: number, i: number) => boolean} */
const isTaken = (node, line, i) => node.queens.some((column, row) => linesOf(row, column)[line] === i);

/** Which way a step down moves a mask. @type {Record<string, string>} */
const SHIFTS = { rightward: "→", leftward: "←" };

/**
 * The cells of each mask by its name, under a title and the bits' numbers, with the bits `current` ringed.
 * Past the last row there are no squares to describe, and only `columns` still means something.
 * @type {(node: TreeNode, prefix: string, current: number[]) => Record<string, string[]>}
 */
function maskCells({ masks, queens }, prefix, current) {
  const row = queens.length;
  const title = [`<td class="plain title" colspan="${n}">${row < n ? `${prefix}row ${row}` : "no row left"}</td>`];
  const all = [...masks, ~(masks[0] | masks[1] | masks[2])];
  const [columns, rightward, leftward, free] = all.map((mask, i) => bits(n, (bit) => hasBit(mask, bit), current[i]));
  return { title, bit: indices(n), columns, ...(row < n && { rightward, leftward, free }) };
}

/** @type {Record<string, View>} */
const VIEWS = {
  stack: {
    lines: ["no queen in visited attacks:", "visited.push((row, column))", "search(row + 1)", "visited.pop()"],
    draw({ kind, node, row, column, blame }) {
      const cells = node.queens.map((c, r) => cell(`(${r}, ${c})`, r === row || r === blame ? "set now" : "set"));
      if (kind === "backtrack") cells.push(cell(`(${row}, ${column})`, "gone"));
      if (cells.length === 0) cells.push(cell("empty", "stale"));
      const slots = upTo(n).map((i) => cells[i] ?? cell("", "plain")).join("");
      return `<table class="stack" style="--cells: ${n}"><caption>visited</caption><tr>${slots}</tr></table>`;
    },
    explain: ({ kind, node, row, column, blame }) =>
      ({
        place: `Push (${row}, ${column}).`,
        backtrack: `Pop (${row}, ${column}). The call left the stack as it found it, so our own queen was on top.`,
        prune: `The scan stops at (${blame}, ${node.queens[blame]}). No push, so no pop.`,
      })[kind],
    otherwise: "The stack holds the queens of the current path, with its top on the right.",
  },
  board: {
    lines: ["no row above attacks:", "board[row] = column", "search(row + 1)", "(nothing to undo)"],
    draw({ node, board, row, blame }) {
      const cells = board.map((c, r) => cell(c, `${r < node.queens.length ? "set" : "stale"} ${r === (blame ?? row) ? "now" : ""}`));
      return table(n, [heading("row", indices(n)), strip("board", cells)]);
    },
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
      const diagonals = 2 * n - 1;
      const strips = LINE_NAMES.map((name, line) =>
        strip(name, bits(line === 0 ? n : diagonals, (i) => isTaken(node, line, i), linesOf(row, column)[line])),
      );
      return table(diagonals, [heading("index", indices(diagonals)), ...strips]);
    },
    explain({ kind, node, row, column }) {
      const lines = linesOf(row, column);
      const flags = lines.map((i, line) => `${LINE_NAMES[line]}[${i}]`);
      const set = flags.filter((_, line) => isTaken(node, line, lines[line]));
      return {
        place: `Set ${flags.join(", ")}.`,
        backtrack: `Clear ${flags.join(", ")}.`,
        prune: `${set.join(", ")} ${set.length === 1 ? "is" : "are"} set, so the square is attacked.`,
      }[kind];
    },
    otherwise: "One flag for each line: column, n − 1 + column − row, and column + row.",
  },
  masks: {
    lines: ["its bit is in free:", "add its bit to copies, and shift", "search(row + 1, the copies)", "(nothing to undo)"],
    draw({ kind, node, caller, column }) {
      const strips = maskCells(caller, "", Array(4).fill(column));
      if (kind === "place") {
        // The copies stand beside the masks, with a ring where the queen's bit has landed.
        const copies = maskCells(node, "copies, ", [column, column + 1, column - 1]);
        for (const [name, cells] of Object.entries(copies)) strips[name].push(cell(SHIFTS[name] ?? "", "plain shift"), ...cells);
      }
      const { title, bit, ...masks } = strips;
      return table(2 * n + 1, [heading("", title), heading("bit", bit), ...Object.entries(masks).map((mask) => strip(...mask))]);
    },
    explain({ kind, node, row, column }) {
      if (node.queens.length === n) return "Now columns is full: each has its queen. No row is left for the other masks to describe.";
      /** @type {(bit: number) => string} */
      const landing = (bit) => (bit >= 0 && bit < n ? `to bit ${bit}` : "off the board");
      return {
        place: `The copies get bit ${column}; rightward << 1 moves it ${landing(column + 1)}, leftward >> 1 ${landing(column - 1)}.`,
        enter: `The shifted copies are this call's masks. They describe row ${row}.`,
        backtrack: `This call's own masks for row ${row} never changed.`,
        prune: `Bit ${column} is not in free, so the real loop skips it without a look.`,
      }[kind];
    },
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
  reveal(byId("code"), byId("code").children[RUNNING_LINE[move.kind]]);
}
