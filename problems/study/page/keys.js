// The keys of the hint. They work wherever the focus is, but Space, like Enter, presses a focused button.
// Up and down pick a speed.

/** @type {(input: HTMLInputElement) => void} */
function chooseView(input) {
  if (switches.includes(document.activeElement)) input.focus();
  input.click();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: ACTIONS.back,
  ArrowRight: ACTIONS.forward,
  " ": ACTIONS.play,
  s: ACTIONS["next-solution"],
  Home: () => jumpTo(0),
  End: () => jumpTo(last),
  ...Object.fromEntries(switches.map((input, index) => [index + 1, () => chooseView(input)])),
};

/** Goes to the solution that is so many columns and rows from the focused one, if it has been seen. @type {(across: number, down: number) => void} */
function browse(across, down) {
  const perRow = getComputedStyle(byId("solutions")).gridTemplateColumns.split(" ").length;
  const index = thumbnails.indexOf(document.activeElement) + across + down * perRow;
  if (isSeen(index)) jumpTo(solutionMoves[index]);
}

/** The keys while a solution has the focus, and there is another to pick. @type {Record<string, () => void>} */
const SOLUTION_KEYS = {
  ...KEYS,
  ArrowLeft: () => browse(-1, 0),
  ArrowRight: () => browse(1, 0),
  ArrowUp: () => browse(0, -1),
  ArrowDown: () => browse(0, 1),
};

// A click on a solution leaves the focus where it is, so the arrows go on stepping from that move.
byId("solutions").addEventListener("mousedown", (event) => event.preventDefault());

/** A layout without Latin letters, such as the Korean, has S where QWERTY does. @type {(event: KeyboardEvent) => string} */
function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return code === "KeyS" ? "s" : key;
}

addEventListener("keydown", (event) => {
  const key = keyName(event);
  if (key === " " && event.target instanceof HTMLButtonElement) return;
  const action = (thumbnails.includes(event.target) && isSeen(1) ? SOLUTION_KEYS : KEYS)[key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const isHeldSpace = key === " " && event.repeat;
  if (!isHeldSpace) action();
});
