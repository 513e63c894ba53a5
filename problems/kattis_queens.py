# Title:  Kattis, Verify This, Your Majesty, in Python
# Link:   https://open.kattis.com/problems/queens
# Input:  N, from 1 to 5000. Then N queens on an N x N board, in any order, each a line `x y`: its
#         column and its row, counted from 0.
# Output: `CORRECT` if no two queens share a row, a column or a diagonal, or else `INCORRECT`.
# Limits: 5 s, 1024 MB (not confirmed on the site)
# Idea:   Compare no pairs. Number the lines, and put those of each kind that hold a queen into a
#         set. Two queens on one line, or on one square, make a set too small.
# Cost:   O(N) time and memory.

import sys


def is_solution(queens: list[tuple[int, int]]) -> bool:
    """Whether each queen, given as (column, row), has all four of her lines to herself."""
    rows = {row for _, row in queens}
    columns = {column for column, _ in queens}
    rightward = {column - row for column, row in queens}  # the same all along such a diagonal
    leftward = {column + row for column, row in queens}
    return len(rows) == len(columns) == len(rightward) == len(leftward) == len(queens)


stdin = open(0, encoding="utf-8-sig", errors="replace")  # also takes a file from Notepad
words = (word for line in stdin for word in line.split())


def number(name: str, low: int, high: int) -> int:
    """The next word of the input. Anything but a number in that range ends the program."""
    word = next(words, "")
    if not (word.isdecimal() and len(word) <= 20 and low <= int(word) <= high):
        print(f"expected {name} from {low} to {high}, got {word[:20]!r}", file=sys.stderr)
        sys.exit(2)
    return int(word)


n = number("N", 1, 5000)
queens = [(number("x", 0, n - 1), number("y", 0, n - 1)) for _ in range(n)]
print("CORRECT" if is_solution(queens) else "INCORRECT")
