// Step 3, one column for each row: the solution to exercise 5.

/** @type {(n: number) => string[][]} */
function solveNQueens(n) {
  /** The column of each row's queen. @type {number[]} */
  const board = Array(n).fill(0);
  /** @type {number[][]} */
  const answer = [];

  /** @type {(row: number) => void} */
  function search(row) {
    if (row === n) {
      answer.push([...board]);
      return;
    }
    for (let column = 0; column < n; column++) {
      if (board.slice(0, row).every((c, r) => c !== column && Math.abs(c - column) !== row - r)) {
        board[row] = column;
        search(row + 1);
      }
    }
  }

  search(0);
  return answer.map((queens) => queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)));
}
