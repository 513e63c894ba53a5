// Draws a board in SVG. A square is 40 wide, and (0, 0) is the middle of the first.

const CROWN = "M-11 7 -14 -8 -6 -2 0 -12 6 -2 14 -8 11 7ZM-11 9h22v3.5h-22Z";

/** @type {(x: number, y: number, size: number, style?: string) => string} */
const cross = (x, y, size, style = "") =>
  `<path class="cross ${style}" d="M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}"/>`;

/** @type {(x: number, y: number, size: number, words: string | number, style?: string) => string} */
const label = (x, y, size, words, style = "") =>
  `<text class="${style}" x="${x}" y="${y}" font-size="${size}">${words}</text>`;

/** @type {(row: number, column: number, shapes: string) => string} */
const onSquare = (row, column, shapes) => `<g transform="translate(${40 * column} ${40 * row})">${shapes}</g>`;

/** @type {(row: number, column: number, style: string) => string} */
const queen = (row, column, style) => onSquare(row, column, `<path class="queen ${style}" d="${CROWN}"/>`);

/** @type {(isAttacked: (row: number, column: number) => boolean) => string} */
function squares(isAttacked) {
  const stripes = '<path class="stripe" d="M-20 -7 -7 -20M-20 7 7 -20M-20 20 20 -20M-7 20 20 -7M7 20 20 7"/>';
  /** @type {(row: number, column: number) => string} */
  const square = (row, column) => {
    const ground = `<rect class="${(row + column) % 2 ? "dark" : "light"}" x="-20" y="-20" width="40" height="40"/>`;
    return onSquare(row, column, ground + (isAttacked(row, column) ? stripes : ""));
  };
  const all = upTo(n).flatMap((row) => upTo(n).map((column) => square(row, column)));
  return `${all.join("")}<rect class="frame" x="-20" y="-20" width="${40 * n}" height="${40 * n}"/>`;
}

/** @type {(move: Move) => void} */
function showBoard({ kind, node, caller, row, column, blame }) {
  const { queens } = node;
  // A queen that was just placed adds stripes below her row. Her own row keeps those it had.
  const attacked = kind === "place" ? [caller.attacked[0], ...node.attacked] : node.attacked;
  let shapes = squares((r, c) => r >= row && hasBit(attacked[r - row], c));
  const digits = 7 + Math.max(n, 4);
  for (const i of upTo(n)) shapes += label(40 * i, -30, digits, i) + label(-30, 40 * i, digits, i);
  if (row < n && kind !== "done") shapes += onSquare(row, -1, '<path class="arrow" d="M-7 -5 2 0 -7 5Z"/>');

  /** @type {(r: number) => string} */
  const style = (r) => (kind === "solution" ? "solved" : kind === "place" && r === row ? "new" : "");
  shapes += queens.map((c, r) => queen(r, c, style(r))).join("");
  if (kind === "place") shapes += onSquare(row, column, '<circle class="ring" r="18"/>');
  if (kind === "backtrack") shapes += queen(row, column, "gone");
  if (kind === "prune") {
    // The line runs from the ring around the queen to just short of the cross.
    const [across, down] = [40 * (column - queens[blame]), 40 * (row - blame)];
    const [x, y] = [across, down].map((part) => (18 * part) / Math.hypot(across, down));
    const line = `<path class="blame" d="M${x} ${y}L${across - x / 2} ${down - y / 2}"/>`;
    shapes += onSquare(blame, queens[blame], `<circle class="blame" r="18"/>${line}`);
    shapes += cross(40 * column, 40 * row, 9);
  }

  const board = byId("board");
  const side = 40 * Math.max(n, 4) + 32;
  const margin = 20 * Math.max(4 - n, 0); // centres a small board
  board.setAttribute("viewBox", `${-50 - margin} ${-44 - margin} ${side} ${side}`);
  board.setAttribute("aria-label", `Queens in columns [${queens.join(", ")}]`);
  board.innerHTML = shapes;
}
