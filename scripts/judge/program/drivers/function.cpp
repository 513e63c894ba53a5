// Calls submission.cpp as a judge does.
// Arguments: the file for the last returned value, then n for each call.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#ifdef WITH_HEADERS
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;
#endif

// This comes first, out of the reach of the submission's macros.
namespace judges_own {
std::string json(long long number) { return std::to_string(number); }
std::string json(const std::string& row) { return '"' + row + '"'; }

template <class Item>
std::string json(const std::vector<Item>& list) {
    std::string text;
    for (const Item& item : list) text += (text.empty() ? "" : ",") + json(item);
    return '[' + text + ']';
}

std::string call(int n);
}  // namespace judges_own

int main(int count, char** arguments) {
    for (int i = 2; i < count; i++) {
        std::string returned = judges_own::call(std::atoi(arguments[i]));
        std::FILE* answer = std::fopen(arguments[1], "w");
        std::fputs(returned.c_str(), answer);
        std::fclose(answer);
    }
}

#define main leftover_main
#include "submission.cpp"
#undef int

std::string judges_own::call(int judges_n) { return json(CALL(judges_n)); }
