#include "shogi/import/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"

#define MAX_BYTES       (64UL * 1024 * 1024)
#define WIDE_SPACE      "　"
#define NO_BREAK_SPACE  "\xC2\xA0"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* NULL unless the bytes are text in that encoding. */
static char *to_utf8(char *bytes, size_t size, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    size_t room = 3 * size;
    char *text = resize(NULL, room + 1), *end = text;
    bool is_text = iconv(converter, &bytes, &size, &end, &room) != (size_t)-1;

    iconv_close(converter);
    *end = '\0';
    if (!is_text || text + strlen(text) != end) {
        free(text);
        return NULL;
    }
    return text;
}

bool source_open(ImportFile *source, const char *path) {
    /* A name's ending is no guide: many a .kif is UTF-8. */
    static const char *const encodings[] = {"UTF-8", "CP932", "UTF-16"};
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *bytes = resize(NULL, MAX_BYTES);
    size_t size = file ? fread(bytes, 1, MAX_BYTES, file) : 0;
    const char *fault = !file || ferror(file) ? strerror(errno)
                        : size == MAX_BYTES   ? "too large: the limit is 64 MB"
                                              : NULL;

    *source = (ImportFile){path, NULL, NULL, 0};
    for (size_t i = 0; i < sizeof encodings / sizeof *encodings && !fault && !source->text; ++i) {
        source->next = source->text = to_utf8(bytes, size, encodings[i]);
    }
    free(bytes);
    if (file && file != stdin) {
        fclose(file);
    }
    if (!source->text) {
        fprintf(stderr, "%s: %s: %s\n", program_name, path,
                fault ? fault : "not text in UTF-8 or Shift-JIS");
    }
    return source->text;
}

/* Makes every kind of space, and every control character, a plain space. Returns the new end. */
static char *make_spaces_plain(char *line) {
    char *to = line;

    for (const char *from = line; *from; ++to) {
        if (take(&from, WIDE_SPACE) || take(&from, NO_BREAK_SPACE) ||
            take(&from, BYTE_ORDER_MARK)) {
            *to = ' ';
        } else {
            *to = (char)((unsigned char)*from < ' ' ? ' ' : *from);
            ++from;
        }
    }
    return to;
}

char *source_line(ImportFile *source) {
    while (*source->next) {
        char *line = source->next, *end = line + strcspn(line, "\r\n");

        source->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        ++source->line_number;
        *end = '\0';
        for (end = make_spaces_plain(line); end > line && end[-1] == ' ';) {
            --end;
        }
        *end = '\0';
        if (*line) {
            return line + strspn(line, " ");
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
