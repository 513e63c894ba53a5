# Exercise 12. This keeps the queens in a grid, and finds too few solutions. Fix it.
# Work on a copy: scripts/test.sh baekjoon_9663 mine/12_shared_rows.py --case '0*' --fail-fast


def count(n: int) -> int:
    has_queen = [[False] * n] * n

    def is_safe(row: int, column: int) -> bool:
        for above in range(row):
            distance = row - above
            for c in (column - distance, column, column + distance):
                if 0 <= c < n and has_queen[above][c]:
                    return False
        return True

    def search(row: int) -> int:
        if row == n:
            return 1
        solutions = 0
        for column in range(n):
            if is_safe(row, column):
                has_queen[row][column] = True
                solutions += search(row + 1)
                has_queen[row][column] = False
        return solutions

    return search(0)


print(count(int(input())))
