// Checks `study page` in a browser: node scripts/tests/page.js PATH_OF_STUDY [WORD]
// A word picks the checks that have it in their name.
// With REDRAW=1, it also takes the guide's screenshot again, which needs a Korean font.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { openBrowser } = require("./browser.js");

// By n: the solutions, from https://oeis.org/A000170, and the nodes of a naive search.
const SOLUTIONS = [1, 1, 0, 0, 2, 10, 4, 40, 92];
const NODES = [1, 2, 3, 6, 17, 54, 153, 552, 2057];

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "nqueens-"));

let tab;
let opened = 0;

/** Opens the page for `n`. The query makes each address new, so that the page loads afresh. */
async function open(n, fragment = "", width = 1280, height = 800, scheme = "light") {
  const file = path.join(scratch, `${n}.html`);
  if (!fs.existsSync(file)) fs.writeFileSync(file, execFileSync(process.argv[2], ["page", String(n)]));
  await tab.open(`${pathToFileURL(file).href}?${++opened}${fragment}`, width, height, scheme);
}

const texts = (selector) =>
  tab.inPage((selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent), selector);
const text = async (selector) => (await texts(selector)).join(" ").trim();
const count = async (selector) => (await texts(selector)).length;
const position = async () => parseInt(await text("#move-number"));
const focused = () => tab.inPage(() => document.activeElement.id || document.activeElement.value || document.activeElement.textContent);
const speed = () => tab.inPage(() => document.getElementById("speed").value);
const style = (selector, name) => tab.inPage((selector, name) => getComputedStyle(document.querySelector(selector))[name], selector, name);
const upTo = (length) => [...Array(length).keys()];

const CELLS = "#memory td:not(.plain)";

/** The moves of a naive search, each with the queens after it and the `board` that nothing clears. */
function naiveMoves(n) {
  const [moves, queens, board] = [[], [], Array(n).fill(0)];
  const note = (kind, row, column) => moves.push({ kind, row, column, queens: [...queens], board: [...board] });
  function search(row) {
    if (row === n) return note("solution", row);
    for (const column of upTo(n)) {
      if (queens.some((c, r) => c === column || Math.abs(c - column) === row - r)) {
        note("prune", row, column);
        continue;
      }
      queens.push((board[row] = column));
      note("place", row, column);
      note("enter", row + 1);
      search(row + 1);
      queens.pop();
      note("backtrack", row, column);
    }
  }
  note("start", 0);
  search(0);
  note("done", 0);
  return moves;
}

/** In the page: steps through every move, and reads the board and each view as a person would. */
function readEveryMove() {
  // Layout and the address would take most of the time, and have checks of their own.
  document.body.hidden = true;
  history.replaceState = () => {};

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const squares = (selector) =>
    all(selector).map((shape) => shape.parentNode.getAttribute("transform").match(/-?\d+/g).map((x) => x / 40).reverse());
  function read(input) {
    input.click();
    const strips = (selector) =>
      all("#memory tr:not(.heading)").map((strip) => all("td:not(.plain)", strip)).map(selector);
    return {
      cells: strips((cells) => cells.map((cell) => cell.textContent).join("")),
      set: all("#memory .set").map((cell) => cell.textContent),
      ringed: strips((cells) => cells.flatMap((cell, i) => (cell.matches(".now") ? [i] : []))),
      headings: all("#memory .heading td").map((cell) => cell.textContent).filter(Boolean),
      note: document.getElementById("memory-note").textContent,
      lit: all("#code li").findIndex((line) => line.ariaCurrent),
    };
  }
  return Array.from({ length: Number(document.getElementById("position").max) + 1 }, () => {
    const board = { queens: squares("#board .queen:not(.gone)"), stripes: squares("#board .stripe"), arrow: squares("#board .arrow") };
    const views = all("#views input").map(read);
    document.getElementById("forward").click();
    return { ...board, views };
  });
}

