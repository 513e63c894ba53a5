// The port of a user's own problem is a program, or just a function `solution(n)` that returns the
// output. So the function is called if the file has run to its end without touching stdin.

const fs = require("fs");
const { readFileSync } = fs;
let hasRead = false;

for (const name of ["readFileSync", "readFile", "readSync", "read", "openSync", "createReadStream"]) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    hasRead ||= file === 0 || file === null || /stdin$|\/fd\/0$/.test(file);
    return real(file, ...rest);
  };
}
const stdin = Object.getOwnPropertyDescriptor(process, "stdin").get;
Object.defineProperty(process, "stdin", {
  get() {
    hasRead = true;
    return stdin.call(process);
  },
});

/** The port's last line calls this. @type {(solution: false | ((n: number) => unknown)) => void} */
globalThis.judgesOwnDriver = (solution) =>
  process.once("beforeExit", () => {
    if (solution && !hasRead) {
      fs.writeFileSync("judges-answer", String(solution(parseFloat(readFileSync(0, "utf8")))));
    }
  });
