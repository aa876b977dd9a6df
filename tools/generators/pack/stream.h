/* The packed bytes, as platform/c64/packed_stream.inc reads them. Bits are gathered into bytes from
 * the top down, and such a byte stands where its first bit is needed. */
#ifndef PACK_STREAM_H
#define PACK_STREAM_H

#include "format.h"

typedef struct {
    uint8_t bytes[2 * IMAGE_MAX];
    size_t size;
    long greatest_lead; /* the furthest that the unpacker's writing gets ahead of its reading */
} Stream;

extern Stream stream;

void put_byte(uint32_t byte);
void put_bits(uint32_t value, uint32_t count);

/* A number is its binary digits after the leading 1, each with a 1 before it, and then a 0. */
void put_number(uint32_t number);
uint32_t number_bits(uint32_t number);

void note_written(Token token);

#endif
