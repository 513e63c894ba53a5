# Exercise 9. Fill in the three gaps, to count the solutions with bitmasks (step 5).
# Work on a copy: scripts/test.sh baekjoon_9663 mine/09_bitmask.py --case '0*' --fail-fast

from typing import NoReturn


def todo(gap: str) -> NoReturn:
    """Marks a gap. Put your code in place of each call."""
    raise NotImplementedError(gap)


def count(n: int) -> int:
    whole_row = (1 << n) - 1  # a 1 for each square of a row

    def search(columns: int, rightward: int, leftward: int) -> int:
        """Bit c is column c. The three masks hold the attacked squares of the row to fill next."""
        if columns == whole_row:
            return 1  # every column has its queen
        solutions = 0
        free = todo("the squares of this row that no queen attacks")
        while free:
            square = todo("just one bit of free")
            free ^= square
            right, left = todo("the diagonal masks with this queen, one row down")
            solutions += search(columns | square, right, left)
        return solutions

    return search(0, 0, 0)


print(count(int(input())))
