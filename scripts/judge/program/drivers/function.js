// Calls the submission as its site does, once for each argument, and keeps what the last returns.
// It is a module of its own, so its names cannot clash with the submission's.

const { writeFileSync } = require("fs");
const calls = process.argv.slice(2).map((call) => parseInt(call));

/** @type {(returned: unknown) => string} */
const asText = (returned) =>
  String(["bigint", "number"].includes(typeof returned) ? returned : JSON.stringify(returned));

/** The submission's last line calls this. @type {(find: () => (n: number) => unknown) => void} */
globalThis.judgesOwnDriver = (find) => {
  for (const n of calls) writeFileSync("judges-answer", asText(find()(n)));
};
