#include "record/lexer.h"

#include <ctype.h>
#include <string.h>

#include "record/tag.h"
#include "shell/game.h"

/* Separators, then annotation marks, then what spreadsheets, Markdown and JSON wrap moves in. */
#define PUNCTUATION " ,;/.:-!?+=\"'`*_|>[]"
#define DIGITS      "0123456789"

static const struct {
    const char *text;
    uint8_t outcome;
} results[] = {
    {"1-0", OUTCOME_FIRST_WINS},  {"1 - 0", OUTCOME_FIRST_WINS},  {"1:0", OUTCOME_FIRST_WINS},
    {"0-1", OUTCOME_SECOND_WINS}, {"0 - 1", OUTCOME_SECOND_WINS}, {"0:1", OUTCOME_SECOND_WINS},
    {"1/2-1/2", OUTCOME_DRAW},    {"1/2 - 1/2", OUTCOME_DRAW},    {"0.5-0.5", OUTCOME_DRAW},
    {"\1-\1", OUTCOME_DRAW},      {"\1 - \1", OUTCOME_DRAW}, /* \1 is PLAIN_HALF */
};

static bool ends_word(char character) {
    return strchr(PUNCTUATION "\n#{(<&", character) != NULL;
}

/* The length of a line break, paragraph or the like left over from a web page, or 0. */
static size_t markup_length(const char *at) {
    static const char *const spaces[] = {"&nbsp;", "&#160;"};

    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; ++i) {
        if (strncmp(at, spaces[i], strlen(spaces[i])) == 0) {
            return strlen(spaces[i]);
        }
    }
    if (*at == '<') {
        size_t length = 1 + strspn(at + 1, "/ abcdefghijklmnopqrstuvwxyz");

        return at[length] == '>' ? length + 1 : 0;
    }
    return 0;
}

/* Elsewhere an asterisk is a bullet or emphasis. */
static bool is_closing_asterisk(const char *at) {
    return at[0] == ' ' && at[1] == '*' && strchr("\n", at[2 + strspn(at + 2, " ")]);
}

/* A number such as $14 is an annotation in the manner of chess records. */
static const char *skip_punctuation(const char *at) {
    for (;;) {
        if (*at == '$' && isdigit((unsigned char)at[1])) {
            at += 1 + strspn(at + 1, DIGITS);
        } else if (*at && strchr(PUNCTUATION, *at) && !tag_begins(at) && !is_closing_asterisk(at)) {
            ++at;
        } else if ((*at == '<' || *at == '&') && markup_length(at)) {
            at += markup_length(at);
        } else {
            return at;
        }
    }
}

static Token bracketed(TokenKind kind, const char *start, char closer) {
    int depth = 1;

    for (const char *at = start + 1; *at; ++at) {
        /* Variations nest; a brace inside a comment is only text. */
        depth += (kind == TOKEN_ASIDE && *at == *start) - (*at == closer);
        if (depth == 0) {
            return (Token){.kind = kind, .start = start, .end = at + 1};
        }
    }
    return (Token){.kind = TOKEN_UNCLOSED, .start = start, .end = start + strlen(start)};
}

/* An asterisk between two letters belongs to the word: it marks a drop in shogi. */
static Token word(const char *start) {
    const char *at = start + 1;

    while (!ends_word(*at) || (*at == '*' && isalpha((unsigned char)at[-1]) && at == start + 1 &&
                               isalpha((unsigned char)at[1]))) {
        ++at;
    }
    return (Token){.kind = TOKEN_WORD, .start = start, .end = at};
}

static Token number_or_word(const char *start) {
    const char *after = start + strspn(start, DIGITS);

    if (*after == ')') {
        return (Token){.kind = TOKEN_MOVE_NUMBER, .start = start, .end = after + 1};
    }
    if (*after == '.' || *after == ':') {
        /* This also takes in a spreadsheet's "3.0" and a clock's "0:12". */
        return (Token){
            .kind = TOKEN_MOVE_NUMBER, .start = start, .end = after + strspn(after, DIGITS ".:")};
    }
    if (ends_word(*after)) {
        return (Token){.kind = TOKEN_BARE_NUMBER, .start = start, .end = after};
    }
    return word(start);
}

const char *line_end(const char *at) {
    return at + strcspn(at, "\n");
}

Token next_token(const char *at) {
    at = skip_punctuation(at);
    switch (*at) {
    case '\0':
        return (Token){.kind = TOKEN_END, .start = at, .end = at};
    case '\n':
        return (Token){.kind = TOKEN_NEWLINE, .start = at, .end = at + 1};
    case ' ':
        return (Token){TOKEN_RESULT, at + 1, at + 2, OUTCOME_NONE};
    case '[':
        return (Token){.kind = TOKEN_TAG, .start = at, .end = at + 1};
    case '#':
        return (Token){.kind = TOKEN_COMMENT, .start = at, .end = line_end(at)};
    case '{':
        return bracketed(TOKEN_COMMENT, at, '}');
    case '(':
        return bracketed(TOKEN_ASIDE, at, ')');
    default:
        break;
    }
    for (size_t i = 0; i < sizeof results / sizeof *results; ++i) {
        size_t length = strlen(results[i].text);

        if (strncmp(at, results[i].text, length) == 0 && !isalnum((unsigned char)at[length])) {
            return (Token){TOKEN_RESULT, at, at + length, results[i].outcome};
        }
    }
    return isdigit((unsigned char)*at) ? number_or_word(at) : word(at);
}
