// Step 4: remember which lines are taken, so that a check is three look-ups and not a scan.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step4_flags.java

import java.util.Scanner;

// Baekjoon runs the class named Main, which must be in no package.
// To compile this file yourself with javac, save it as Main.java.
public class Main {
    /** A flag for each line. All the calls share one set, since copies would fill the memory. */
    static class Taken {
        final boolean[] columns;
        final boolean[] rightward;
        final boolean[] leftward;

        Taken(int n) {
            columns = new boolean[n];
            rightward = new boolean[2 * n - 1];
            leftward = new boolean[2 * n - 1];
        }
    }

    static long search(int n, int row, Taken taken) {
        if (row == n) {
            return 1;
        }
        long solutions = 0;
        for (int column = 0; column < n; column++) {
            int right = n - 1 + column - row; // adding n - 1 keeps the index from going negative
            int left = column + row;
            if (taken.columns[column] || taken.rightward[right] || taken.leftward[left]) {
                continue;
            }
            taken.columns[column] = taken.rightward[right] = taken.leftward[left] = true;
            solutions += search(n, row + 1, taken);
            taken.columns[column] = taken.rightward[right] = taken.leftward[left] = false;
        }
        return solutions;
    }

    static long count(int n) {
        return search(n, 0, new Taken(n));
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(count(n));
    }
}
