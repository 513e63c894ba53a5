# Step 4: remember which lines are taken, so that a check is three look-ups and not a scan.
# Judge it: scripts/test.sh 9663 problems/study/ladder/step4_flags.py


def count(n: int) -> int:
    columns = [False] * n
    rightward = [False] * (2 * n - 1)
    leftward = [False] * (2 * n - 1)
    # lines[r][c] numbers the column and the two diagonals through a square.
    lines = [[(c, n - 1 + c - r, c + r) for c in range(n)] for r in range(n)]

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
