// Calls the submission as a judge does. It goes after the submission, in the same file.
// Arguments: the file for the last returned value, then n for each call.

;import("node:fs").then((fs) => {
  /** @type {(returned: unknown) => string} */
  const asText = (returned) =>
    returned instanceof String || ["bigint", "number"].includes(typeof returned)
      ? String(returned)
      : String(JSON.stringify(returned));
  const [answerFile, ...calls] = process.argv.slice(2);
  for (const call of calls) fs.writeFileSync(answerFile, asText(CALL(parseInt(call))));
});
