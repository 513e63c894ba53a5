# Exercise 11. This mirror is too low for some N. Fix it.
# Work on a copy: scripts/test.sh baekjoon_9663 mine/11_mirror_again.py --case '0*' --fail-fast


def count(n: int) -> int:
    whole_row = (1 << n) - 1  # a 1 for each square of a row

    def search(columns: int, rightward: int, leftward: int) -> int:
        """Bit c is column c. The three masks hold the attacked squares of the row to fill next."""
        if columns == whole_row:
            return 1  # every column has its queen
        solutions = 0
        free = whole_row & ~(columns | rightward | leftward)
        while free:
            square = free & -free  # keeps only the lowest bit
            free ^= square
            right, left = (rightward | square) << 1, (leftward | square) >> 1
            solutions += search(columns | square, right, left)
        return solutions

    # Search half of the first row, and let the mirror give the other half.
    total = 0
    for column in range(n // 2):
        square = 1 << column
        total += 2 * search(square, square << 1, square >> 1)
    return total


print(count(int(input())))
