# Exercise 8. These flags do not crash, but they find too few solutions. Fix them.
# Work on a copy: scripts/test.sh baekjoon_9663 mine/08_flags_again.py --case '0*' --fail-fast


def count(n: int) -> int:
    columns = [False] * n
    rightward = [False] * (2 * n - 1)
    leftward = [False] * (2 * n - 1)
    # lines[r][c] numbers the column and the two diagonals through a square.
    lines = [[(c, abs(c - r), c + r) for c in range(n)] for r in range(n)]

    def search(row: int) -> int:
        if row == n:
            return 1
        solutions = 0
        for column, right, left in lines[row]:
            if columns[column] or rightward[right] or leftward[left]:
                continue
            columns[column] = rightward[right] = leftward[left] = True
            solutions += search(row + 1)
            columns[column] = rightward[right] = leftward[left] = False
        return solutions

    return search(0)


print(count(int(input())))
