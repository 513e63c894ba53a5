# Step 3: the row of a queen is its place on the stack, so keep only board[row] = column.
# Judge it: scripts/test.sh 9663 problems/study/ladder/step3_board.py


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
            answer.append(board[:])  # a copy, since the search goes on changing `board`
            return
        for column in range(n):
            if is_valid(row, column):
                board[row] = column
                search(row + 1)

    search(0)
    return answer


print(len(all_boards(int(input()))))
