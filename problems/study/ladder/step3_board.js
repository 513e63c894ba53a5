// Step 3: the row of a queen is its place on the stack, so keep only board[row] = column.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step3_board.js

/** @type {(n: number) => number[][]} */
function allBoards(n) {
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
      answer.push([...board]); // a copy, since the search goes on changing `board`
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
  return answer;
}

const input = require("fs").readFileSync(0, "utf8"); // file 0 is stdin
// Array("8") would be ["8"], and not eight entries, so the text must become a number.
console.log(allBoards(Number(input)).length);
