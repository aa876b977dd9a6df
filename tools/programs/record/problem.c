#include "record/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool refuse(Problem *problem, unsigned line, const char *format, ...) {
    va_list values;

    problem->line = line;
    va_start(values, format);
    vsnprintf(problem->message, sizeof problem->message, format, values);
    va_end(values);
    return false;
}

void complain_of(const char *path, const Problem *problem) {
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;

    if (problem->line) {
        complain("%s, line %u: %s", name, problem->line, problem->message);
    } else {
        complain("%s: %s", name, problem->message);
    }
}

void fail_with(const char *path, const Problem *problem) {
    complain_of(path, problem);
    exit(EXIT_BAD_INPUT);
}
