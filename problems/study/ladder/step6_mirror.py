# Step 6: the mirror image of a solution is a solution, so search half of the first row.
# Judge it: scripts/test.sh 9663 problems/study/ladder/step6_mirror.py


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

    total = 0
    for column in range((n + 1) // 2):
        square = 1 << column
        # The middle column of an odd n is its own mirror image, so it counts once.
        weight = 1 if column == n - 1 - column else 2
        total += weight * search(square, square << 1, square >> 1)
    return total


print(count(int(input())))
