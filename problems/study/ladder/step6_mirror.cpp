// Step 6: the mirror image of a solution is a solution, so search half of the first row.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step6_mirror.cpp

#include <iostream>

// Unsigned, since before C++20 it is undefined to shift a bit off the top of an int.
using Mask = unsigned;

// Bit c is column c. The three masks hold the attacked squares of the row to fill next.
long long search(Mask whole_row, Mask columns, Mask rightward, Mask leftward) {
    if (columns == whole_row) return 1;  // every column has its queen
    long long solutions = 0;
    Mask free = whole_row & ~(columns | rightward | leftward);
    while (free != 0) {
        const Mask square = free & -free;  // keeps only the lowest bit
        free ^= square;
        const Mask right = (rightward | square) << 1;
        const Mask left = (leftward | square) >> 1;
        solutions += search(whole_row, columns | square, right, left);
    }
    return solutions;
}

long long count(int n) {
    const Mask whole_row = (1u << n) - 1;  // a 1 for each square of a row
    long long total = 0;
    for (int column = 0; column < (n + 1) / 2; column++) {
        const Mask square = 1u << column;
        // The middle column of an odd n is its own mirror image, so it counts once.
        const int weight = column == n - 1 - column ? 1 : 2;
        total += weight * search(whole_row, square, square << 1, square >> 1);
    }
    return total;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << count(n) << '\n';
}
