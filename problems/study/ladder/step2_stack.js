// Step 2: check each queen as it is placed, and go deeper only if it is safe.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step2_stack.js

/** @type {(n: number) => number} */
function count(n) {
  /** The queens on the path. @type {{ row: number, column: number }[]} */
  const visited = [];

  /** @type {(row: number, column: number) => boolean} */
  function isSafe(row, column) {
    for (const queen of visited) {
      if (queen.column === column || Math.abs(queen.column - column) === row - queen.row) {
        return false;
      }
    }
    return true;
  }

  /**
   * Counts the ways to fill the rows from `row` on. Leaves `visited` as it found it.
   * @type {(row: number) => number}
   */
  function search(row) {
    if (row === n) return 1;
    let solutions = 0;
    // Without `let`, all the calls would share one global `column`.
    for (let column = 0; column < n; column++) {
      if (isSafe(row, column)) {
        visited.push({ row, column });
        solutions += search(row + 1);
        visited.pop(); // one pop for each push, right after the call
      }
    }
    return solutions;
  }

  return search(0);
}

const input = require("fs").readFileSync(0, "utf8"); // file 0 is stdin
console.log(count(Number(input)));
