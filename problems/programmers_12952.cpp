// Title:  Programmers 12952, N-Queen, in C++
// Link:   https://school.programmers.co.kr/learn/courses/30/lessons/12952
// Input:  The argument n, from 1 to 12.
// Output: Return the number of ways to place n queens on an n x n board so that no two attack.
// Limits: 10 s
// Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
//         the next row that the queens above it attack.
// Cost:   O(n!) time at worst, O(n) memory.

using Mask = unsigned;

// Counts the ways to fill the rows that have no queen yet.
int count_below(Mask whole_row, Mask columns, Mask rightward, Mask leftward) {
    if (columns == whole_row) return 1;  // every column has its queen
    int solutions = 0;
    Mask free = whole_row & ~(columns | rightward | leftward);  // the rest is pruned
    while (free != 0) {
        const Mask square = free & -free;  // keeps only the lowest bit
        free ^= square;
        // One row down, a diagonal has moved one column. These are copies: nothing to undo.
        const Mask right = (rightward | square) << 1;
        const Mask left = (leftward | square) >> 1;
        solutions += count_below(whole_row, columns | square, right, left);
    }
    return solutions;
}

// The site calls this, and has a main of its own.
int solution(int n) {
    const Mask whole_row = (1u << n) - 1;
    return count_below(whole_row, 0, 0, 0);
}
