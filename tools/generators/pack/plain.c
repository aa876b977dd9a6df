#include "plain.h"

#include "stream.h"

enum {
    END_MARK = 256
};

static uint32_t distance_pages(Token token) {
    return 1 + (token.distance - 1) / 256;
}

static uint32_t token_price(Token token) {
    if (token.kind != COPY) {
        return 1 + number_bits(token.length);
    }
    return 1 + number_bits(distance_pages(token)) + 8 + number_bits(token.length - 1);
}

static uint32_t literal_price(uint32_t place) {
    (void)place;
    return 8;
}

void pack_plain(const uint8_t *image, size_t size) {
    static Token tokens[IMAGE_MAX];
    size_t count = parse(image, size, (Prices){token_price, literal_price}, tokens);
    for (const Token *token = tokens; token < tokens + count; ++token) {
        put_bits(token->kind == COPY, token->place > 0);
        if (token->kind == COPY) {
            put_number(distance_pages(*token));
            put_byte(token->distance - 1);
        }
        put_number(token->length - (token->kind == COPY));
        for (uint32_t at = 0; token->kind == LITERALS && at < token->length; ++at) {
            put_byte(image[token->place + at]);
        }
        note_written(*token);
    }
    put_bits(1, 1);
    put_number(END_MARK);
}
