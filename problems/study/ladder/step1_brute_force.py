# Step 1: put one queen in each row, in every way, and check a board only when it is full.
# Judge it: scripts/test.sh 9663 problems/study/ladder/step1_brute_force.py


def is_solution(board: list[int]) -> bool:
    for row in range(len(board)):
        for above in range(row):
            # On a diagonal, two squares are as many columns apart as rows.
            if board[above] == board[row] or abs(board[above] - board[row]) == row - above:
                return False
    return True


def count(n: int) -> int:
    board = [0] * n  # the column of each row's queen

    def search(row: int) -> int:
        if row == n:
            return 1 if is_solution(board) else 0
        solutions = 0
        for column in range(n):
            board[row] = column
            solutions += search(row + 1)
        return solutions

    return search(0)


print(count(int(input())))
