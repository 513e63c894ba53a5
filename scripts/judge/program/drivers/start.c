// Makes a call for each argument, and keeps what the last one returns. It is C and C++ alike.

#include <stdio.h>
#include <stdlib.h>

static FILE* answer;

void judges_call(int n);
void judges_write(const char* text) { fputs(text, answer); }
void judges_write_number(long long number) { fprintf(answer, "%lld", number); }

void judges_write_row(int number_in_board, const char* row) {
    fputs(number_in_board ? ",\"" : "\"", answer);
    // A byte at a time, so that a sanitizer sees a string that lacks its end.
    while (*row) fputc(*row++, answer);
    fputc('"', answer);
}

void judges_start(int count, char** arguments) {
    for (int i = 1; i < count; i++) {
        answer = fopen("judges-answer", "w");
        judges_call(atoi(arguments[i]));
        fclose(answer);
    }
}
