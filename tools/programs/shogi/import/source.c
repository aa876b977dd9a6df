#include "shogi/import/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

char *source_line(ImportFile *source) {
    while (*source->next) {
        char *line = strsep(&source->next, "\n");

        ++source->line_number;
        if (*line) {
            return line;
        }
    }
    return NULL;
}

bool take(const char **at, const char *word) {
    bool is_there = strncmp(*at, word, strlen(word)) == 0;

    *at += is_there ? strlen(word) : 0;
    return is_there;
}

bool starts_with(const char *line, const char *word) {
    return take(&line, word);
}

void skip_spaces(const char **at) {
    *at += strspn(*at, " ");
}

const char *title_from_text(const char *text) {
    static char title[sizeof "Set 4294967295"];
    uint32_t hash = 0;

    for (; *text; ++text) {
        hash = hash * 65599 + (uint8_t)*text;
    }
    snprintf(title, sizeof title, "Set %" PRIu32, hash);
    return title;
}
