# Exercise 7. These flags (step 4) crash, and Python hides a second bad index. Fix them.
# Work on a copy: scripts/test.sh baekjoon_9663 mine/07_flags_crash.py --case '0*' --fail-fast


def count(n: int) -> int:
    columns = [False] * n
    rightward = [False] * n
    leftward = [False] * n
    # lines[r][c] numbers the column and the two diagonals through a square.
    lines = [[(c, c - r, c + r) for c in range(n)] for r in range(n)]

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
