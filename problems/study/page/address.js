// Keeps the move and the view in the address, as #move=15&view=masks, and starts the page from it.

/** What is missing or makes no sense counts as the start. @type {(address: string) => void} */
function restore(address) {
  // A fragment that is typed at the end of the address follows the page's own, so the last one counts.
  // A browser may encode that second # as %23.
  const wanted = new URLSearchParams(new URL(address).hash.split(/#|%23/).at(-1));
  (switches.find((input) => input.value === wanted.get("view")) ?? switches[0]).checked = true;
  jumpTo(parseInt(wanted.get("move"), 10) || 0);
}

/** Replaces the address, so that Back leaves the page at once. @type {() => void} */
function remember() {
  const fragment = `#move=${position}&view=${viewName()}`;
  if (location.hash !== fragment) history.replaceState(null, "", fragment);
}

// Browsers refuse many changes of address in a row, so it is not written on every move:
// only when a key or a button is let go, and twice a second for a run of moves.
for (const type of ["keyup", "click", "change"]) addEventListener(type, remember);
setInterval(remember, 500);

addEventListener("hashchange", (event) => restore(event.newURL));
restore(location.href);
