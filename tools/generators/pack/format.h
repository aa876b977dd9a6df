/*
 * The packed form of a C64 program, which platform/c64/unpack.inc reads. It is LZ77 with the
 * tokens of Einar Saukas's ZX0, chosen because a 6502 unpacks it in a few seconds.
 *
 *   literals   number(count), then the bytes. The stream starts with these.
 *   repeat     number(length): a copy from the same distance back as the last copy
 *   copy       number(1 + (distance - 1) / 256), a byte for the rest, number(length - 1)
 *
 * One bit comes before each later token: 1 for a copy; 0 for a repeat after literals, and for
 * literals after anything else. A copy whose first number is END_MARK ends the stream.
 *
 * A number is its binary digits after the leading 1, each with a 1 before it, and then a 0. Bits
 * are gathered into bytes from the top down, and such a byte stands where its first bit is needed.
 */
#ifndef PACK_FORMAT_H
#define PACK_FORMAT_H

#include <stddef.h>
#include <stdint.h>

enum {
    IMAGE_MAX = 0xFF00,
    END_MARK = 256,
    SHORTEST_COPY = 2
};

/* A token's distance is 0 for literals. */
typedef struct {
    uint32_t length;
    uint32_t distance;
} Token;

/* Finds a cheap row of tokens for the image, at most one a byte, and returns their count. */
size_t parse(const uint8_t *image, size_t size, Token *tokens);

#endif