/** Holds what `readEveryMove` saw against the naive search's move. */
function checkMove(n, { kind, row, column, queens, board }, seen) {
  const [stack, array, flags, masks] = seen.views;
  const bits = (length, isSet) => upTo(length).map((i) => Number(isSet(i))).join("");
  /** The squares of row `r` that the queens above attack along `slope`. */
  const attacks = (r, slope) => bits(n, (c) => queens.some((q, above) => above < r && q + slope * (r - above) === c));
  const striped = (r, c) => seen.stripes.some((square) => square[0] === r && square[1] === c);

  assert.deepEqual(seen.queens, queens.map((c, r) => [r, c]));
  assert.deepEqual(seen.arrow, row < n && kind !== "done" ? [[row, -1]] : []);
  for (const r of upTo(n)) {
    const attacked = [0, 1, -1].map((slope) => attacks(r, slope));
    assert.equal(bits(n, (c) => striped(r, c)), bits(n, (c) => r >= row && attacked.some((mask) => mask[c] === "1")));
  }
  const lit = { start: 0, solution: 2, done: 3, prune: 4, place: 5, enter: 6, backtrack: 7 }[kind];
  assert.deepEqual(seen.views.map((view) => view.lit), [lit, lit, lit, lit]);

  assert.deepEqual(stack.set, seen.queens.map(([r, c]) => `(${r}, ${c})`));
  assert.deepEqual([array.cells, array.set], [[board.join("")], seen.queens.map(([, c]) => String(c))]);

  const linesOf = (r, c) => [c, n - 1 + c - r, c + r];
  const isTaken = (line, i) => seen.queens.some(([r, c]) => linesOf(r, c)[line] === i);
  assert.deepEqual(flags.cells, [n, 2 * n - 1, 2 * n - 1].map((length, line) => bits(length, (i) => isTaken(line, i))));
  assert.deepEqual(flags.headings, upTo(2 * n - 1).map(String));
  if (column !== undefined) {
    const lines = linesOf(row, column);
    const names = ["columns", "rightward", "leftward"].map((name, line) => `${name}[${lines[line]}]`);
    assert.deepEqual(flags.ringed, lines.map((i) => [i]));
    assert.deepEqual(flags.note.match(/\w+\[\d+\]/g), names.filter((_, line) => kind !== "prune" || isTaken(line, lines[line])));
  }

  // A placement shows the masks of two rows. `free` is what the board leaves without stripes.
  const rows = kind === "place" ? [row, row + 1] : [row];
  const masksOf = (r) => (r < n ? [attacks(r, 0), attacks(r, 1), attacks(r, -1), bits(n, (c) => !striped(r, c))] : [attacks(r, 0)]);
  assert.deepEqual(masks.cells, masksOf(row).map((_, i) => rows.map((r) => masksOf(r)[i] ?? "").join("")));
  const titles = masks.headings.filter((title) => title.includes("row")).map((title) => title.replace("copies, ", ""));
  assert.deepEqual(titles, rows.map((r) => (r < n ? `row ${r}` : "no row left")));
  if (kind === "place" && row + 1 < n) {
    const rings = [column, column + 1, column - 1, -1].map((bit) => (bit >= 0 && bit < n ? [column, n + bit] : [column]));
    assert.deepEqual(masks.ringed, rings);
  }
}

/** In the page: which of these are not wholly on the screen, or are covered, or are cut off by their box. */
function outOfView(selector) {
  const shows = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const elements = [...document.querySelectorAll(selector)];
  return elements.length > 0 ? elements.filter((element) => !shows(element)).map((element) => element.outerHTML.slice(0, 80)) : [selector];
}

