# Title:  CSES 1624, Chessboard and Queens, in Python
# Link:   https://cses.fi/problemset/task/1624
# Input:  An 8 x 8 board. It is 8 rows of 8 characters: `.` is free, `*` is reserved.
# Output: The number of ways to place 8 queens on free squares so that no two attack. A reserved
#         square does not stop an attack.
# Limits: 1 s, 512 MB, 128000 bytes of source
# Idea:   Backtrack row by row over bitmasks, in which bit c is column c. Each row has a mask of
#         its own, with no bit for a reserved square.
# Cost:   2,057 nodes at most.

import sys


def count(allowed: list[int]) -> int:
    """Counts the solutions in which each row's queen is on a square of that row's mask."""

    def search(row: int, columns: int, rightward: int, leftward: int) -> int:
        """The three masks hold the squares of `row` that the queens above it attack."""
        if row == len(allowed):
            return 1
        solutions = 0
        free = allowed[row] & ~(columns | rightward | leftward)
        while free:
            square = free & -free  # keeps only the lowest bit
            free ^= square
            # One row down, a diagonal has moved one column. These are copies: nothing to undo.
            right, left = (rightward | square) << 1, (leftward | square) >> 1
            solutions += search(row + 1, columns | square, right, left)
        return solutions

    return search(0, 0, 0, 0)


stdin = open(0, encoding="utf-8-sig", errors="replace")  # also takes a file from Notepad
words = (word for line in stdin for word in line.split())


def read_row() -> int:
    """The mask of the next row's free squares. Anything but a row ends the program."""
    text = next(words, "")
    if len(text) != 8 or set(text) - set(".*"):
        print(f"expected a row of 8 characters, each . or *, got {text[:20]!r}", file=sys.stderr)
        sys.exit(2)
    return sum(1 << column for column, mark in enumerate(text) if mark == ".")


print(count([read_row() for _ in range(8)]))
