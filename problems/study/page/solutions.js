// A numbered thumbnail for each solution. One that has been seen stays, so they can be browsed.

const solutionMoves = upTo(moves.length).filter((index) => moves[index].kind === "solution");

const thumbnails = solutionMoves.map((index, before) => {
  const { queens } = moves[index].node;
  const dots = queens.map((column, row) => `M${column + 0.5} ${row + 0.5}h0`).join("");
  const button = byId("solutions").appendChild(document.createElement("button"));
  button.hidden = true;
  button.title = button.ariaLabel = `Solution ${before + 1}: [${queens.join(", ")}]`;
  button.innerHTML = `<svg viewBox="0 0 ${n} ${n}" style="--tile: ${200 / n}%"><path d="${dots}"/></svg>${before + 1}`;
  return button;
});

/** Whether there is a solution of this index, and its thumbnail shows. @type {(index: number) => boolean} */
const isSeen = (index) => thumbnails[index]?.hidden === false;

/** How many had been found when the thumbnails were last drawn. @type {number | null} */
let foundBefore = null;

/** @type {(found: number, isDone: boolean) => string} */
function solutionsNote(found, isDone) {
  if (isDone) return found > 0 ? `${found} in all, the last marked` : "none";
  if (isSeen(found)) return `${found || "none"} so far; dashed ones come later`;
  return found > 0 ? `${found} so far, the latest marked` : "none so far";
}

/** @type {(move: Move) => void} */
function showSolutions({ kind, counts: { found } }) {
  byId("solutions-note").textContent = solutionsNote(found, kind === "done");
  if (found === foundBefore) return;
  foundBefore = found;

  const [box, latest] = [byId("solutions"), thumbnails[Math.max(found - 1, 0)]];
  thumbnails.forEach((button, index) => {
    if (index < found) button.hidden = false;
    button.classList.toggle("ahead", index >= found);
    button.ariaCurrent = String(index === found - 1);
    button.tabIndex = button === latest ? 0 : -1; // together they are one Tab stop
  });
  if (!latest) return;
  reveal(box, latest);
  if (box.contains(document.activeElement)) latest.focus({ preventScroll: true });
}
