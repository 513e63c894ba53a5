# Title:  LeetCode 51, N-Queens, in Python
# Link:   https://leetcode.com/problems/n-queens/
# Input:  The argument n, from 1 to 9.
# Output: Return every way to place n queens on an n x n board so that no two attack, in any order.
#         Each is n strings, one for each row: `Q` is a queen, `.` is empty.
# Limits: 2 s (assumed: the site states none)
# Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
#         the next row that the queens above it attack. Draw each row as its queen is placed.
# Cost:   O(n!) time at worst, O(n^2) memory for each solution.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        whole_row = (1 << n) - 1
        boards: list[list[str]] = []  # no global, since the site makes all its calls in one process

        def search(rows: list[str], columns: int, rightward: int, leftward: int) -> None:
            """Adds to `boards` every solution that starts with `rows`."""
            if len(rows) == n:
                boards.append(rows)
                return
            free = whole_row & ~(columns | rightward | leftward)  # the rest is pruned
            while free:
                square = free & -free  # keeps only the lowest bit
                free ^= square
                column = square.bit_length() - 1
                row = "." * column + "Q" + "." * (n - 1 - column)
                right, left = (rightward | square) << 1, (leftward | square) >> 1
                # `+` makes a new list: nothing to undo, and a stored board never changes.
                search(rows + [row], columns | square, right, left)

        search([], 0, 0, 0)
        return boards
