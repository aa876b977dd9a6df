#include "shogi/import/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "record/text_file.h"

bool source_open(ImportFile *source, const char *path) {
    Problem problem;
    Text text;
    size_t size;

    *source = (ImportFile){.path = path};
    if (!text_read_collection(&text, path, &problem)) {
        complain_of(path, &problem);
        return false;
    }
    FILE *out = open_memstream(&source->text, &size);

    for (const char *at = text.plain, *end; *at; at = end + (*end == '\n')) {
        char *line = text_original(&text, at, end = line_end(at));

        fprintf(out, "%s\n", line);
        free(line);
    }
    fclose(out);
    text_free(&text);
    source->next = source->text;
    return true;
}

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

void source_close(ImportFile *source) {
    free(source->text);
}

bool take(const char **at, const char *word) {
    bool is_there = strncmp(*at, word, strlen(word)) == 0;

    *at += is_there ? strlen(word) : 0;
    return is_there;
}

void skip_spaces(const char **at) {
    *at += strspn(*at, " ");
}
