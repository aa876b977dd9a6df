#include "record/tag.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define POSITION_TAG "Position"

static const char *skip_spaces(const char *at) {
    return at + strspn(at, " ");
}

static const char *skip_name(const char *at) {
    while (isalnum((unsigned char)*at) || *at == '_' || *at == '-') {
        ++at;
    }
    return at;
}

/* A start position that lacks its quotation marks must not pass for a title. */
bool tag_begins(const char *at) {
    const char *name;

    if (*at != '[') {
        return false;
    }
    name = skip_spaces(at + 1);
    return isalpha((unsigned char)*name) &&
           (*skip_spaces(skip_name(name)) == '"' ||
            (skip_name(name) == name + strlen(POSITION_TAG) &&
             strncasecmp(name, POSITION_TAG, strlen(POSITION_TAG)) == 0));
}

/* Undoes the backslash before a quotation mark or another backslash. */
static void unescape(char *value) {
    for (const char *from = value; (*value = *from) != '\0'; ++from, ++value) {
        if (*from == '\\' && (from[1] == '"' || from[1] == '\\')) {
            *value = *++from;
        }
    }
}

/* The value runs to the first unescaped quotation mark that a bracket follows. */
static const char *find_closing_quote(const char *at) {
    for (; *at && *at != '\n'; ++at) {
        if (*at == '\\' && (at[1] == '"' || at[1] == '\\')) {
            ++at;
        } else if (*at == '"' && *skip_spaces(at + 1) == ']') {
            return at;
        }
    }
    return NULL;
}

const char *tag_read(Tag *tag, const Text *text, const char *at) {
    const char *name = skip_spaces(at + 1);
    const char *value = skip_spaces(skip_name(name)) + 1;
    const char *quote = value[-1] == '"' ? find_closing_quote(value) : NULL;
    const char *value_end = quote;

    if (!quote) {
        return NULL;
    }
    /* A spreadsheet doubles the quotation marks in a cell. */
    if (quote - value >= 2 && value[0] == '"' && quote[-1] == '"') {
        ++value;
        --value_end;
    }
    tag->name = text_original(text, name, skip_name(name));
    tag->value = text_original(text, value, value_end);
    unescape(tag->value);
    return skip_spaces(quote + 1) + 1;
}

bool tag_is(const Tag *tag, const char *name) {
    return strcasecmp(tag->name, name) == 0;
}

void tag_free(Tag *tag) {
    free(tag->name);
    free(tag->value);
}
