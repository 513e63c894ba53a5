# Exercise 6. This marks attacked squares in a grid, and finds too many solutions. Fix it.
# Work on a copy: scripts/test.sh baekjoon_9663 mine/06_grid.py --case '0*' --fail-fast


def count(n: int) -> int:
    attacked = [[False] * n for _ in range(n)]

    def mark(row: int, column: int, is_attacked: bool) -> None:
        """Marks or unmarks the squares below (row, column) that a queen there attacks."""
        for r in range(row + 1, n):
            for c in range(n):
                if c == column or abs(c - column) == r - row:
                    attacked[r][c] = is_attacked

    def search(row: int) -> int:
        if row == n:
            return 1
        solutions = 0
        for column in range(n):
            if not attacked[row][column]:
                mark(row, column, True)
                solutions += search(row + 1)
                mark(row, column, False)
        return solutions

    return search(0)


print(count(int(input())))
