# Title:  Baekjoon 9663, N-Queen, in Python
# Link:   https://www.acmicpc.net/problem/9663
# Input:  N, from 1 to 14.
# Output: The number of ways to place N queens on an N x N board so that no two attack.
# Limits: 10 s, 128 MB; Python gets 32 s
# Idea:   Backtrack row by row. Bit c of a mask is column c, and three masks hold the squares of
#         the next row that the queens above it attack. The mirror image of a solution is a
#         solution, so search only half of the first row.
# Cost:   O(N!) time at worst, O(N) memory.

import sys


def count_below(whole_row: int, columns: int, rightward: int, leftward: int) -> int:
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
        solutions += count_below(whole_row, columns | square, right, left)
    return solutions


def count(n: int) -> int:
    whole_row = (1 << n) - 1
    solutions = 0
    for column in range((n + 1) // 2):
        square = 1 << column
        # The middle column of an odd n is its own mirror image, so it counts once.
        weight = 1 if column == n - 1 - column else 2
        solutions += weight * count_below(whole_row, square, square << 1, square >> 1)
    return solutions


stdin = open(0, encoding="utf-8-sig", errors="replace")  # also takes a file from Notepad
words = stdin.readline().split() or stdin.read().split()  # N may follow blank lines
word = words[0] if words else ""
if word.isdecimal() and len(word) <= 20 and 1 <= int(word) <= 14:
    print(count(int(word)))
else:
    print(f"expected N from 1 to 14, got {word[:20]!r}", file=sys.stderr)
    sys.exit(2)
