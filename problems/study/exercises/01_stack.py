# Exercise 1. Fill in the two gaps, to count the solutions with a stack (step 2).
# Work on a copy: scripts/test.sh baekjoon_9663 mine/01_stack.py --case '0*' --fail-fast

from typing import NoReturn


def todo(gap: str) -> NoReturn:
    """Marks a gap. Put your code in place of each call."""
    raise NotImplementedError(gap)


def count(n: int) -> int:
    visited: list[tuple[int, int]] = []  # the queens on the path, as (row, column)

    def is_safe(row: int, column: int) -> bool:
        for r, c in visited:
            if todo("does the queen on (r, c) attack (row, column)?"):
                return False
        return True

    def search(row: int) -> int:
        """Counts the ways to fill the rows from `row` on. Leaves `visited` as it found it."""
        if row == n:
            return 1
        solutions = 0
        for column in range(n):
            if is_safe(row, column):
                todo("choose this square, explore the next row, and undo the choice")
        return solutions

    return search(0)


print(count(int(input())))
