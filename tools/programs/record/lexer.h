/* Cuts a record into tokens, passing over separators and annotation marks. */
#ifndef RECORD_LEXER_H
#define RECORD_LEXER_H

#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_WORD,
    TOKEN_MOVE_NUMBER, /* "3." or "3)" */
    TOKEN_BARE_NUMBER, /* "3", as in a spreadsheet's first column */
    TOKEN_RESULT,
    TOKEN_TAG,     /* only its opening bracket: see tag_read */
    TOKEN_COMMENT, /* # to the end of the line, or {...} */
    TOKEN_ASIDE,   /* (...) */
    TOKEN_UNCLOSED
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    const char *end;
    uint8_t result; /* an OUTCOME_ of shell/game.h */
} Token;

/* The first token at or after `at`, a place in the `plain` of a Text. */
Token next_token(const char *at);

const char *line_end(const char *at);

#endif
