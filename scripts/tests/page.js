// Checks `study page` in a browser: node scripts/tests/page.js PATH_OF_STUDY
// With REDRAW=1, it also takes the guide's screenshot again.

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

function page(n) {
  const file = path.join(scratch, `${n}.html`);
  fs.writeFileSync(file, execFileSync(process.argv[2], ["page", String(n)]));
  return pathToFileURL(file).href;
}

async function check(tab) {
  const texts = (selector) =>
    tab.inPage((selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent), selector);
  const text = async (selector) => (await texts(selector)).join(" ").trim();
  const count = async (selector) => (await texts(selector)).length;
  const position = async () => parseInt(await text("#move-number"));

  for (let n = 1; n <= 8; n++) {
    await tab.open(page(n), 1280, 800);
    await tab.press("End");
    const tried = n * (NODES[n] - SOLUTIONS[n]);
    const counts = (await texts("#counts dd")).map((number) => Number(number.replace(",", "")));
    assert.deepEqual(counts, [tried, tried - NODES[n] + 1, NODES[n], SOLUTIONS[n]]);
    assert.equal(await count("#solutions button:not([hidden])"), SOLUTIONS[n]);
    if (n <= 4) assert.deepEqual([await count("#tree .node"), await count("#tree .cross")], [NODES[n], counts[1]]);
  }

  // The first dead end for N = 4: queens in columns 0 and 2, and then all of row 2 is pruned.
  await tab.open(page(4), 1280, 800);
  await tab.press(...Array(8).fill("ArrowRight"));
  assert.match(await text("#sentence"), /Row 2, column 1 is pruned \(가지치기\).* diagonal of the queen in row 1/);
  assert.deepEqual([await count("#board .queen"), await count("#board .stripe"), await count("#board circle.blame")], [2, 7, 1]);
  assert.equal(await text("#memory span"), "(0, 0) (1, 2)");
  await tab.press("3");
  assert.equal((await texts("#memory span")).join(""), "1010" + "0001100" + "1001000");
  await tab.click("#views label:last-child");
  assert.equal((await texts("#memory span")).join(""), "1010" + "0011" + "0100" + "0000");
  await tab.press("1", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.match(await text("#sentence"), /backtrack \(백트래킹\)/);
  assert.deepEqual([await text("#code [aria-current]"), await text("#memory .gone")], ["visited.pop()", "(1, 2)"]);
  await tab.press("2");
  assert.equal(await text("#memory .strip:last-child span"), "0 2 0 0");
  await tab.click("#forward");
  assert.match(await text("#sentence"), /Row 1, column 3 is promising \(유망\)/);
  await tab.click("#back");
  assert.equal(await position(), 11);
  await tab.click("#next-solution");
  assert.match(await text("#sentence"), /\[1, 3, 0, 2\] is solution 1/);
  await tab.press("s");
  assert.match(await text("#sentence"), /\[2, 0, 3, 1\] is solution 2/);
  await tab.click("#solutions button");
  assert.equal(await count("#solutions button:not([hidden])"), 1);

  await tab.open(page(8), 1280, 800);
  await tab.click("#position", 0.01, 0.5);
  assert.ok(Math.abs(Number(await text("#found")) - 46) <= 3);
  await tab.press("Home", " ");
  await tab.until(async () => (await position()) >= 2);
  await tab.click("#play");
  assert.equal(await text("#play"), "Play");
  await tab.press("End", ...Array(50).fill("ArrowLeft"));
  await tab.inPage(() => (document.getElementById("speed").value = "1000"));
  await tab.click("#play");
  await tab.until(async () => (await text("#play")) === "Play");
  assert.match(await text("#sentence"), /ends with 92 solutions/);

  const backgrounds = new Set();
  for (const scheme of ["light", "dark"]) {
    await tab.open(page(8), 380, 800, scheme);
    for (const view of "1234") {
      await tab.press("s", view);
      const spills = () => [...document.querySelectorAll("html, section")].some((box) => box.scrollWidth > box.clientWidth);
      assert.equal(await tab.inPage(spills), false);
    }
    backgrounds.add(await tab.inPage(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.equal(backgrounds.size, 2);

  const happened = (wanted) => tab.events.filter(({ method }) => method === wanted).map(({ params }) => params);
  assert.deepEqual(happened("Runtime.exceptionThrown"), []);
  const asked = happened("Network.requestWillBeSent").map(({ request }) => request.url);
  assert.deepEqual(asked.filter((url) => !/^file:.*\d\.html$/.test(url)), []);

  if (process.env.REDRAW) {
    await tab.open(page(4), 1160, 790);
    await tab.press("s", ...Array(13).fill("ArrowRight"));
    fs.writeFileSync(path.join(__dirname, "../../problems/study/figures/page.png"), await tab.screenshot());
  }
}

async function main() {
  setTimeout(() => assert.fail("the browser does not answer"), 180_000).unref();
  const tab = await openBrowser(path.join(scratch, "profile"));
  try {
    await check(tab);
    console.log("The page replays the search.");
  } finally {
    await tab.close();
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

// A browser that dies leaves nothing to wait for, which must not look like a pass.
process.exitCode = 1;
main().then(() => (process.exitCode = 0));
