#include "record/dialect.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"

static const char *const labels[] = {"red", "blue", "white",  "black",  "move", "moves",
                                     "ply", "turn", "player", "result", NULL};
static const char *const endings[] = {"resigns", "resigned", "resign", "wins",
                                      "won",     "draw",     "drawn",  NULL};

static bool is_among(const char *word, const char *const *list) {
    while (*list && strcmp(word, *list) != 0) {
        ++list;
    }
    return *list != NULL;
}

WordKind word_kind(const Dialect *dialect, Token token) {
    char word[WORD_MAX + 1] = "";

    if (token.kind != TOKEN_WORD) {
        return WORD_NONE;
    }
    if (token.end - token.start > WORD_MAX) {
        return WORD_OTHER;
    }
    for (ptrdiff_t i = 0; i < token.end - token.start; ++i) {
        word[i] = (char)tolower((unsigned char)token.start[i]);
    }
    if (dialect->is_move_shaped(word)) {
        return WORD_MOVE;
    }
    if (is_among(word, labels)) {
        return WORD_LABEL;
    }
    return is_among(word, endings) ? WORD_ENDING : WORD_OTHER;
}

/* Works on a copy, so that an open bracket cannot send the lexer to the end of a large file. */
WordCount count_words(const Dialect *dialect, const char *at, const char *end) {
    char *copy = copy_text(at, (size_t)(end - at));
    unsigned counts[WORD_KIND_COUNT] = {0};

    for (Token token = next_token(copy); token.kind != TOKEN_END; token = next_token(token.end)) {
        ++counts[word_kind(dialect, token)];
    }
    free(copy);
    return (WordCount){counts[WORD_MOVE], counts[WORD_LABEL], counts[WORD_ENDING],
                       counts[WORD_ENDING] + counts[WORD_OTHER]};
}
