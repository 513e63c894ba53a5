// Calls the submission as its site does, in C and in C++. No header comes before the submission
// but those that the site supplies, so start.c does all that needs one.

#include "supplied.h"

void judges_start(int count, char** arguments);
void judges_write(const char* text);
void judges_write_number(long long number);
void judges_write_row(int number_in_board, const char* row);

#ifdef __cplusplus
#include "submission.cpp"
#else
#include "submission.c"
#endif
#undef int

#define judges_count(function) judges_write_number(function(judges_n))

#ifdef __cplusplus
#define judges_boards(function)                                                 \
    std::vector<std::vector<std::string>> boards = function(judges_n);          \
    judges_write("[");                                                          \
    for (unsigned board = 0; board < boards.size(); board++) {                  \
        judges_write(board ? ",[" : "[");                                       \
        for (unsigned row = 0; row < boards[board].size(); row++)               \
            judges_write_row(row, boards[board][row].c_str());                  \
        judges_write("]");                                                      \
    }                                                                           \
    judges_write("]")
#else
#define judges_boards(function)                                                 \
    int boards_size = 0, *board_sizes = 0;                                      \
    char*** boards = function(judges_n, &boards_size, &board_sizes);            \
    judges_write("[");                                                          \
    for (int board = 0; board < boards_size; board++) {                         \
        judges_write(board ? ",[" : "[");                                       \
        for (int row = 0; row < board_sizes[board]; row++)                      \
            judges_write_row(row, boards[board][row]);                          \
        judges_write("]");                                                      \
    }                                                                           \
    judges_write("]")
#endif

void judges_call(int judges_n) { {call}; }

int main(int judges_size, char** judges_words) { judges_start(judges_size, judges_words); }