/** In the page: goes to a move, and lists what is wrong with the layout in any view. */
function layoutFaults(move, outOfView) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const blame = (fault, selector, isWrong) => all(selector).filter(isWrong).map((it) => `${it.id || it.tagName} ${fault}`);
  const controls = "#views label, footer :is(button, select, input)";
  Object.assign(document.getElementById("position"), { value: move }).dispatchEvent(new Event("input"));
  return all("#views input").flatMap((input) => {
    input.click();
    return [
      ...["#board", "#code [aria-current]", "#memory table", "#memory-note", "#sentence", controls].flatMap(outOfView),
      ...blame("spills sideways", "html, section, #code, #memory, #memory td:not(.plain)", (box) => box.scrollWidth > box.clientWidth),
      ...blame("spills downwards", "section, #memory", (box) => box.scrollHeight > box.clientHeight),
      ...blame("is too low for a finger", controls, (control) => control.offsetHeight < 44),
      ...blame("wraps", ".stack td", (cell, _, [first]) => cell.offsetTop !== first.offsetTop),
      ...blame("is cut off", "#tree", (tree) => tree.getBBox().y + tree.getBBox().height > tree.clientHeight),
      ...blame("is tiny", "#board .frame", (frame) => frame.getBoundingClientRect().height < 120),
    ];
  });
}

/** In the page: makes all text a third larger, and nothing else, as a browser's text size setting does. */
function enlargeText() {
  /** @type {(rule: CSSRule | CSSStyleSheet) => void} */
  function enlarge({ cssRules = [], style = {} }) {
    for (const name of ["fontSize", "lineHeight"]) {
      style[name] &&= style[name].replace(/[\d.]+(px|vw|cqw)/g, "calc(4 / 3 * $&)");
    }
    [...cssRules].forEach(enlarge);
  }
  enlarge(document.styleSheets[0]);
}

/** In the page: goes to a move, and lists what is too small for its contents in any view. @type {(move: number) => string[]} */
function crampedBoxes(move) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const blame = (fault, selector, isWrong) => all(selector).filter(isWrong).map((it) => `${it.id || it.tagName} ${fault}`);
  Object.assign(document.getElementById("position"), { value: move }).dispatchEvent(new Event("input"));
  return all("#views input").flatMap((input) => {
    input.click();
    return [
      ...blame("spills sideways", "html, section, #counts, #code, #memory tr:not(.heading) > :not(.plain)", (box) => box.scrollWidth > box.clientWidth),
      ...blame("spills downwards", "main, #stage, section, #memory, .note", (box) => box.scrollHeight > box.clientHeight + 1),
      ...blame("is lower than its line", "#code", (code) => code.clientHeight < code.querySelector("[aria-current]").offsetHeight),
      ...blame("is cut off", "#tree", (tree) => tree.getBBox().y + tree.getBBox().height > tree.clientHeight),
      ...blame("is tiny", "#board .frame", (frame) => frame.getBoundingClientRect().height < 100),
    ];
  });
}

