#include "record/lexer.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "pc_game.h"
#include "record/tag.h"
#include "record/utf8.h"
#include "record/walls.h"

/* Separators, then annotation marks, then what spreadsheets, Markdown and JSON wrap moves in. */
#define PUNCTUATION " ,;/.:-!?+=\"'`*_|>[]"
#define DIGITS      "0123456789"

static const char *const labels[] = {"red",   "blue", "white", "black",  "move",
                                     "moves", "ply",  "turn",  "player", "result"};
static const char *const endings[] = {"resigns", "resigned", "resign", "wins",
                                      "won",     "draw",     "drawn"};

/* The two wins, then the draws. \1 is PLAIN_HALF. */
static const char *const results[] = {"1-0",     "0-1",       "1 - 0",   "0 - 1", "1:0",    "0:1",
                                      "1/2-1/2", "1/2 - 1/2", "0.5-0.5", "\1-\1", "\1 - \1"};
#define WIN_SPELLINGS 6

uint8_t result_at(const char *at, size_t *length) {
    for (size_t i = 0; i < sizeof results / sizeof *results; ++i) {
        *length = strlen(results[i]);
        if (strncmp(at, results[i], *length) == 0 && !isalnum((unsigned char)at[*length])) {
            return (uint8_t)(i < WIN_SPELLINGS ? i % 2 : OUTCOME_DRAW);
        }
    }
    return OUTCOME_NONE;
}

static bool is_among(const char *word, const char *const *list, size_t count) {
    while (count && strcasecmp(word, list[count - 1]) != 0) {
        --count;
    }
    return count > 0;
}

#define IS_AMONG(word, array) is_among(word, array, sizeof(array) / sizeof *(array))

Word token_text(Source source, Token token) {
    Word word = {""};
    char *end = word.text;

    for (const char *at = token.start; at < token.end && at < token.start + WORD_MAX; ++at) {
        end = put_utf8(end, *at == '\n' ? ' '
                            : *at < ' ' ? TEXT_CODE_AT(source.text, at)
                                        : (uint8_t)*at);
    }
    stpcpy(end, token.end - token.start > WORD_MAX ? "..." : "");
    return word;
}

static Token sorted_word(Source source, const char *start, const char *end) {
    Token token = {TOKEN_PROSE, start, end};
    Word word = token_text(source, token);

    for (char *at = word.text; *at; ++at) {
        *at = (char)tolower((unsigned char)*at);
    }
    if (end - start <= WORD_MAX && pc_game.is_move_shaped(word.text)) {
        token.kind = TOKEN_MOVE;
    } else if (IS_AMONG(word.text, labels) || IS_AMONG(word.text, game_side_names)) {
        token.kind = TOKEN_LABEL;
    } else if (IS_AMONG(word.text, endings)) {
        token.kind = TOKEN_ENDING;
    }
    return token;
}

static const char *word_end(const char *at) {
    return at + strcspn(at, PUNCTUATION "\n#{(<&");
}

static Token word(Source source, const char *start) {
    const char *marks = pc_game.marks;
    Token token = sorted_word(source, start, word_end(start + 1));
    bool has_mark = marks && *token.end && strchr(marks, *token.end);
    Token joined = has_mark ? sorted_word(source, start, word_end(token.end + 1)) : token;

    return joined.kind == TOKEN_MOVE ? joined : token;
}

/* The length of a line break, paragraph or the like left over from a web page, or 0. */
static size_t markup_length(const char *at) {
    if (*at == '<') {
        size_t length = 1 + strspn(at + 1, "/ abcdefghijklmnopqrstuvwxyz");

        return at[length] == '>' && !mentions_wall(at, at + length) ? length + 1 : 0;
    }
    return strncmp(at, "&nbsp;", 6) == 0 || strncmp(at, "&#160;", 6) == 0 ? 6 : 0;
}

/* Elsewhere an asterisk is a bullet or emphasis. */
static bool is_closing_asterisk(const char *at) {
    return at[0] == ' ' && at[1] == '*' && strchr("\n", at[2 + strspn(at + 2, " ")]);
}

