/* [Name "value"], as records and puzzle books have it. */
#ifndef RECORD_TAG_H
#define RECORD_TAG_H

#include <stdio.h>

#include "record/text.h"

typedef struct {
    char *name;
    char *value; /* UTF-8 */
    unsigned line;
} Tag;

/* True if `at` is a bracket, a name and then a quotation mark, or any attempt at a Position tag. */
bool tag_begins(const char *at);

typedef enum {
    TAG_ON_ONE_LINE,
    TAG_MAY_WRAP,
    TAG_OF_SAVE /* on one line, and a backslash is only itself */
} TagStyle;

/* Reads the tag that begins at `at` and returns its end, or NULL if it is malformed. */
const char *tag_read(Tag *tag, const Text *text, const char *at, TagStyle style);

void write_tag(FILE *out, const char *name, const char *value);

bool tag_is(const Tag *tag, const char *name);

void tag_free(Tag *tag);

#endif
