# Exercise 5. This finds the right number of boards, but returns wrong ones. Fix it.
# Work on a copy: scripts/test.sh leetcode_51 mine/05_all_boards.py


def all_boards(n: int) -> list[list[int]]:
    board = [0] * n  # the column of each row's queen
    answer: list[list[int]] = []

    def is_valid(row: int, column: int) -> bool:
        for above in range(row):
            if board[above] == column or abs(board[above] - column) == row - above:
                return False
        return True

    def search(row: int) -> None:
        if row == n:
            answer.append(board)
            return
        for column in range(n):
            if is_valid(row, column):
                board[row] = column
                search(row + 1)

    search(0)
    return answer


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [["." * c + "Q" + "." * (n - 1 - c) for c in board] for board in all_boards(n)]
