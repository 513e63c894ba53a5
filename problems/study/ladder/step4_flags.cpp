// Step 4: remember which lines are taken, so that a check is three look-ups and not a scan.
// Judge it: scripts/test.sh 9663 problems/study/ladder/step4_flags.cpp

#include <iostream>
#include <vector>

// A flag for each line. They are chars because std::vector<bool> packs its flags into bits,
// which makes every look-up slower.
struct Taken {
    std::vector<char> columns, rightward, leftward;

    explicit Taken(int n) : columns(n), rightward(2 * n - 1), leftward(2 * n - 1) {}
};

long long search(int n, int row, Taken& taken) {
    if (row == n) return 1;
    long long solutions = 0;
    for (int column = 0; column < n; column++) {
        // Adding n - 1 keeps the index from going negative, which `[]` does not check.
        const int right = n - 1 + column - row;
        const int left = column + row;
        if (taken.columns[column] || taken.rightward[right] || taken.leftward[left]) continue;
        taken.columns[column] = taken.rightward[right] = taken.leftward[left] = true;
        solutions += search(n, row + 1, taken);
        taken.columns[column] = taken.rightward[right] = taken.leftward[left] = false;
    }
    return solutions;
}

long long count(int n) {
    Taken taken(n);
    return search(n, 0, taken);
}

int main() {
    int n;
    std::cin >> n;
    std::cout << count(n) << '\n';
}
