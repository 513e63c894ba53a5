# Exercise 3. This stack crashes. Fix the cause, since a guard would give too many solutions.
# Work on a copy: scripts/test.sh baekjoon_9663 mine/03_too_many.py --case '0*' --fail-fast


def count(n: int) -> int:
    visited: list[tuple[int, int]] = []  # the queens on the path, as (row, column)

    def is_safe(row: int, column: int) -> bool:
        for r, c in visited:
            if c == column or abs(c - column) == row - r:
                return False
        return True

    def search(row: int) -> int:
        """Counts the ways to fill the rows from `row` on. Leaves `visited` as it found it."""
        if row == n:
            return 1
        solutions = 0
        for column in range(n):
            if is_safe(row, column):
                visited.append((row, column))
                solutions += search(row + 1)
            visited.pop()
        return solutions

    return search(0)


print(count(int(input())))
