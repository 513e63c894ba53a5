# One solution for any N from 4 up, by formula: Baekjoon 21133 and 3344. See construction.md.
# Judge it: scripts/test.sh 3344 problems/study/construction.py


def staircases(n: int) -> tuple[list[int], list[int]]:
    """The columns of the queens in the upper half of the board, and in the lower half."""
    return list(range(1, n, 2)), list(range(0, n, 2))


def solution(n: int) -> list[int]:
    """The column of each row's queen. There is no solution for n = 2 or 3."""
    odd, even = staircases(n)
    # Just for these sizes, the two staircases share diagonals and must be fixed.
    if n % 6 == 2:
        even = [2, 0] + even[3:] + [4]
    elif n % 6 == 3:
        odd = odd[1:] + [1]
        even = even[2:] + [0, 2]
    return odd + even


def is_solution(board: list[int]) -> bool:
    """Checks in O(n) that the n queens use all n columns, and n diagonals of each kind."""
    n = len(board)
    rightward = {column - row for row, column in enumerate(board)}
    leftward = {column + row for row, column in enumerate(board)}
    return set(board) == set(range(n)) and len(rightward) == len(leftward) == n


def main() -> None:
    board = solution(int(input()))
    assert is_solution(board)
    # The site counts columns from 1. One print is much faster than one for each row.
    print("\n".join(str(column + 1) for column in board))


if __name__ == "__main__":
    main()
