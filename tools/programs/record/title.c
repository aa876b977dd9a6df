#include "record/title.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "record/tag.h"

#define LONGEST_SLIP 3

/* "2e", or "e2" typed in another alphabet. */
static bool may_be_slip(Token word) {
    return word.end - word.start <= LONGEST_SLIP &&
           (isdigit((unsigned char)word.start[0]) || isdigit((unsigned char)word.start[1]));
}

/* A date or a year, as opposed to "1." or "1" with the first move beside it. */
static bool number_starts_title(const Dialect *dialect, Token number, WordCount rest) {
    if (number.kind == TOKEN_MOVE_NUMBER && !isdigit((unsigned char)number.end[-1])) {
        return false;
    }
    return rest.prose && !(rest.moves && (strtoul(number.start, NULL, 10) == 1 ||
                                          word_kind(dialect, next_token(number.end)) == WORD_MOVE));
}

static bool starts_title(const Dialect *dialect, Token first) {
    WordKind kind = word_kind(dialect, first);
    bool is_number = first.kind == TOKEN_MOVE_NUMBER || first.kind == TOKEN_BARE_NUMBER;
    WordCount rest;

    if (kind == WORD_MOVE || (kind == WORD_NONE && !is_number)) {
        return false;
    }
    rest = count_words(dialect, first.end, line_end(first.end));
    if (is_number) {
        return number_starts_title(dialect, first, rest);
    }
    return !rest.moves || rest.prose || (kind != WORD_LABEL && !may_be_slip(first));
}

const char *title_end(const Dialect *dialect, const char *line) {
    const char *open_brace = NULL;

    if (!starts_title(dialect, next_token(line))) {
        return NULL;
    }
    /* A tag may share the line, and a comment may run on past it. */
    for (; *line && *line != '\n' && (open_brace || !tag_begins(line)); ++line) {
        if (*line == '}') {
            open_brace = NULL;
        } else if (*line == '{' && !open_brace) {
            open_brace = line;
        }
    }
    return open_brace ? open_brace : line;
}

bool title_hides_moves(const Dialect *dialect, const char *title, Token first_move_below) {
    Token hidden = next_token(title);
    WordCount rest = count_words(dialect, hidden.end, line_end(hidden.end));

    if (rest.moves < 2 || rest.prose) {
        return false;
    }
    while (word_kind(dialect, hidden) != WORD_MOVE && hidden.kind != TOKEN_END) {
        hidden = next_token(hidden.end);
    }
    return strncasecmp(hidden.start, first_move_below.start, (size_t)(hidden.end - hidden.start)) !=
           0;
}

bool is_doubtful_title(const Dialect *dialect, const char *title, const char *end) {
    WordCount count = count_words(dialect, title, end);

    return count.moves || (count.labels && title + strcspn(title, ",;|") < end) ||
           isdigit((unsigned char)*next_token(title).start) || title[strspn(title, " ")] == '[';
}

bool is_column_heading(const Dialect *dialect, const char *title, const char *end) {
    WordCount count = count_words(dialect, title, end);

    return strncasecmp(title, "sep=", strlen("sep=")) == 0 ||
           (count.labels && !count.moves && !count.prose);
}
