/* pack [ROOM] < IMAGE > PACKED
 * With ROOM, it fails unless the image can be unpacked in that many bytes, over its packed self at
 * their end. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "parse.h"

static uint8_t image[IMAGE_MAX + 1];
static uint8_t packed[2 * IMAGE_MAX];
static size_t packed_size;

static void put_byte(uint32_t byte) {
    packed[packed_size++] = (uint8_t)byte;
}

static void put_bit(uint32_t bit) {
    static size_t holder;
    static uint8_t mask;
    if (!mask) {
        holder = packed_size;
        put_byte(0);
        mask = 0x80;
    }
    packed[holder] |= bit ? mask : 0;
    mask >>= 1;
}

static void put_number(uint32_t number) {
    for (uint32_t digit = number_bits(number) / 2; digit-- > 0;) {
        put_bit(1);
        put_bit(number >> digit & 1);
    }
    put_bit(0);
}

static void put_token(Token token) {
    if (token.place > 0) {
        put_bit(token.kind == COPY);
    }
    if (token.kind == COPY) {
        put_number(distance_pages(token.distance));
        put_byte(token.distance - 1);
    }
    put_number(token.length - (token.kind == COPY));
    for (uint32_t at = 0; token.kind == LITERALS && at < token.length; ++at) {
        put_byte(image[token.place + at]);
    }
}

/* Returns the furthest that the unpacker's writing gets ahead of its reading. */
static long pack(size_t size) {
    static Token tokens[IMAGE_MAX];
    size_t count = parse(image, size, tokens);
    long greatest_lead = 0;
    for (const Token *token = tokens; token < tokens + count; ++token) {
        put_token(*token);
        long lead = (long)(token->place + token->length) - (long)packed_size;
        greatest_lead = lead > greatest_lead ? lead : greatest_lead;
    }
    put_bit(1);
    put_number(END_MARK);
    return greatest_lead;
}

int main(int count, char **words) {
    size_t size = fread(image, 1, sizeof image, stdin);
    if (size == 0 || size > IMAGE_MAX) {
        errx(EXIT_FAILURE, "the image must have 1 to %d bytes", IMAGE_MAX);
    }
    long needed = pack(size);
    needed += (long)packed_size;
    if (count > 1 && needed > strtol(words[1], NULL, 10)) {
        errx(EXIT_FAILURE, "unpacking needs %ld bytes, and there are %s", needed, words[1]);
    }
    return fwrite(packed, 1, packed_size, stdout) != packed_size || fflush(stdout) != 0;
}
