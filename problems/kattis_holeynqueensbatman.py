# Title:  Kattis, Holey N-Queens (Batman), in Python
# Link:   https://open.kattis.com/problems/holeynqueensbatman
# Input:  Up to 1000 boards, with N from 3 to 12. Each is a line `N M`, then M different holes,
#         each a line `row column`, counted from 0. `0 0` in place of `N M` ends the input.
# Output: For each board, a line with the number of ways to place N queens on it so that none is in
#         a hole and no two attack. A hole does not stop an attack.
# Limits: 7 s, 1024 MB
# Idea:   Holes only strike solutions off the open board's list. Make that list once for each N,
#         and filter it for each board. A set of squares is one integer, in which bit
#         row * N + column is a square, so one `&` compares a solution with all the holes.
# Cost:   One search for each N, then at most 14,200 comparisons for each board. This program also
#         takes N = 1 and 2.

import sys
from functools import lru_cache


@lru_cache(maxsize=None)  # a second call with the same n returns the stored list
def open_solutions(n: int) -> list[int]:
    """The queens' squares in each solution of the board without holes."""
    whole_row = (1 << n) - 1
    solutions: list[int] = []

    def search(row: int, queens: int, columns: int, rightward: int, leftward: int) -> None:
        """Bit c is column c. The three masks hold the squares of `row` that `queens` attack."""
        if row == n:
            solutions.append(queens)
            return
        free = whole_row & ~(columns | rightward | leftward)
        while free:
            square = free & -free  # keeps only the lowest bit
            free ^= square
            right, left = (rightward | square) << 1, (leftward | square) >> 1
            search(row + 1, queens | (square << (row * n)), columns | square, right, left)

    search(0, 0, 0, 0, 0)
    return solutions


def count(n: int, holes: list[tuple[int, int]]) -> int:
    forbidden = 0
    for row, column in holes:
        forbidden |= 1 << (row * n + column)
    return sum(1 for queens in open_solutions(n) if not queens & forbidden)


stdin = open(0, encoding="utf-8-sig", errors="replace")  # also takes a file from Notepad
words = (word for line in stdin for word in line.split())


def number(name: str, low: int, high: int) -> int:
    """The next word of the input. Anything but a number in that range ends the program."""
    word = next(words, "")
    if not (word.isdecimal() and len(word) <= 20 and low <= int(word) <= high):
        print(f"expected {name} from {low} to {high}, got {word[:20]!r}", file=sys.stderr)
        sys.exit(2)
    return int(word)


while n := number("N", 0, 12):
    m = number("M", 0, n * n)
    holes = [(number("a row", 0, n - 1), number("a column", 0, n - 1)) for _ in range(m)]
    print(count(n, holes))
