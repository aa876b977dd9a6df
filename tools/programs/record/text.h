/* A text file, freed of its encoding and its line endings. */
#ifndef RECORD_TEXT_H
#define RECORD_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "record/problem.h"

/* What stands in `plain` for the sign for one half, and for any other character beyond ASCII. */
#define PLAIN_HALF  '\1'
#define PLAIN_OTHER '\2'

typedef struct {
    /* One byte a character, terminated. Lines end in '\n', all other white space is ' ', and
     * typographic quotes, dashes and the like are their ASCII relatives. */
    char *plain;
    uint32_t *codes; /* the same characters as they were written */
    unsigned *lines; /* and the line of each, from 1 */
} Text;

/* Takes over `codes`, which are Unicode and on the heap. A count below 0 stands for bytes that
 * could not be decoded. On failure there is nothing to free. */
bool text_from_codes(Text *text, uint32_t *codes, ptrdiff_t count, Problem *problem);

/* What was written from `from` up to `to`, both in `plain`: UTF-8 on the heap, trimmed, with each
 * run of white space as one space. */
char *text_original(const Text *text, const char *from, const char *to);

/* The character that was written at a place in `plain`, its line, and the end of that. */
#define TEXT_CODE_AT(text, at) ((text)->codes[(at) - (text)->plain])
#define TEXT_LINE_AT(text, at) ((text)->lines[(at) - (text)->plain])
const char *line_end(const char *at);

void text_free(Text *text);

#endif
