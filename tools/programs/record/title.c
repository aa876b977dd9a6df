#include "record/title.h"

#include <ctype.h>
#include <string.h>

#include "record/tag.h"

#define NUMBER_REACH 40 /* characters from a number to its move */

bool opens_game(Source source, const char *at, const char *barred) {
    Token move;

    if (at[0] != '1' || (at[1] != '.' && at[1] != ')')) {
        return false;
    }
    source.end = source.end - at > NUMBER_REACH ? at + NUMBER_REACH : source.end;
    move = next_token(source, at + 2);
    return move.kind == TOKEN_MOVE && (!barred || at + 2 + strcspn(at + 2, barred) >= move.start);
}

/* A title has a word of its own before any move. It may start with a date, but not with "3.". */
static bool starts_title(Source source, const char *line) {
    Token token;
    bool has_label = false;

    source.end = line_end(line);
    token = next_token(source, line);
    if (token.kind == TOKEN_MOVE_NUMBER && !isdigit((unsigned char)token.end[-1])) {
        return false;
    }
    for (; token.kind == TOKEN_LABEL || token.kind == TOKEN_MOVE_NUMBER ||
           token.kind == TOKEN_BARE_NUMBER;
         token = next_token(source, token.end)) {
        has_label |= token.kind == TOKEN_LABEL;
    }
    return token.kind == TOKEN_PROSE || token.kind == TOKEN_ENDING ||
           (has_label && !count_words(source, token.start, source.end).moves);
}

const char *title_end(Source source, const char *line) {
    const char *open_brace = NULL;
    const char *at = line;

    if (!starts_title(source, line)) {
        return NULL;
    }
    /* A tag or the game may share the line, and a comment may run on past it. */
    for (; *at && *at != '\n'; ++at) {
        if (!open_brace && (tag_begins(at) || (at > line && !isalnum((unsigned char)at[-1]) &&
                                               opens_game(source, at, NULL)))) {
            break;
        }
        if (*at == '}' || (*at == '{' && !open_brace)) {
            open_brace = *at == '{' ? at : NULL;
        }
    }
    return open_brace ? open_brace : at;
}
