// Step 5: keep each list of flags in the bits of one integer, and check a whole row at once.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step5_bitmasks.cpp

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
    return search(whole_row, 0, 0, 0);
}

int main() {
    int n;
    std::cin >> n;
    std::cout << count(n) << '\n';
}
