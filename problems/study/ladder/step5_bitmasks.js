// Step 5: keep each list of flags in the bits of one integer, and check a whole row at once.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step5_bitmasks.js

/** @type {(n: number) => number} */
function count(n) {
  // &, |, ~ and << cut a number to 32 bits with a sign, so these masks serve up to n = 30.
  const wholeRow = (1 << n) - 1; // a 1 for each square of a row

  /**
   * Bit c is column c. The three masks hold the attacked squares of the row to fill next.
   * @type {(columns: number, rightward: number, leftward: number) => number}
   */
  function search(columns, rightward, leftward) {
    if (columns === wholeRow) return 1; // every column has its queen
    let solutions = 0;
    let free = wholeRow & ~(columns | rightward | leftward);
    while (free !== 0) {
      const square = free & -free; // keeps only the lowest bit
      free ^= square;
      const right = (rightward | square) << 1;
      const left = (leftward | square) >> 1;
      solutions += search(columns | square, right, left);
    }
    return solutions;
  }

  return search(0, 0, 0);
}

const input = require("fs").readFileSync(0, "utf8"); // file 0 is stdin
console.log(count(Number(input)));
