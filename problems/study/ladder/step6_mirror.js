// Step 6: the mirror image of a solution is a solution, so search half of the first row.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step6_mirror.js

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

  let total = 0;
  // `/` does not round down: for n = 5 the bound is 2.5, which takes in the middle column.
  for (let column = 0; column < n / 2; column++) {
    const square = 1 << column;
    // The middle column of an odd n is its own mirror image, so it counts once.
    const weight = column === n - 1 - column ? 1 : 2;
    total += weight * search(square, square << 1, square >> 1);
  }
  return total;
}

const input = require("fs").readFileSync(0, "utf8"); // file 0 is stdin
console.log(count(Number(input)));
