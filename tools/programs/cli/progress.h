/* A line on standard error that rewrites itself. Nothing shows unless that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "cli/report.h"

void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);

/* Call it before printing anything else. */
void progress_clear(void);

#endif
