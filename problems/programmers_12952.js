// Title:  Programmers 12952, N-Queen, in JavaScript
// Link:   https://school.programmers.co.kr/learn/courses/30/lessons/12952
// Input:  The argument n, from 1 to 12.
// Output: Return the number of ways to place n queens on an n x n board so that no two attack.
// Limits: 10 s
// Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
//         the next row that the queens above it attack.
// Cost:   O(n!) time at worst, O(n) memory.

/**
 * @param {number} n The side of the board.
 * @returns {number} The number of solutions.
 */
function solution(n) {
  const wholeRow = (1 << n) - 1;

  /**
   * Counts the ways to fill the rows that have no queen yet.
   * @param {number} columns Squares attacked from straight above.
   * @param {number} rightward Squares attacked along a diagonal that runs down to the right.
   * @param {number} leftward Squares attacked along a diagonal that runs down to the left.
   * @returns {number}
   */
  function countBelow(columns, rightward, leftward) {
    if (columns === wholeRow) return 1; // every column has its queen
    let solutions = 0;
    let free = wholeRow & ~(columns | rightward | leftward); // the promising squares
    while (free !== 0) {
      const square = free & -free; // keeps only the lowest bit
      free ^= square;
      // One row down, each diagonal has moved one column. The arguments are copies,
      // so backtracking has nothing to undo.
      const right = (rightward | square) << 1;
      const left = (leftward | square) >> 1;
      solutions += countBelow(columns | square, right, left);
    }
    return solutions;
  }

  return countBelow(0, 0, 0);
}
