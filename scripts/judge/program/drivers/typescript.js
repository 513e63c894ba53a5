// Turns the TypeScript file that its argument names into JavaScript beside it. Types are not checked.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

const source = process.argv[2];
const target = source.replace(/ts$/, "js");

/** @type {(status: number, message: string) => never} */
function fail(status, message) {
  console.error(message);
  process.exit(status);
}

/** Node.js can do it from 22.13 on, and keeps every line at its number. @type {() => void} */
function byNode() {
  let text = fs.readFileSync(source, "utf8");
  // With an import or an export it runs as an ES module, which tsc's output would not.
  if (/^(import|export)\b/m.test(text) && text.includes("require(")) {
    text = `globalThis.require = process.getBuiltinModule; ${text}`;
  }
  try {
    fs.writeFileSync(target, stripTypeScriptTypes(text));
  } catch {
    // An enum needs more than stripping. A syntax error fails again.
    const options = { mode: "transform", sourceMap: true, sourceUrl: source };
    fs.writeFileSync(target, stripTypeScriptTypes(text, options));
  }
}

/** @type {() => void} */
function byTsc() {
  const flags = "--target es2020 --module commonjs --esModuleInterop --inlineSourceMap --skipLibCheck --pretty false";
  const tsc = spawnSync("tsc", [...flags.split(" "), source], { cwd: __dirname, encoding: "utf8" });
  if (tsc.error) fail(127, "tsc, or Node.js 22.13 or later,");
  // Errors from TS1000 to TS1999 are those of syntax.
  const errors = tsc.stdout.split("\n").filter((line) => /error TS1\d{3}:/.test(line));
  if (errors.length > 0 || !fs.existsSync(target)) fail(1, errors.join("\n") || tsc.stdout);
}

if (!stripTypeScriptTypes) {
  byTsc();
} else {
  process.removeAllListeners("warning");
  try {
    byNode();
  } catch (error) {
    fail(1, String(error.stack).split(/\n +at /)[0]);
  }
}
