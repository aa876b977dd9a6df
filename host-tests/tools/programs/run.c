#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "programs.h"

#define LINE_SIZE          4096
#define AWAIT_TRIES        600
#define AWAIT_MICROSECONDS 50000

Result result;

static char line[LINE_SIZE];

#define FORMAT_LINE(format)                                                                        \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        vsnprintf(line, sizeof line, format, values);                                              \
        va_end(values);                                                                            \
    } while (0)

static void read_whole(char *text, size_t size, const char *path) {
    FILE *file = fopen(path, "rb");

    assert_non_null(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

static int run_line(void) {
    int status;

    setenv("TEST_LINE", line, 1);
    status = system("timeout 120 sh -c \"$TEST_LINE\" < /dev/null > .out 2> .err");
    result.status = WEXITSTATUS(status);
    read_whole(result.out, sizeof result.out, ".out");
    read_whole(result.err, sizeof result.err, ".err");
    return result.status;
}

static void fail_line(void) {
    fail_msg("%s\nexit status %d\n%s%s", line, result.status, result.out, result.err);
}

int run(const char *format, ...) {
    FORMAT_LINE(format);
    return run_line();
}

const char *output_of(const char *format, ...) {
    FORMAT_LINE(format);
    if (run_line() != 0 || *result.err) {
        fail_line();
    }
    return result.out;
}

void await(const char *format, ...) {
    FORMAT_LINE(format);
    for (int tries = 1; run_line() != 0; ++tries) {
        if (tries == AWAIT_TRIES) {
            fail_line();
        }
        usleep(AWAIT_MICROSECONDS);
    }
}

void assert_refused(const char *refused_line, int status, const char *reason) {
    if (run("%s", refused_line) != status || *result.out || !strstr(result.err, reason) ||
        strcspn(result.err, "\n") + 1 != strlen(result.err)) {
        fail_line();
    }
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("no \"%s\" in:\n%s", part, text);
    }
}
