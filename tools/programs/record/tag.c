#include "record/tag.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define POSITION_TAG "Position"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

static const char *skip_spaces(const char *at) {
    return at + strspn(at, " ");
}

static const char *skip_to_value(const char *name) {
    name += strspn(name, NAME_LETTERS);
    return name + strspn(name, " :=");
}

static bool is_quoted_tag(const char *at) {
    return *at == '[' && isalpha((unsigned char)*skip_spaces(at + 1)) &&
           *skip_to_value(skip_spaces(at + 1)) == '"';
}

/* A start position that lacks its quotation marks must not pass for a title. */
bool tag_begins(const char *at) {
    const size_t length = strlen(POSITION_TAG);

    return is_quoted_tag(at) ||
           (*at == '[' && strncasecmp(skip_spaces(at + 1), POSITION_TAG, length) == 0 &&
            !isalnum((unsigned char)skip_spaces(at + 1)[length]));
}

/* Undoes the backslash before a quotation mark or another backslash. */
static void unescape(char *value) {
    for (const char *from = value; (*value = *from) != '\0'; ++from, ++value) {
        if (*from == '\\' && (from[1] == '"' || from[1] == '\\')) {
            *value = *++from;
        }
    }
}

/* The value runs to the first unescaped quotation mark that a bracket follows, and never
 * into another tag. */
static const char *find_closing_quote(const char *at, TagStyle style) {
    for (; *at && (style == TAG_MAY_WRAP || *at != '\n') && !is_quoted_tag(at); ++at) {
        if (style != TAG_OF_SAVE && *at == '\\' && (at[1] == '"' || at[1] == '\\')) {
            ++at;
        } else if (*at == '"' && *skip_spaces(at + 1) == ']') {
            return at;
        }
    }
    return NULL;
}

const char *tag_read(Tag *tag, const Text *text, const char *at, TagStyle style) {
    const char *name = skip_spaces(at + 1);
    const char *value = skip_to_value(name) + 1;
    const char *quote = value[-1] == '"' ? find_closing_quote(value, style) : NULL;
    const char *value_end = quote;

    if (!quote) {
        return NULL;
    }
    /* A spreadsheet doubles the quotation marks in a cell. */
    if (quote - value >= 2 && value[0] == '"' && quote[-1] == '"') {
        ++value;
        --value_end;
    }
    tag->line = TEXT_LINE_AT(text, at);
    tag->name = text_original(text, name, name + strspn(name, NAME_LETTERS));
    tag->value = text_original(text, value, value_end);
    if (style != TAG_OF_SAVE) {
        unescape(tag->value);
    }
    return skip_spaces(quote + 1) + 1;
}

void write_tag(FILE *out, const char *name, const char *value) {
    fprintf(out, "[%s \"", name);
    for (; *value; ++value) {
        if (*value == '"' || *value == '\\') {
            fputc('\\', out);
        }
        fputc(*value == '\n' ? ' ' : *value, out);
    }
    fputs("\"]\n", out);
}

bool tag_is(const Tag *tag, const char *name) {
    return strcasecmp(tag->name, name) == 0;
}

void tag_free(Tag *tag) {
    free(tag->name);
    free(tag->value);
}
