// The keys of the hint. They work wherever the focus is, but in the speed list. Enter presses a button.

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

/** A layout without Latin letters, such as the Korean, has S where QWERTY does. @type {(event: KeyboardEvent) => string} */
function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return code === "KeyS" ? "s" : key;
}

addEventListener("keydown", (event) => {
  const key = keyName(event);
  const isForList = event.target === byId("speed") && key !== "s";
  if (!KEYS[key] || isForList || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const isHeldSpace = key === " " && event.repeat;
  if (!isHeldSpace) KEYS[key]();
});

// Whoever picks a speed with the mouse is done with the list, and gets the page's keys back.
let isPointing = false;
byId("speed").addEventListener("pointerdown", () => (isPointing = true));
byId("speed").addEventListener("keydown", () => (isPointing = false));
byId("speed").addEventListener("change", () => isPointing && byId("play").focus());
