// Step 5: keep each list of flags in the bits of one integer, and check a whole row at once.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step5_bitmasks.java

import java.util.Scanner;

// Baekjoon runs the class named Main, which must be in no package.
// To compile this file yourself with javac, save it as Main.java.
public class Main {
    /** Bit c is column c. The three masks hold the attacked squares of the row to fill next. */
    static long search(int wholeRow, int columns, int rightward, int leftward) {
        if (columns == wholeRow) {
            return 1; // every column has its queen
        }
        long solutions = 0;
        int free = wholeRow & ~(columns | rightward | leftward);
        while (free != 0) {
            int square = free & -free; // keeps only the lowest bit, as Integer.lowestOneBit does
            free ^= square;
            int right = (rightward | square) << 1;
            int left = (leftward | square) >>> 1; // >>> shifts in a 0, where >> copies the sign
            solutions += search(wholeRow, columns | square, right, left);
        }
        return solutions;
    }

    static long count(int n) {
        int wholeRow = (1 << n) - 1; // a 1 for each square of a row
        return search(wholeRow, 0, 0, 0);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(count(n));
    }
}
