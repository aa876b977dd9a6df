#include "coded.h"

#include <string.h>

#include "contexts.h"
#include "huffman.h"
#include "stream.h"

enum {
    PASSES = 5,
    LONG_LENGTH = 24,
    NEW_WORD_BITS = 11 /* a guess at the cost of a symbol that has no word yet */
};

/* The first codes are those of the literals, by their context. */
enum {
    DISTANCES_OF_PAIRS = 14,
    OTHER_DISTANCES,
    CODES
};
static const uint8_t code_after_copy[CONTEXTS] = {7, 8, 9, 8, 10, 10, 10};
static const uint8_t code_after_literals[CONTEXTS] = {11, 12, 12, 12, 13, 13, 13};

static const uint8_t *bytes;
static uint8_t classes[PAGES_MAX];
static uint8_t contexts[IMAGE_MAX];
static Code codes[CODES];
static Token tokens[IMAGE_MAX];

static Code *token_code(Token token) {
    return &codes[(token.follows_literals ? code_after_literals
                                          : code_after_copy)[contexts[token.place]]];
}

static uint32_t token_symbol(Token token) {
    return (token.length < LONG_LENGTH ? 2 * token.length : 0) + (token.kind == COPY);
}

static Code *distance_code(Token token) {
    return &codes[token.length == SHORTEST_COPY ? DISTANCES_OF_PAIRS : OTHER_DISTANCES];
}

static uint32_t distance_digits(Token token) {
    return number_bits(token.distance + 1) / 2 - 1;
}

static uint32_t distance_symbol(Token token) {
    return 2 * distance_digits(token) + ((token.distance + 1) >> distance_digits(token) & 1);
}

static uint32_t price(const Code *code, uint32_t symbol) {
    return code->lengths[symbol] ? code->lengths[symbol] : NEW_WORD_BITS;
}

static uint32_t token_price(Token token) {
    uint32_t bits = price(token_code(token), token_symbol(token));
    if (token.length >= LONG_LENGTH) {
        bits += number_bits(token.length);
    }
    if (token.kind == COPY) {
        bits += price(distance_code(token), distance_symbol(token)) + distance_digits(token);
    }
    return bits;
}

static uint32_t literal_price(uint32_t place) {
    return price(&codes[contexts[place]], bytes[place]);
}

/* Each pass parses at the last one's prices. The first has those of an image of literals alone. */
static void guess_codes(size_t size) {
    for (size_t place = 0; place < size; ++place) {
        ++codes[contexts[place]].counts[bytes[place]];
    }
    for (Code *code = codes; code < codes + CONTEXTS; ++code) {
        make_code(code);
    }
    for (Code *code = codes + CONTEXTS; code < codes + CODES; ++code) {
        memset(code->lengths, 6, sizeof code->lengths);
    }
}

static void fit_codes(size_t token_count) {
    memset(codes, 0, sizeof codes);
    for (const Token *token = tokens; token < tokens + token_count; ++token) {
        ++token_code(*token)->counts[token_symbol(*token)];
        if (token->kind == COPY) {
            ++distance_code(*token)->counts[distance_symbol(*token)];
        }
        for (uint32_t at = 0; token->kind == LITERALS && at < token->length; ++at) {
            ++codes[contexts[token->place + at]].counts[bytes[token->place + at]];
        }
    }
    for (Code *code = codes; code < codes + CODES; ++code) {
        make_code(code);
    }
}

/* Gives each page the class in which its literals are cheapest. */
static void fit_classes(size_t size, size_t token_count) {
    static const uint8_t all_instructions[PAGES_MAX];
    uint32_t bits[PAGES_MAX][CONTEXTS] = {0};
    find_contexts(bytes, size, all_instructions, contexts);
    for (const Token *token = tokens; token < tokens + token_count; ++token) {
        for (uint32_t at = 0; token->kind == LITERALS && at < token->length; ++at) {
            uint32_t place = token->place + at;
            for (size_t class = 0; class < CONTEXTS; ++class) {
                size_t context = class == INSTRUCTIONS ? contexts[place] : class;
                bits[place / PAGE_SIZE][class] += price(&codes[context], bytes[place]);
            }
        }
    }
    for (size_t page = 0; page < size / PAGE_SIZE; ++page) {
        for (size_t class = 0; class < CONTEXTS; ++class) {
            if (bits[page][class] < bits[page][classes[page]]) {
                classes[page] = (uint8_t) class;
            }
        }
    }
    find_contexts(bytes, size, classes, contexts);
}

static void put_symbol(const Code *code, uint32_t symbol) {
    put_bits(code->words[symbol], code->lengths[symbol]);
}

static uint32_t symbol_count(const Code *code) {
    uint32_t count = SYMBOLS;
    while (count > 1 && !code->lengths[count - 1]) {
        --count;
    }
    return count;
}

static void put_codes(void) {
    Code of_lengths = {0};
    for (const Code *code = codes; code < codes + CODES; ++code) {
        for (uint32_t symbol = 0; symbol < symbol_count(code); ++symbol) {
            ++of_lengths.counts[code->lengths[symbol]];
        }
    }
    make_code(&of_lengths);
    for (uint32_t length = 0; length <= WORD_BITS_MAX; ++length) {
        put_byte(of_lengths.lengths[length]);
    }
    for (const Code *code = codes; code < codes + CODES; ++code) {
        put_byte(symbol_count(code));
        for (uint32_t symbol = 0; symbol < symbol_count(code); ++symbol) {
            put_symbol(&of_lengths, code->lengths[symbol]);
        }
    }
}

static void put_token(Token token) {
    put_symbol(token_code(token), token_symbol(token));
    if (token.length >= LONG_LENGTH) {
        put_number(token.length);
    }
    for (uint32_t at = 0; token.kind == LITERALS && at < token.length; ++at) {
        put_symbol(&codes[contexts[token.place + at]], bytes[token.place + at]);
    }
    if (token.kind == COPY) {
        uint32_t digits = distance_digits(token);
        put_symbol(distance_code(token), distance_symbol(token));
        if (digits < 8) {
            put_bits(token.distance + 1, digits);
        } else {
            put_bits((token.distance + 1) >> 8, digits - 8);
            put_byte(token.distance + 1);
        }
    }
    note_written(token);
}

void pack_coded(const uint8_t *image, size_t size) {
    size_t token_count = 0;
    bytes = image;
    guess_classes(image, size, classes);
    find_contexts(image, size, classes, contexts);
    guess_codes(size);
    for (int pass = 0; pass < PASSES; ++pass) {
        token_count = parse(image, size, (Prices){token_price, literal_price}, tokens);
        fit_codes(token_count);
        fit_classes(size, token_count);
        fit_codes(token_count);
    }

    for (size_t page = 0; page < size / PAGE_SIZE; ++page) {
        put_bits(classes[page], 3);
    }
    put_codes();
    for (const Token *token = tokens; token < tokens + token_count; ++token) {
        put_token(*token);
    }
}
