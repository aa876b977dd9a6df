/* Other people's files of problems, a line at a time. */
#ifndef SHOGI_IMPORT_SOURCE_H
#define SHOGI_IMPORT_SOURCE_H

#include <stdbool.h>

typedef struct {
    const char *path;
    char *text; /* UTF-8 */
    char *next;
    unsigned line_number; /* of the line that was taken last */
} ImportFile;

/* Reads Unicode or Shift-JIS. Reports a file that it cannot read, and returns false. */
bool source_open(ImportFile *source, const char *path);

/* The next line that is not blank, trimmed, with single spaces and no control character; NULL at
 * the end. It lasts until source_close. */
char *source_line(ImportFile *source);

void source_close(ImportFile *source);

/* Steps over `word`, if the text is at it. */
bool take(const char **at, const char *word);

void skip_spaces(const char **at);

#endif
