/* A packed file is LZ77 tokens, written in one of two forms: plain.h and coded.h. */
#ifndef PACK_FORMAT_H
#define PACK_FORMAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    IMAGE_MAX = 0xFF00,
    SHORTEST_COPY = 2
};

/* A run of literals never follows another, and a repeat follows only literals. */
typedef enum {
    LITERALS,
    REPEAT, /* a copy from the same distance back as the last copy, or from 1 */
    COPY
} TokenKind;

typedef struct {
    TokenKind kind;
    uint32_t place;
    uint32_t length;
    uint32_t distance;
    bool follows_literals;
} Token;

/* What a form pays, in bits: for a token, less its literals; and for the literal at a place. */
typedef struct {
    uint32_t (*token)(Token token);
    uint32_t (*literal)(uint32_t place);
} Prices;

/* Finds a cheap row of tokens for the image, at most one a byte, and returns their count. */
size_t parse(const uint8_t *image, size_t size, Prices prices, Token *tokens);

#endif
