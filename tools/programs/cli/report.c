#include "cli/report.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *program_name = "corridor";

void fail(int status, const char *format, ...) {
    char message[PATH_MAX + 512];
    va_list values;

    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    for (char *at = message; *at; ++at) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    fprintf(stderr, "%s: %s\n", program_name, message);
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
