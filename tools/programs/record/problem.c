#include "record/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(Problem *problem, unsigned line, const char *format, ...) {
    va_list values;

    problem->line = line;
    va_start(values, format);
    vsnprintf(problem->message, sizeof problem->message, format, values);
    va_end(values);
    return false;
}
