#include <stdlib.h>
#include <string.h>

#include "suites.h"

GameRecord game;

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

const char *read_bytes(const void *bytes, size_t size, Notation from) {
    Text text;
    Problem problem;
    bool is_read = text_decode(&text, bytes, size, &problem);

    transcript_free(&game.written);
    if (is_read) {
        is_read = game_record_scan(&game, &text, from, &problem);
        text_free(&text);
    }
    if (is_read) {
        FILE *out = capture_begin();

        for (unsigned i = 0; i < game.count; ++i) {
            fprintf(out, "%s%s", i ? " " : "", notation_spell(NOTATION_MODERN, game.moves[i]).text);
        }
    } else {
        fprintf(capture_begin(), "line %u: %s", problem.line, problem.message);
    }
    return capture_end();
}

const char *read_text(const char *text) {
    return read_bytes(text, strlen(text), NOTATION_ANY);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("no \"%s\" in:\n%s", part, text);
    }
}

int main(void) {
    return test_notation() + test_reading() + test_surroundings() + test_writing() + test_qtp() +
               test_diagrams() + test_match() !=
           0;
}
