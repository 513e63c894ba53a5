// Step 4: remember which lines are taken, so that a check is three look-ups and not a scan.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step4_flags.js

/** @type {(n: number) => number} */
function count(n) {
  /** @type {boolean[]} */
  const columns = Array(n).fill(false);
  /** @type {boolean[]} */
  const rightward = Array(2 * n - 1).fill(false);
  /** @type {boolean[]} */
  const leftward = Array(2 * n - 1).fill(false);

  /** @type {(row: number) => number} */
  function search(row) {
    if (row === n) return 1;
    let solutions = 0;
    for (let column = 0; column < n; column++) {
      // Adding n - 1 keeps the index from going negative. JavaScript would report no error:
      // it would store the flag as a named property, which is much slower.
      const right = n - 1 + column - row;
      const left = column + row;
      if (columns[column] || rightward[right] || leftward[left]) continue;
      columns[column] = rightward[right] = leftward[left] = true;
      solutions += search(row + 1);
      columns[column] = rightward[right] = leftward[left] = false;
    }
    return solutions;
  }

  return search(0);
}

const input = require("fs").readFileSync(0, "utf8"); // file 0 is stdin
console.log(count(Number(input)));
