#include "cli/report.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *program_name = "corridor";

PRINTF_LIKE(1, 0) static void print_line(const char *format, va_list values) {
    char message[PATH_MAX + 512];

    vsnprintf(message, sizeof message, format, values);
    for (char *at = message; *at; ++at) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    fprintf(stderr, "%s: %s\n", program_name, message);
}

void complain(const char *format, ...) {
    va_list values;

    va_start(values, format);
    print_line(format, values);
    va_end(values);
}

void fail(int status, const char *format, ...) {
    va_list values;

    va_start(values, format);
    print_line(format, values);
    va_end(values);
    exit(status);
}

void *resize(void *block, size_t size) {
    block = realloc(block, size);
    if (!block) {
        fail(EXIT_FAILURE, "out of memory");
    }
    return block;
}

char *copy_text(const char *text, size_t length) {
    char *copy = resize(NULL, length + 1);

    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}
