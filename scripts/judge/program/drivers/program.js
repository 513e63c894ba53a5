// The sites run Linux, and many programs read /dev/stdin there, but input.txt anywhere else.

if (process.platform !== "linux") {
  const fs = require("fs");
  const { readFileSync } = fs;
  // Windows has no /dev/stdin.
  fs.readFileSync = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
  Object.defineProperty(process, "platform", { value: "linux" });
}
