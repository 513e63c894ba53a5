// Step 3: the row of a queen is its place on the stack, so keep only board[row] = column.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step3_board.java

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// Baekjoon runs the class named Main, which must be in no package.
// To compile this file yourself with javac, save it as Main.java.
public class Main {
    static boolean isValid(int[] board, int row, int column) {
        for (int above = 0; above < row; above++) {
            if (board[above] == column || Math.abs(board[above] - column) == row - above) {
                return false;
            }
        }
        return true;
    }

    static void search(int row, int[] board, List<int[]> answer) {
        if (row == board.length) {
            answer.add(board.clone()); // a copy, since the search goes on changing `board`
            return;
        }
        for (int column = 0; column < board.length; column++) {
            if (isValid(board, row, column)) {
                board[row] = column;
                search(row + 1, board, answer);
            }
        }
    }

    static List<int[]> allBoards(int n) {
        int[] board = new int[n]; // the column of each row's queen
        List<int[]> answer = new ArrayList<>();
        search(0, board, answer);
        return answer;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(allBoards(n).size());
    }
}
