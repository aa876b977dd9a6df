/* Errors and exit statuses, shared by every PC program. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stddef.h>

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2
};

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* What a message starts with. */
extern const char *program_name;

/* Prints one line on standard error. Control characters are shown as '?'. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same, and exits. */
_Noreturn void fail(int status, const char *format, ...) PRINTF_LIKE(2, 3);

/* realloc that exits when memory runs out. */
void *resize(void *block, size_t size);

/* A terminated copy on the heap. */
char *copy_text(const char *text, size_t length);

#endif
