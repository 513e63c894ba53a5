// Exercise 4. This worked until its loop was tidied up. Fix it.
// Work on a copy of this file: scripts/test.sh programmers_12952 mine/04_renamed.js

/** @type {(n: number) => number} */
function solution(n) {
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
    for (let column = 0; column < n; column++) {
      if (isSafe(row, column)) {
        visited.push({ row, column: i });
        solutions += search(row + 1);
        visited.pop(); // one pop for each push, right after the call
      }
    }
    return solutions;
  }

  return search(0);
}
