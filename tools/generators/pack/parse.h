/*
 * The packed form, which platform/c64/unpack.inc reads. It has the tokens of Einar Saukas's ZX0,
 * chosen because their unpacker is small and quick.
 *
 *   literals   number(count), then the bytes. The stream starts with these.
 *   repeat     number(length)
 *   copy       number(1 + (distance - 1) / 256), a byte for the rest, number(length - 1)
 *
 * One bit comes before each later token, and is 1 for a copy. A copy whose first number is 256 ends
 * the stream. A number is its binary digits after the leading 1, each with a 1 before it, and then
 * a 0. Bits are gathered into bytes from the top down, and such a byte stands where its first bit
 * is needed.
 *
 * An image may be packed against a base, which must lie BASE_LEAD bytes above the output when
 * unpacking starts. Addresses wrap round, so the farthest copies reach what is left of it.
 */
#ifndef PACK_PARSE_H
#define PACK_PARSE_H

#include <stddef.h>
#include <stdint.h>

enum {
    IMAGE_MAX = 0xFF00,
    FARTHEST = 0xFF00,
    BASE_LEAD = 0x10000 - FARTHEST,
    SHORTEST_COPY = 2,
    END_MARK = 256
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
} Token;

uint32_t number_bits(uint32_t number);
uint32_t distance_pages(uint32_t distance);

/* Finds a short row of tokens for the image, at most one a byte, and returns their count. The base
 * starts FARTHEST bytes before the image. */
size_t parse(const uint8_t *image, size_t size, size_t base_size, Token *tokens);

#endif
