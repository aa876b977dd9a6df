#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

void progress_show(const char *format, ...) {
    va_list values;

    if (isatty(STDERR_FILENO)) {
        fflush(stdout);
        fputs(ERASE_LINE, stderr);
        va_start(values, format);
        vfprintf(stderr, format, values);
        va_end(values);
    }
}

void progress_clear(void) {
    progress_show("%s", "");
}
