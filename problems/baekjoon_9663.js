// Title:  Baekjoon 9663, N-Queen, in JavaScript
// Link:   https://www.acmicpc.net/problem/9663
// Input:  N, from 1 to 14.
// Output: The number of ways to place N queens on an N x N board so that no two attack.
// Limits: 10 s, 128 MB; Node.js gets 32 s
// Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
//         the next row that the queens above it attack. The mirror image of a solution is a
//         solution, so search only half of the first row.
// Cost:   O(N!) time at worst, O(N) memory.

/**
 * Counts the ways to fill the rows that have no queen yet.
 * @type {(wholeRow: number, columns: number, rightward: number, leftward: number) => number}
 */
function countBelow(wholeRow, columns, rightward, leftward) {
  if (columns === wholeRow) return 1; // every column has its queen
  let solutions = 0;
  let free = wholeRow & ~(columns | rightward | leftward); // the rest is pruned
  while (free !== 0) {
    const square = free & -free; // keeps only the lowest bit
    free ^= square;
    // One row down, a diagonal has moved one column. These are copies: nothing to undo.
    const right = (rightward | square) << 1;
    const left = (leftward | square) >> 1;
    solutions += countBelow(wholeRow, columns | square, right, left);
  }
  return solutions;
}

/** @type {(n: number) => number} */
function count(n) {
  const wholeRow = (1 << n) - 1;
  let solutions = 0;
  for (let column = 0; column < n / 2; column++) {
    const square = 1 << column;
    // The middle column of an odd n is its own mirror image, so it counts once.
    const weight = column === n - 1 - column ? 1 : 2;
    solutions += weight * countBelow(wholeRow, square, square << 1, square >> 1);
  }
  return solutions;
}

const word = require("fs").readFileSync(0, "utf8").trim().split(/\s+/)[0];
const n = Number(word);
if (Number.isInteger(n) && n >= 1 && n <= 14) {
  console.log(count(n));
} else {
  console.error(`expected N from 1 to 14, got ${JSON.stringify(word.slice(0, 20))}`);
  process.exitCode = 2;
}
