#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "monitor.h"

/* Weak, so that a test can report to cmocka instead. */
__attribute__((weak)) void vice_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("error: ", stderr);
    vfprintf(stderr, format, arguments); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    fputc('\n', stderr);
    va_end(arguments);
    monitor_kill();
    exit(1);
}
