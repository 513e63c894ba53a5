// Step 2, a stack: the solution to exercise 4.

/** @type {(n: number) => number} */
function solution(n) {
  /** The queens on the path, as [row, column]. @type {number[][]} */
  const visited = [];

  /** @type {(row: number) => number} */
  function search(row) {
    if (row === n) return 1;
    let solutions = 0;
    for (let column = 0; column < n; column++) {
      if (visited.every(([r, c]) => c !== column && Math.abs(c - column) !== row - r)) {
        visited.push([row, column]);
        solutions += search(row + 1);
        visited.pop();
      }
    }
    return solutions;
  }

  return search(0);
}
