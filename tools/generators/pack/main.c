/* pack [ROOM] < IMAGE > PACKED
 * With ROOM, it fails unless the image can be unpacked in that many bytes, over its packed self at
 * their end. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "format.h"

static uint8_t packed[2 * IMAGE_MAX];
static size_t packed_size;

/* The furthest that the unpacker's writing gets ahead of its reading. */
static long greatest_lead;

static void put_byte(uint32_t byte) {
    packed[packed_size++] = (uint8_t)byte;
}

static void put_bit(bool bit) {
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
    uint32_t digit = 1;
    while (digit <= number / 2) {
        digit <<= 1;
    }
    while (digit >>= 1) {
        put_bit(true);
        put_bit(number & digit);
    }
    put_bit(false);
}

static void put_tokens(const uint8_t *image, const Token *tokens, size_t count) {
    uint32_t last_distance = 1;
    long written = 0;
    for (size_t i = 0; i < count; image += tokens[i++].length) {
        Token token = tokens[i];
        bool is_repeat = token.distance == last_distance && tokens[i - 1].distance == 0;
        if (i > 0) {
            put_bit(token.distance && !is_repeat);
        }
        if (!token.distance) {
            put_number(token.length);
            for (size_t at = 0; at < token.length; ++at) {
                put_byte(image[at]);
            }
        } else if (is_repeat) {
            put_number(token.length);
        } else {
            put_number(1 + (token.distance - 1) / 256);
            put_byte(token.distance - 1);
            put_number(token.length - 1);
            last_distance = token.distance;
        }
        written += token.length;
        if (written - (long)packed_size > greatest_lead) {
            greatest_lead = written - (long)packed_size;
        }
    }
    put_bit(true);
    put_number(END_MARK);
}

int main(int count, char **words) {
    static uint8_t image[IMAGE_MAX + 1];
    static Token tokens[IMAGE_MAX];
    size_t size = fread(image, 1, sizeof image, stdin);
    if (size == 0 || size > IMAGE_MAX) {
        fprintf(stderr, "pack: the image must have 1 to %d bytes\n", IMAGE_MAX);
        return 1;
    }
    put_tokens(image, tokens, parse(image, size, tokens));
    long needed = greatest_lead + (long)packed_size;
    if (count > 1 && needed > strtol(words[1], NULL, 10)) {
        fprintf(stderr, "pack: unpacking needs %ld bytes, and there are %s\n", needed, words[1]);
        return 1;
    }
    return fwrite(packed, 1, packed_size, stdout) != packed_size || fflush(stdout) != 0;
}
