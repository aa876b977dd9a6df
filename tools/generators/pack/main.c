/* pack [ROOM [BASE]] < IMAGE > PACKED
 * With ROOM, it fails unless the image can be unpacked in that many bytes, over its packed self at
 * their end, and clear of the base. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "parse.h"

static uint8_t memory[FARTHEST + IMAGE_MAX];
static uint8_t *const image = memory + FARTHEST;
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
static long pack(size_t size, size_t base_size) {
    static Token tokens[IMAGE_MAX];
    size_t count = parse(image, size, base_size, tokens);
    long greatest_lead = base_size ? (long)base_size + BASE_LEAD : 0;
    for (const Token *token = tokens; token < tokens + count; ++token) {
        put_token(*token);
        long lead = (long)(token->place + token->length) - (long)packed_size;
        greatest_lead = lead > greatest_lead ? lead : greatest_lead;
    }
    put_bit(1);
    put_number(END_MARK);
    return greatest_lead;
}

static size_t read_image(FILE *file, uint8_t *bytes) {
    size_t size = file ? fread(bytes, 1, IMAGE_MAX, file) : 0;
    if (size == 0 || fgetc(file) != EOF) {
        errx(EXIT_FAILURE, "an image must be a file of 1 to %d bytes", IMAGE_MAX);
    }
    return size;
}

int main(int count, char **words) {
    size_t base_size = count > 2 ? read_image(fopen(words[2], "rb"), memory) : 0;
    long needed = pack(read_image(stdin, image), base_size);
    needed += (long)packed_size;
    if (count > 1 && needed > strtol(words[1], NULL, 10)) {
        errx(EXIT_FAILURE, "unpacking needs %ld bytes, and there are %s", needed, words[1]);
    }
    return fwrite(packed, 1, packed_size, stdout) != packed_size || fflush(stdout) != 0;
}
