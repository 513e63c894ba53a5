// Calls the submission as its site does, in C and in C++. The submission's last line includes this.
// It may include no header that the site does not supply, so start.c does all that needs one.

#undef int

void judges_start(int, char**);
void judges_write(const char*);
void judges_write_number(long long);
void judges_write_row(int, const char*);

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
