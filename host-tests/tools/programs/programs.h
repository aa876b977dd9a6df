/* Tests that run the PC programs as people do. Each suite returns how many tests failed. */
#ifndef PROGRAMS_PROGRAMS_H
#define PROGRAMS_PROGRAMS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define SHELL_LINE      __attribute__((format(printf, 1, 2)))

int test_commands(void);
int test_records(void);
int test_match_runner(void);
int test_terminal(void);
int test_install(void);
int test_small_games(void);
int test_puzzles(void);
int test_books(void);
int test_shogi(void);

typedef struct {
    int status;
    char out[16384];
    char err[4096];
} Result;

/* Of the last line that was run. */
extern Result result;

/* Runs a line of shell in a scratch folder, which is also the home and data directory. build/ is
 * first on the PATH, and $TOP is the checkout. Returns the exit status. */
int run(const char *format, ...) SHELL_LINE;

/* The same for a line that must succeed in silence. Returns what it printed. */
const char *output_of(const char *format, ...) SHELL_LINE;

/* Runs a line again and again until it succeeds, and fails the test if it never does. */
void await(const char *format, ...) SHELL_LINE;

/* The line must exit with `status`, print nothing, and say `reason` in one line of errors. */
void assert_refused(const char *line, int status, const char *reason);

void assert_contains(const char *text, const char *part);

#endif
