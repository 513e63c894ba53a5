# Title:  Baekjoon 30242, N-Queen (Easy), in Python
# Link:   https://www.acmicpc.net/problem/30242
# Input:  N, from 1 to 20. Then N numbers: for each row from the top, the column of its given
#         queen, counted from 1, or 0 for none. No two given queens attack, and at least one row is
#         empty.
# Output: Add queens until the N x N board has N, and no two attack. Print the column of each row's
#         queen on one line, for any such board, or -1 if there is none.
# Limits: 0.5 s, 512 MB; Python gets 3.5 s
# Idea:   Place the given queens before the search, so that every row knows what they attack. Then
#         backtrack, but fail first: always fill the row with the fewest free squares.
# Cost:   O(N!) time at worst, O(N^2) memory.

import sys

# For each row that has no queen yet, a mask of the squares that none attacks. Bit c is column c.
Rows = dict[int, int]


def place(free: Rows, row: int, column: int) -> Rows:
    """The rows that a new queen leaves open, less what she attacks. A copy: nothing to undo."""
    square = 1 << column
    rest = {}
    for other, squares in free.items():
        if other != row:
            distance = abs(other - row)  # a diagonal moves one column for each row, upwards too
            rest[other] = squares & ~(square | square << distance | square >> distance)
    return rest


def fill(free: Rows, board: list[int]) -> bool:
    """Gives each open row a column in `board`, and says whether that could be done."""
    if not free:
        return True  # every row has its queen
    tightest = min(free, key=lambda row: bin(free[row]).count("1"))
    for column in range(len(board)):
        if free[tightest] & (1 << column):
            board[tightest] = column
            if fill(place(free, tightest, column), board):
                return True  # one solution will do, so every caller stops too
    return False


def complete(board: list[int]) -> bool:
    """The same, for a board that has the column of each given queen, and -1 in the other rows."""
    n = len(board)
    free = {row: (1 << n) - 1 for row in range(n)}
    for row, column in enumerate(board):
        if column >= 0:
            if not free[row] & (1 << column):
                return False  # another given queen attacks her
            free = place(free, row, column)
    return fill(free, board)


stdin = open(0, encoding="utf-8-sig", errors="replace")  # also takes a file from Notepad
words = (word for line in stdin for word in line.split())


def number(name: str, low: int, high: int) -> int:
    """The next word of the input. Anything but a number in that range ends the program."""
    word = next(words, "")
    if not (word.isdecimal() and len(word) <= 20 and low <= int(word) <= high):
        print(f"expected {name} from {low} to {high}, got {word[:20]!r}", file=sys.stderr)
        sys.exit(2)
    return int(word)


n = number("N", 1, 20)
board = [number("a column", 0, n) - 1 for _ in range(n)]  # the site counts columns from 1
print(" ".join(str(column + 1) for column in board) if complete(board) else -1)