/** The contrast of two `rgb(...)` colours, from 1 to 21, by WCAG's formula. @type {(...colours: string[]) => number} */
function contrast(...colours) {
  const lights = colours.map((colour) => {
    const [r, g, b] = colour.match(/\d+/g).map((c) => (c <= 10 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(...lights) / Math.min(...lights);
}

const CHECKS = {
  async "the totals are those of a naive search"() {
    for (let n = 1; n <= 8; n++) {
      await open(n);
      await tab.press("End");
      const tried = n * (NODES[n] - SOLUTIONS[n]);
      const counts = (await texts("#counts dd")).map((number) => Number(number.replace(",", "")));
      assert.deepEqual(counts, [tried, tried - NODES[n] + 1, NODES[n], SOLUTIONS[n]]);
      assert.equal(await count("#solutions button:not([hidden])"), SOLUTIONS[n]);
      assert.equal(await text("h1"), n === 1 ? "1 queen, move by move" : `${n} queens, move by move`);
      if (n <= 4) assert.deepEqual([await count("#tree .node"), await count("#tree .cross")], [NODES[n], counts[1]]);
      const offCentre = await tab.inPage(() => {
        const [frame, board] = ["#board .frame", "#board"].map((selector) => document.querySelector(selector).getBoundingClientRect());
        return Math.hypot(frame.left + frame.right - board.left - board.right, frame.top + frame.bottom - board.top - board.bottom) / 2 / board.height;
      });
      assert.ok(offCentre < 0.1, `the board of ${n} is off centre`);
    }
  },

  async "the board and each view agree on every move"() {
    for (let n = 1; n <= 6; n++) {
      await open(n);
      const [moves, seen] = [naiveMoves(n), await tab.inPage(readEveryMove)];
      assert.equal(seen.length, moves.length);
      moves.forEach((move, index) => {
        try {
          checkMove(n, move, seen[index]);
        } catch (cause) {
          throw new Error(`N = ${n}, move ${index}`, { cause });
        }
      });
    }
  },

  async "the first dead end is told in words"() {
    // For N = 4: queens in columns 0 and 2, and then all of row 2 is pruned.
    await open(4);
    await tab.press(...Array(8).fill("ArrowRight"));
    assert.match(await text("#sentence"), /Row 2, column 1 is pruned \(가지치기\).* diagonal of the queen in row 1/);
    assert.deepEqual([await count("#board .queen"), await count("#board .stripe"), await count("#board circle.blame")], [2, 7, 1]);
    assert.equal(await text(CELLS), "(0, 0) (1, 2)");
    await tab.press("3");
    assert.equal((await texts(CELLS)).join(""), "1010" + "0001100" + "1001000");
    await tab.click("#views label:last-child");
    assert.equal((await texts(CELLS)).join(""), "1010" + "0011" + "0100" + "0000");
    await tab.press("1", "ArrowRight", "ArrowRight", "ArrowRight");
    assert.match(await text("#sentence"), /backtrack \(백트래킹\)/);
    assert.deepEqual([await text("#code [aria-current]"), await text("#memory .gone")], ["visited.pop()", "(1, 2)"]);
    await tab.press("2");
    assert.equal(await text(CELLS), "0 2 0 0");
    await tab.click("#forward");
    assert.match(await text("#sentence"), /Row 1, column 3 is promising \(유망\)/);
    await tab.click("#back");
    assert.equal(await position(), 11);
    await tab.click("#next-solution");
    assert.match(await text("#sentence"), /\[1, 3, 0, 2\] is solution 1/);
    await tab.press("s");
    assert.match(await text("#sentence"), /\[2, 0, 3, 1\] is solution 2/);
  },

  async "it seeks, plays and stops at the end"() {
    await open(8);
    await tab.click("#position", 0.01, 0.5);
    assert.ok(Math.abs(Number(await text("#found")) - 46) <= 3);
    await tab.press("Home", " ");
    await tab.until(async () => (await position()) >= 2);
    await tab.click("#play");
    assert.equal(await text("#play"), "Play");

    await open(8, "#move=19500");
    await tab.click("#play");
    await tab.click('#next-solution[aria-disabled="true"]');
    await tab.press("s");
    assert.equal(await text("#play"), "Pause");
    await tab.inPage(() => (document.getElementById("speed").value = "1000"));
    await tab.until(async () => (await text("#play")) === "Play");
    assert.match(await text("#sentence"), /ends with 92 solutions/);
    await tab.until(() => tab.inPage(() => location.hash === "#move=19925&view=stack"));
  },

  async "the solutions can be browsed"() {
    const current = '#solutions [aria-current="true"]';
    await open(8, "", 1366, 650);
    await tab.press("s", "s");
    assert.deepEqual(await texts("#solutions button:not([hidden])"), ["1", "2"]);
    await tab.press("End");
    assert.deepEqual([await text(current), await tab.inPage(outOfView, current)], ["92", []]);
    assert.ok((await count("#solutions *")) <= 3 * 92, "a thumbnail has shapes for its squares");
    for (const number of [5, 70]) {
      await tab.click(`#solutions button:nth-child(${number})`);
      assert.match(await text("#sentence"), new RegExp(`is solution ${number}\\.`));
      assert.deepEqual([await text(current), await count("#solutions .ahead")], [String(number), 92 - number]);
      assert.deepEqual(await texts("#solutions button:not([hidden])"), upTo(92).map((i) => String(i + 1)));
    }
    const clicked = await position();
    await tab.press("ArrowLeft");
    assert.deepEqual([await position(), await text(current)], [clicked - 1, "69"]);
  },

  async "the solutions are one Tab stop, with the arrows inside it"() {
    /** Presses the keys, and wants that solution on the board, with its thumbnail focused and in view. */
    async function reach(number, ...keys) {
      await tab.press(...keys);
      assert.deepEqual([await focused(), await tab.inPage(outOfView, ":focus")], [String(number), []], keys.join());
      assert.match(await text("#sentence"), new RegExp(`is solution ${number}\\.`));
    }
    await open(8);
    await tab.press("End", "Tab", "Tab");
    assert.equal(await focused(), "92");
    await reach(91, "ArrowLeft");
    await reach(92, "ArrowRight", "ArrowRight", "ArrowDown");
    await tab.press("Home");
    assert.deepEqual([await focused(), await tab.inPage(outOfView, ":focus"), await count("#solutions .ahead")], ["1", [], 92]);
    await reach(2, "ArrowRight", "ArrowUp");
    await tab.press("Tab");
    assert.equal(await focused(), "back");

    for (const width of [1280, 380]) {
      await open(8, "#move=99999", width);
      const perRow = await tab.inPage(() => [...document.querySelectorAll("#solutions button")].findIndex((it, _, [first]) => it.offsetTop > first.offsetTop));
      await reach(92 - 2 * perRow, "Tab", "Tab", "ArrowUp", "ArrowUp");
      await reach(92 - perRow, "ArrowDown");
    }

    // The arrows do not give away a solution that the search has yet to find.
    await open(8);
    await reach(2, "s", "s", "Tab", "Tab", "ArrowRight", "ArrowDown");
  },

  async "the arrows step while there is only one solution to pick"() {
    await open(4);
    await tab.press("s", "Tab", "Tab");
    for (const [key, move] of [["ArrowRight", 40], ["ArrowLeft", 39], ["ArrowLeft", 38], ["ArrowLeft", 37]]) {
      await tab.press(key);
      assert.deepEqual([await focused(), await position()], ["1", move]);
    }
    await tab.press("s", "s", "ArrowLeft");
    assert.deepEqual([await focused(), await position()], ["1", 39]);

    await open(1);
    await tab.press("End", "Tab", "Tab", "ArrowLeft");
    assert.deepEqual([await focused(), await text("#move-number")], ["1", "4 / 5"]);
  },

  async "what matters is in view together, on each screen"() {
    const moves = naiveMoves(8);
    const lastOf = (kind, row) => moves.findLastIndex((move) => move.kind === kind && move.row === row);
    const longestNote = moves.findIndex(({ kind, row, column }) => kind === "place" && row > 0 && row < 7 && column === 7);
    const moments = [0, longestNote, lastOf("prune", 7), lastOf("place", 7), lastOf("solution", 8), lastOf("backtrack", 7)];
    const backgrounds = new Set();
    for (const [index, size] of [[1366, 650], [1536, 730], [1000, 560], [768, 1024], [740, 360], [380, 660], [320, 568]].entries()) {
      await open(8, "", ...size, index % 2 ? "dark" : "light");
      backgrounds.add(await tab.inPage(() => getComputedStyle(document.body).backgroundColor));
      for (const move of moments) {
        const faults = await tab.inPage(layoutFaults, move, outOfView);
        assert.deepEqual(faults, [], `${size.join(" x ")}, move ${move}: ${faults}`);
      }
      await tab.inPage(() => scrollTo(0, document.body.scrollHeight));
      assert.deepEqual(await tab.inPage(outOfView, "#keys"), []);
    }
    assert.equal(backgrounds.size, 2);
  },

  async "the panels grow with larger text"() {
    // Each N at a placement, where the masks and their note take the most room, and at the end.
    for (const [n, placement] of [[4, 15], [8, 14]]) {
      for (const size of [[380, 660], [320, 568], [740, 360], [768, 1024], [1000, 560], [1366, 650]]) {
        await open(n, "", ...size);
        await tab.inPage(enlargeText);
        assert.equal(await style(".note", "fontSize"), "16px");
        for (const move of [placement, 99999]) {
          const faults = await tab.inPage(crampedBoxes, move);
          assert.deepEqual(faults, [], `N = ${n}, ${size.join(" x ")}, move ${move}: ${faults}`);
        }
      }
    }
  },

  async "the footer leaves the board in view on a low screen"() {
    for (const size of [[320, 200], [320, 320], [568, 260], [640, 200], [800, 280]]) {
      await open(4, "#move=15&view=masks", ...size);
      assert.deepEqual(await tab.inPage(outOfView, "#board"), [], size.join(" x "));
      await tab.click("#forward");
      assert.equal(await position(), 16);
    }
    // A phone on its side has room for both.
    await open(4, "", 800, 280);
    assert.deepEqual(await tab.inPage(outOfView, "#board, footer button"), []);
  },

  async "the address keeps the move and the view"() {
    const state = () =>
      tab.inPage(() => [
        parseInt(document.getElementById("move-number").textContent),
        Number(document.getElementById("position").value),
        document.querySelector("#views :checked").value,
        document.querySelector("#code li:nth-child(6)").textContent.trim(),
      ]);
    const masksAt = (move) => [move, move, "masks", "add its bit to copies, and shift"];
    const stackAt = (move) => [move, move, "stack", "visited.push((row, column))"];
    await open(4);
    const visits = await tab.inPage(() => history.length);
    await tab.press("s", "4");
    assert.deepEqual(await tab.inPage(() => [location.hash, history.length]), ["#move=39&view=masks", visits]);
    await open(5);
    await tab.back();
    assert.deepEqual(await state(), masksAt(39));
    await tab.click("#forward");
    await tab.reload();
    assert.deepEqual(await state(), masksAt(40));

    await tab.inPage(() => (location.hash = "#move=7&view=stack"));
    await tab.until(async () => (await position()) === 7);
    assert.deepEqual(await state(), stackAt(7));
    await tab.inPage(() => history.back());
    await tab.until(async () => (await position()) === 40);
    assert.deepEqual(await state(), masksAt(40));

    const links = { "#view=masks&move=15": masksAt(15), "#move=999": stackAt(95), "#move=-3": stackAt(0), "#move=2.5": stackAt(2), "#move=%&view=constructor": stackAt(0) };
    for (const [fragment, wanted] of Object.entries(links)) {
      await open(4, fragment);
      assert.deepEqual(await state(), wanted);
    }
  },

  async "a fragment at the end of the address overrides the page's own"() {
    const shown = async () => [await position(), await text("#views :checked + span")];
    for (const added of ["#move=15&view=masks", "%23move=15&view=masks"]) {
      await open(4, `#move=39&view=flags${added}`);
      assert.deepEqual(await shown(), [15, "masks"], added);

      await tab.press("s", "3");
      await tab.inPage((added) => (location.href += added), added);
      await tab.until(() => tab.inPage(() => location.hash === "#move=15&view=masks"));
      assert.deepEqual(await shown(), [15, "masks"], added);
    }
  },

  async "the keys do what the hint says"() {
    await open(8, "#move=2000");
    for (const control of ["h1", "#solutions button", "#views label", "#position"]) {
      await tab.click(control);
      await tab.press(" ");
      assert.equal(await text("#play"), "Pause", `Space after ${control}`);
      await tab.press(" ");
      assert.equal(await text("#play"), "Play");
    }
    for (const autoRepeat of [false, true, true, true]) {
      await tab.key("keyDown", " ", { autoRepeat });
      assert.equal(await text("#play"), "Pause");
    }
    await tab.key("keyUp", " ");
    assert.equal(await text("#play"), "Pause");

    await open(8);
    await tab.click("#forward");
    await tab.press("Enter");
    assert.equal(await position(), 2);
    // Korean, an input method, Caps Lock, and Dvorak's S. Then Dvorak's O, and Alt+S, which do nothing.
    const presses = [["ㄴ", "KeyS"], ["Process", "KeyS"], ["S", "KeyS"], ["s", "Semicolon"], ["o", "KeyS"], ["s", "KeyS", 1]];
    for (const [index, [key, code, modifiers]] of presses.entries()) {
      await tab.key("keyDown", key, { code, modifiers });
      assert.equal(await text("#found"), String(Math.min(index + 1, 4)), key);
    }

    await tab.press("3");
    assert.equal(await focused(), "forward");
    await tab.click("#views label");
    for (const [key, view] of [["4", "masks"], ["2", "board"], ["1", "stack"], ["3", "flags"]]) {
      await tab.press(key);
      assert.equal(await focused(), view);
    }
  },

  async "Space presses the button that has the focus"() {
    // Solution 1 is at move 39, and solution 2 at move 60.
    for (const [tabs, button, move] of [[2, "1", 39], [3, "back", 44], [5, "forward", 46], [6, "next-solution", 60]]) {
      await open(4, "#move=45");
      await tab.press(...Array(tabs).fill("Tab"), " ");
      assert.deepEqual([await focused(), await text("#play"), await position()], [button, "Play", move]);
    }
    await open(8);
    await tab.click("#play");
    for (const label of ["Play", "Pause"]) {
      await tab.press(" ");
      assert.equal(await text("#play"), label);
    }
  },

  async "the closed list of speeds keeps only up and down"() {
    const state = async () => [await speed(), await position()];
    const listIs = (isOpen) => tab.until(async () => (await count("#speed:open")) === Number(isOpen));
    await open(8, "#move=100");
    await tab.click("#speed");
    await listIs(true);
    await tab.press("ArrowDown", "Enter");
    await listIs(false);
    assert.deepEqual(await state(), ["8", 100]);
    await tab.press("ArrowRight", "ArrowRight", "ArrowLeft");
    assert.deepEqual(await state(), ["8", 101]);
    await tab.press("ArrowDown", "ArrowRight");
    assert.deepEqual(await state(), ["60", 102]);
    await tab.press("ArrowUp", "Home", "2");
    assert.deepEqual([...(await state()), await text("#views :checked + span")], ["8", 0, "board[row]"]);
    await tab.press(" ");
    assert.deepEqual([await text("#play"), await count("#speed:open")], ["Pause", 0]);
  },

  async "only an unfinished search says so far"() {
    const notes = { 3: ["none", "none so far"], 4: ["2 in all, the last marked", "2 so far, the latest marked"] };
    for (const [n, [finished, unfinished]] of Object.entries(notes)) {
      await open(n);
      await tab.press("End");
      assert.equal(await text("#solutions-note"), finished);
      assert.equal(await count('[aria-label*="so far"]'), 0);
      await tab.press("ArrowLeft");
      assert.equal(await text("#solutions-note"), unfinished);
    }
  },

  async "the note says what the dashed solutions are"() {
    const shown = async () => [await text("#solutions-note"), await count("#solutions .ahead:not([hidden])")];
    await open(4, "#move=15", 1000, 560);
    assert.deepEqual(await shown(), ["none so far", 0]);
    await tab.press("End");
    await tab.inPage(() => Object.assign(document.getElementById("position"), { value: 15 }).dispatchEvent(new Event("input")));
    assert.deepEqual(await shown(), ["none so far; dashed ones come later", 2]);
    await tab.inPage(() => scrollTo(0, document.body.scrollHeight));
    assert.deepEqual(await tab.inPage(outOfView, "#solutions button"), [], "the longer note cuts them off");
    await tab.press("s");
    assert.deepEqual(await shown(), ["1 so far; dashed ones come later", 1]);
    await tab.press("s");
    assert.deepEqual(await shown(), ["2 so far, the latest marked", 0]);
  },

  async "the tree's lines stand out, and its note explains the hollow circles"() {
    for (const scheme of ["light", "dark"]) {
      await open(8, "#move=3000", 1280, 800, scheme);
      for (const line of [".edge:not(.on-path)", ".untried"]) {
        const [ink, panel] = [await style(line, "stroke"), await style("#tree-panel", "backgroundColor")];
        assert.ok(contrast(ink, panel) >= 3, `${line} in ${scheme}: ${ink} on ${panel}`);
      }
    }
    // A folded tree has one kind of hollow circle, and a whole tree has another.
    const hollow = async () => [await count("#tree .untried"), await count("#tree circle:not(.on-path, .untried)")];
    assert.deepEqual(await hollow(), [6 + 3 + 1 + 7 + 5, 0]);
    assert.match(await text("#tree-note"), /hollow one is a square not tried yet/);
    await open(4, "#move=52");
    assert.deepEqual(await hollow(), [0, 8]);
    assert.match(await text("#tree-note"), /hollow if taken back/);
  },

  async "the markers show with forced colours"() {
    for (const scheme of ["forced light", "forced dark"]) {
      await open(4, "#move=52&view=masks", 1280, 800, scheme);
      const panel = await style("section", "backgroundColor");
      for (const marker of ["#views :checked + span", "#code [aria-current]", "#memory .now", '#solutions [aria-current="true"]']) {
        const [fill, ink] = [await style(marker, "backgroundColor"), await style(marker, "color")];
        assert.ok(contrast(fill, panel) >= 3 && contrast(fill, ink) >= 4.5, `${marker} in ${scheme}: ${ink} on ${fill} on ${panel}`);
      }
    }
  },

  async "the focus is never behind the footer"() {
    for (const size of [[380, 660], [740, 360], [1000, 560], [320, 200]]) {
      await open(6, "#move=9999", ...size);
      for (let stops = 0; (await focused()) !== "position"; stops++) {
        assert.ok(stops < 20, "Tab never reaches the slider");
        await tab.press("Tab");
        assert.deepEqual(await tab.inPage(outOfView, ":focus"), [], size.join(" x "));
      }
    }
  },
};

async function main() {
  setTimeout(() => assert.fail("the browser does not answer"), 600_000).unref();
  tab = await openBrowser(path.join(scratch, "profile"));
  try {
    const checks = Object.entries(CHECKS).filter(([name]) => name.includes(process.argv[3] ?? ""));
    assert.ok(checks.length > 0, "no check has that word in its name");
    for (const [name, check] of checks) {
      await check();
      console.log(`ok: ${name}`);
    }

    const happened = (wanted) => tab.events.filter(({ method }) => method === wanted).map(({ params }) => params);
    assert.deepEqual(happened("Runtime.exceptionThrown"), []);
    const asked = happened("Network.requestWillBeSent").map(({ request }) => request.url);
    assert.deepEqual(asked.filter((url) => !/^file:.*\d\.html\?\d+$/.test(url)), []);

    if (process.env.REDRAW) {
      await open(4, "#move=52", 1160, 700);
      fs.writeFileSync(path.join(__dirname, "../../problems/study/figures/page.png"), await tab.screenshot());
    }
  } finally {
    await tab.close();
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

// A browser that dies leaves nothing to wait for, which must not look like a pass.
process.exitCode = 1;
main().then(() => (process.exitCode = 0));
