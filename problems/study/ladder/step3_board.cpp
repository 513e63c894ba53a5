// Step 3: the row of a queen is its place on the stack, so keep only board[row] = column.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step3_board.cpp

#include <cstdlib>
#include <iostream>
#include <vector>

using Board = std::vector<int>;  // the column of each row's queen

// Without the `&`, every call would copy the whole board.
bool is_valid(const Board& board, int row, int column) {
    for (int above = 0; above < row; above++) {
        if (board[above] == column || std::abs(board[above] - column) == row - above) {
            return false;
        }
    }
    return true;
}

void search(int n, int row, Board& board, std::vector<Board>& answer) {
    if (row == n) {
        answer.push_back(board);  // stores a copy, so the search may go on changing `board`
        return;
    }
    for (int column = 0; column < n; column++) {
        if (is_valid(board, row, column)) {
            board[row] = column;
            search(n, row + 1, board, answer);
        }
    }
}

std::vector<Board> all_boards(int n) {
    Board board(n);
    std::vector<Board> answer;
    search(n, 0, board, answer);
    return answer;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << all_boards(n).size() << '\n';
}
