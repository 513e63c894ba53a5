// Title:  Programmers 12952, N-Queen, in Java
// Link:   https://school.programmers.co.kr/learn/courses/30/lessons/12952
// Input:  The argument n, from 1 to 12.
// Output: Return the number of ways to place n queens on an n x n board so that no two attack.
// Limits: 10 s
// Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
//         the next row that the queens above it attack.
// Cost:   O(n!) time at worst, O(n) memory.

class Solution {
    public int solution(int n) {
        int wholeRow = (1 << n) - 1;
        return countBelow(wholeRow, 0, 0, 0);
    }

    /** Counts the ways to fill the rows that have no queen yet. */
    private static int countBelow(int wholeRow, int columns, int rightward, int leftward) {
        if (columns == wholeRow) {
            return 1; // every column has its queen
        }
        int solutions = 0;
        int free = wholeRow & ~(columns | rightward | leftward); // the rest is pruned
        while (free != 0) {
            int square = free & -free; // keeps only the lowest bit
            free ^= square;
            // One row down, a diagonal has moved one column. These are copies: nothing to undo.
            int right = (rightward | square) << 1;
            int left = (leftward | square) >>> 1;
            solutions += countBelow(wholeRow, columns | square, right, left);
        }
        return solutions;
    }
}
