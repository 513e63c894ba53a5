# Title:  Programmers 12952, N-Queen, in Python
# Link:   https://school.programmers.co.kr/learn/courses/30/lessons/12952
# Input:  The argument n, from 1 to 12.
# Output: Return the number of ways to place n queens on an n x n board so that no two attack.
# Limits: 10 s
# Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
#         the next row that the queens above it attack.
# Cost:   O(n!) time at worst, O(n) memory.


def solution(n: int) -> int:
    whole_row = (1 << n) - 1

    def count_below(columns: int, rightward: int, leftward: int) -> int:
        """Counts the ways to fill the rows that have no queen yet."""
        if columns == whole_row:
            return 1  # every column has its queen
        solutions = 0
        free = whole_row & ~(columns | rightward | leftward)  # the rest is pruned
        while free:
            square = free & -free  # keeps only the lowest bit
            free ^= square
            # One row down, a diagonal has moved one column. These are copies: nothing to undo.
            right, left = (rightward | square) << 1, (leftward | square) >> 1
            solutions += count_below(columns | square, right, left)
        return solutions

    return count_below(0, 0, 0)
