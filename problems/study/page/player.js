// The controls, and the sentence for each move.

const slider = /** @type {HTMLInputElement} */ (byId("position"));
const switches = /** @type {HTMLInputElement[]} */ ([...byId("views").querySelectorAll("input")]);
const last = moves.length - 1;

let position = 0;
/** The animation frame that is due, while it plays. @type {number | null} */
let frame = null;

/** @type {() => string} */
const viewName = () => switches.find((input) => input.checked).value;

/** @type {(move: Move) => string} */
function sentence({ kind, node, row, column, blame, counts }) {
  /** @type {(english: string, korean: string) => string} */
  const term = (english, korean) => `<b class="${kind}">${english} (<span lang="ko">${korean}</span>)</b>`;
  const square = `Row ${row}, column ${column}`;
  const line = node.queens[blame] === column ? "column" : "diagonal";
  return {
    start: "The board is empty, and the search starts in row 0.",
    place: `${square} is ${term("promising", "유망")}: no queen attacks it, so put one there.`,
    enter: row < n ? `Go down to row ${row}, and try its columns from the left.` : `Go down to row ${row}, which is past the last.`,
    prune: `${square} is ${term("pruned", "가지치기")}: it is on the ${line} of the queen in row ${blame}.`,
    solution: `Every row has a queen, so [${node.queens.join(", ")}] is <b class="solution">solution ${counts.found}</b>.`,
    backtrack: `All is tried below row ${row}, column ${column}, so ${term("backtrack", "백트래킹")}: take that queen back.`,
    done: `Row 0 has no column left, so the search ends with ${counts.found} solution${counts.found === 1 ? "" : "s"}.`,
  }[kind];
}

/** @type {(wanted: number) => void} */
function show(wanted) {
  position = Math.max(0, Math.min(last, wanted));
  const move = moves[position];
  showBoard(move);
  showProgram(move, VIEWS[viewName()]);
  showSolutions(move);
  for (const [id, count] of Object.entries(move.counts)) byId(id).textContent = count.toLocaleString("en");
  showTree(move, position); // into the room that the other panels have left
  byId("sentence").innerHTML = sentence(move);
  byId("move-number").textContent = `${position} / ${last}`;
  slider.value = String(position);
  byId("back").ariaDisabled = String(position === 0);
  byId("forward").ariaDisabled = String(position === last);
  byId("next-solution").ariaDisabled = String(move.counts.found === solutionMoves.length);
}

/** @type {(isPlaying: boolean) => void} */
function setPlaying(isPlaying) {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = isPlaying ? "Pause" : "Play";
  byId("sentence").ariaLive = isPlaying ? "off" : "polite";
  if (!isPlaying) return;
  if (position === last) show(0);

  let due = 1;
  let before = performance.now();
  /** @type {() => void} */
  const tick = () => {
    // A tab that was hidden does not catch up.
    const now = performance.now();
    due += (Math.min(now - before, 100) / 1000) * Number(byId("speed").value);
    before = now;
    if (due >= 1) show(position + Math.floor(due));
    due %= 1;
    if (position === last) setPlaying(false);
    else frame = requestAnimationFrame(tick);
  };
  tick();
}

/** @type {(wanted: number) => void} */
function jumpTo(wanted) {
  setPlaying(false);
  show(wanted);
}

/** By the id of a button. @type {Record<string, () => void>} */
const ACTIONS = {
  back: () => jumpTo(position - 1),
  forward: () => jumpTo(position + 1),
  play: () => setPlaying(frame === null),
  "next-solution"() {
    const next = solutionMoves.find((index) => index > position);
    if (next !== undefined) jumpTo(next);
  },
};

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
thumbnails.forEach((button, index) => button.addEventListener("click", () => jumpTo(solutionMoves[index])));
byId("views").addEventListener("change", () => {
  showProgram(moves[position], VIEWS[viewName()]);
  showTree(moves[position], position);
});
slider.max = String(last);
slider.addEventListener("input", () => jumpTo(Number(slider.value)));
addEventListener("resize", () => show(position));
