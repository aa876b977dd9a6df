/* Other people's files of problems, a line at a time. */
#ifndef SHOGI_IMPORT_SOURCE_H
#define SHOGI_IMPORT_SOURCE_H

#include <stdbool.h>

typedef struct {
    char *text; /* UTF-8; each line is trimmed, with single spaces and no control character */
    char *next;
    unsigned line_number; /* of the line that was taken last */
} ImportFile;

/* The next line that is not blank, cut out of the text; NULL at the end. */
char *source_line(ImportFile *source);

/* Steps over `word`, if the text is at it. */
bool take(const char **at, const char *word);

bool starts_with(const char *line, const char *word);

void skip_spaces(const char **at);

/* Solved marks go by a book's title, so problems that have none get one from their text. */
const char *title_from_text(const char *text);

#endif
