#include <stdlib.h>
#include <string.h>

#include "suites.h"

Transcript written;

static FILE *stream;
static char *captured;

FILE *capture_begin(void) {
    static size_t size;

    free(captured);
    stream = open_memstream(&captured, &size);
    return stream;
}

const char *capture_end(void) {
    fclose(stream);
    return captured;
}

const char *read_bytes(const void *bytes, size_t size, int from) {
    Text text;
    Problem problem;
    bool is_read = text_decode(&text, bytes, size, &problem);

    transcript_free(&written);
    if (is_read) {
        is_read = read_record(&written, &text, from, AS_GAME, &problem);
        text_free(&text);
    }
    if (is_read) {
        FILE *out = capture_begin();

        for (unsigned i = 0; i < record.length; ++i) {
            fprintf(out, "%s%s", i ? " " : "",
                    notation_spell(NOTATION_MODERN, record.moves[i]).text);
        }
    } else {
        fprintf(capture_begin(), "line %u: %s", problem.line, problem.message);
    }
    return capture_end();
}

const char *read_text(const char *text) {
    return read_bytes(text, strlen(text), ANY_NOTATION);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("no \"%s\" in:\n%s", part, text);
    }
}

int main(void) {
    return test_notation() + test_reading() + test_doubts() + test_surroundings() + test_writing() +
               test_qtp() + test_diagrams() + test_match() !=
           0;
}
