// Turns submission.ts into submission.js, line for line. Types are not checked.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");
const path = require("node:path");

const source = path.join(__dirname, "submission.ts");
const target = path.join(__dirname, "submission.js");
const NOT_INSTALLED = 127;

/** @type {(status: number, message: string) => never} */
function fail(status, message) {
  console.error(message);
  process.exit(status);
}

/** Says whether Node.js could do it. @type {(mode: "strip" | "transform") => boolean} */
function byNode(mode) {
  const options = { mode, sourceMap: mode === "transform", sourceUrl: source };
  try {
    fs.writeFileSync(target, stripTypeScriptTypes(fs.readFileSync(source, "utf8"), options));
    return true;
  } catch (error) {
    if (error.code === "ERR_INVALID_TYPESCRIPT_SYNTAX") fail(1, error.stack.split(/\n +at /)[0]);
    return false;
  }
}

/** With a project file of its own, tsc heeds none further up. @type {() => void} */
function byTsc() {
  const compilerOptions = { target: "es2020", module: "commonjs", esModuleInterop: true, inlineSourceMap: true, types: [] };
  const project = JSON.stringify({ compilerOptions, files: ["submission.ts"] });
  fs.writeFileSync(path.join(__dirname, "tsconfig.json"), project);
  // Only a shell finds Windows' tsc.cmd.
  const tsc = spawnSync("tsc --pretty false", { cwd: __dirname, encoding: "utf8", shell: true });
  // Errors from TS1000 to TS1999 are those of syntax.
  const errors = tsc.stdout.split("\n").filter((line) => /error TS1\d{3}:/.test(line));
  if (errors.length > 0) fail(1, errors.join("\n"));
  if (fs.existsSync(target)) return;
  if (tsc.stdout) fail(1, tsc.stdout);
  fail(NOT_INSTALLED, stripTypeScriptTypes ? "tsc, which an enum needs," : "tsc, or Node.js 22.13 or later,");
}

// Node.js strips types from 22.13 on. An enum needs a transform, which Node.js 26 no longer has.
if (!byNode("strip") && !byNode("transform")) byTsc();
