/* Why a file was refused. The readers fill one in; only the commands print it and exit. */
#ifndef RECORD_PROBLEM_H
#define RECORD_PROBLEM_H

#include <stdbool.h>

#include "cli/report.h"

typedef struct {
    unsigned line; /* from 1; 0 when it concerns the whole file */
    char message[256];
} Problem;

/* Always returns false, so that a reader can `return refuse(...)`. */
bool refuse(Problem *problem, unsigned line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