/* $14 is an annotation in the manner of chess records, and #3 is a number, not a comment. */
static const char *skip_punctuation(const char *at, const char *end) {
    while (at < end) {
        if (*at == '$' && isdigit((unsigned char)at[1])) {
            at += 1 + strspn(at + 1, DIGITS);
        } else if ((strchr(PUNCTUATION, *at) && !tag_begins(at) && !is_closing_asterisk(at)) ||
                   (*at == '#' && isdigit((unsigned char)at[1]))) {
            ++at;
        } else if (markup_length(at)) {
            at += markup_length(at);
        } else {
            break;
        }
    }
    return at;
}

static Token bracketed(TokenKind kind, const char *start, const char *end, char closer) {
    int depth = 1;

    for (const char *at = start + 1; at < end; ++at) {
        /* Variations nest; a brace inside a comment is only text. */
        depth += (kind == TOKEN_ASIDE && *at == *start) - (*at == closer);
        if (depth == 0) {
            return (Token){kind, start, at + 1};
        }
    }
    return (Token){TOKEN_UNCLOSED, start, start + 1};
}

static Token number_or_word(Source source, const char *start) {
    const char *after = start + strspn(start, DIGITS);

    if (after > start && *after && strchr(".:)", *after)) {
        /* This also takes in a spreadsheet's "3.0" and a clock's "0:12", but not "1.7g7f". */
        const char *end = after + (*after == ')' ? 1 : strspn(after, DIGITS ".:"));

        while (isdigit((unsigned char)end[-1]) && word(source, end - 1).kind == TOKEN_MOVE) {
            --end;
        }
        return (Token){TOKEN_MOVE_NUMBER, start, end};
    }
    return after > start && after == word_end(after) ? (Token){TOKEN_BARE_NUMBER, start, after}
                                                     : word(source, start);
}

Token next_token(Source source, const char *at) {
    size_t length;

    at = skip_punctuation(at, source.end);
    switch (at < source.end ? *at : '\0') {
    case '\0':
        return (Token){TOKEN_END, at, at};
    case '\n':
        return (Token){TOKEN_NEWLINE, at, at + 1};
    case ' ':
        return (Token){TOKEN_RESULT, at + 1, at + 2};
    case '[':
        return (Token){TOKEN_TAG, at, at + 1};
    case '#':
        return (Token){TOKEN_COMMENT, at, line_end(at) < source.end ? line_end(at) : source.end};
    case '{':
        return bracketed(TOKEN_COMMENT, at, source.end, '}');
    case '(':
        return bracketed(TOKEN_ASIDE, at, source.end, ')');
    default:
        return result_at(at, &length) != OUTCOME_NONE ? (Token){TOKEN_RESULT, at, at + length}
                                                      : number_or_word(source, at);
    }
}

Token next_mention(Source source, const char *at) {
    for (const char *start = at; at <= source.end; ++at) {
        if (at == source.end || !isalnum((unsigned char)*at)) {
            if (at > start && sorted_word(source, start, at).kind == TOKEN_MOVE) {
                return (Token){TOKEN_MOVE, start, at};
            }
            start = at + 1;
        }
    }
    return (Token){TOKEN_END, source.end, source.end};
}

WordCount count_words(Source source, const char *at, const char *end) {
    WordCount count = {0};
    bool follows_move = false;

    source.end = end;
    for (Token token = next_token(source, at);
         token.kind != TOKEN_END && token.kind != TOKEN_UNCLOSED;
         token = next_token(source, token.end)) {
        bool is_prose = token.kind == TOKEN_PROSE || token.kind == TOKEN_ENDING;

        count.moves += token.kind == TOKEN_MOVE;
        count.runs += token.kind == TOKEN_MOVE && follows_move;
        count.labels += token.kind == TOKEN_LABEL;
        count.endings += token.kind == TOKEN_ENDING;
        count.prose += is_prose;
        follows_move = token.kind == TOKEN_MOVE || (follows_move && !is_prose);
    }
    return count;
}
