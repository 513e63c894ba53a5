// The keys of the hint. They work wherever the focus is. Enter presses a button, and up and down pick a speed.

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
  if (!KEYS[key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const isHeldSpace = key === " " && event.repeat;
  if (!isHeldSpace) KEYS[key]();
});
