/* Cuts a record into tokens, passing over separators and annotation marks. */
#ifndef RECORD_LEXER_H
#define RECORD_LEXER_H

#include "record/text.h"

#define WORD_MAX  24 /* no longer word is a move or a slip for one */
#define MAX_SIDES 4

typedef enum {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_MOVE,
    TOKEN_LABEL,       /* heads a column or stands before a move: "Red", "Move" */
    TOKEN_ENDING,      /* "resigns", "wins" */
    TOKEN_PROSE,       /* any other word */
    TOKEN_MOVE_NUMBER, /* "3." or "3)" */
    TOKEN_BARE_NUMBER, /* "3", as in a spreadsheet's first column */
    TOKEN_RESULT,
    TOKEN_TAG,     /* only its opening bracket: see tag_read */
    TOKEN_COMMENT, /* # to the end of the line, or {...} */
    TOKEN_ASIDE,   /* (...) */
    TOKEN_UNCLOSED
} TokenKind;

/* Its ends are places in the `plain` of a Text. */
typedef struct {
    TokenKind kind;
    const char *start;
    const char *end;
} Token;

typedef struct {
    const Text *text;
    const char *end; /* no token starts here or later */
} Source;

Token next_token(Source source, const char *at);

/* The next run of letters and digits that is shaped like a move, even within a comment or tag. */
Token next_mention(Source source, const char *at);

/* The OUTCOME_ (shell/game.h) that is written at `at`. */
uint8_t result_at(const char *at, size_t *length);

typedef struct {
    char text[(size_t)WORD_MAX * 4 + sizeof "..."];
} Word;

/* A token as it was written, but with full-width letters made plain, and cut if it is absurd. */
Word token_text(Source source, Token token);

typedef struct {
    unsigned moves;
    unsigned runs; /* the moves that follow another with no word between */
    unsigned labels;
    unsigned endings;
    unsigned prose; /* every word but the moves and labels */
} WordCount;

/* Counts the words from `at` up to `end`, comments left out. */
WordCount count_words(Source source, const char *at, const char *end);

#endif
