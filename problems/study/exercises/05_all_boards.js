// Exercise 5. This finds the right number of boards, but returns wrong ones. Fix it.
// Work on a copy of this file: scripts/test.sh leetcode_51 mine/05_all_boards.js

/** @type {(n: number) => string[][]} */
function solveNQueens(n) {
  /** The column of each row's queen. @type {number[]} */
  const board = Array(n).fill(0);
  /** @type {number[][]} */
  const answer = [];

  /** @type {(row: number, column: number) => boolean} */
  function isValid(row, column) {
    for (let above = 0; above < row; above++) {
      if (board[above] === column || Math.abs(board[above] - column) === row - above) {
        return false;
      }
    }
    return true;
  }

  /** @type {(row: number) => void} */
  function search(row) {
    if (row === n) {
      answer.push(board);
      return;
    }
    for (let column = 0; column < n; column++) {
      if (isValid(row, column)) {
        board[row] = column;
        search(row + 1);
      }
    }
  }

  search(0);
  return answer.map((queens) => queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)));
}
