# Step 5: keep each list of flags in the bits of one integer, and check a whole row at once.
# Judge it: scripts/test.sh 9663 problems/study/ladder/step5_bitmasks.py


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

    return search(0, 0, 0)


print(count(int(input())))
