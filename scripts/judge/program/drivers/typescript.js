// Checks the types of submission.ts, and turns it into submission.js. Arguments: the site's flags.
// Without tsc, Node.js only strips the types, and stdout says that they are not checked.

const { spawnSync } = require("child_process");
const fs = require("fs");
const { builtinModules, stripTypeScriptTypes } = require("module");

process.chdir(__dirname);
const text = fs.readFileSync("submission.ts", "utf8");
const NOT_INSTALLED = 127;
/** What only the types of Node.js would declare. Its globals count too. */
const NAMES_OF_NODE = [...builtinModules, "require", "module", "exports", "__dirname", "NodeJS"];

/** @type {(status: number, message: string) => never} */
function fail(status, message) {
  console.error(message);
  process.exit(status);
}

/** Whether an error is just for the lack of Node.js's types. @type {(message: string) => boolean} */
function lacksNodesTypes(message) {
  const name = message.match(/^Cannot find (?:name|module|namespace) '(?:node:)?(.*?)'/)?.[1] ?? "";
  return name in globalThis || NAMES_OF_NODE.includes(name) || name === "judgesOwnDriver";
}

/** Says whether tsc is there. @type {() => boolean} */
function byTsc() {
  const compilerOptions = {
    module: "commonjs",
    target: "es2020",
    lib: ["esnext"],
    types: [],
    strict: false,
    esModuleInterop: true,
    inlineSourceMap: true,
    ...Object.fromEntries(process.argv.slice(2).map((flag) => [flag.slice("--".length), true])),
  };
  // With a project file of its own, tsc heeds none further up.
  fs.writeFileSync("tsconfig.json", JSON.stringify({ compilerOptions, files: ["submission.ts"] }));
  // Only a shell finds Windows' tsc.cmd.
  const { stdout } = spawnSync("tsc --pretty false", { encoding: "utf8", shell: true });
  const all = [...stdout.matchAll(/^submission\.ts\((\d+),\d+\): error TS\d+: (.*)/gm)];
  const errors = all.filter(([, , message]) => !lacksNodesTypes(message));
  if (errors.length > 0) {
    const lines = text.split("\n");
    const shown = errors.map(([, line, message]) => `submission.ts:${line}: error: ${message}\n ${lines[line - 1]}`);
    fail(1, `${shown.join("\n")}\nhint: line ${errors[0][1]}: an error from tsc is a compile error on the site too`);
  }
  return fs.existsSync("submission.js");
}

/** Says whether Node.js could do it. @type {(mode: "strip" | "transform") => boolean} */
function byNode(mode) {
  const options = { mode, sourceMap: mode === "transform", sourceUrl: fs.realpathSync("submission.ts") };
  try {
    fs.writeFileSync("submission.js", stripTypeScriptTypes(text, options));
    return true;
  } catch (error) {
    if (error.code === "ERR_INVALID_TYPESCRIPT_SYNTAX") fail(1, error.stack.split(/\n +at /)[0]);
    return false;
  }
}

if (!byTsc()) {
  // Node.js strips types from 22.13 on. An enum needs a transform, which Node.js 26 no longer has.
  if (!byNode("strip") && !byNode("transform")) fail(NOT_INSTALLED, "tsc");
  // An import stays, and makes it an ES module, which has no `require` unless it is given one.
  fs.appendFileSync("driver.js", "globalThis.require = require;");
  console.log("its types are not checked: install tsc");
}
