/* A shortest-path search over the image's bytes. What a token costs depends on the last distance
 * copied from, so each place keeps several ways of arriving there. */
#include "parse.h"

#include <stdbool.h>

enum {
    ARRIVALS = 32,
    CANDIDATES = 4096,
    TOKEN_BITS = 2, /* its flag, and a price on the time that a token takes to unpack */
    LONG_COPY = 256 /* this is taken whole, which keeps runs of zeros from taking quadratic time */
};

typedef struct Arrival {
    const struct Arrival *from;
    uint32_t place;
    uint32_t bits;
    uint32_t distance; /* of the last copy */
    uint32_t literals; /* since that copy */
    TokenKind kind;
} Arrival;

static Arrival arrivals[IMAGE_MAX + 1][ARRIVALS]; /* cheapest first; `place` is 0 in unused ones */
static uint32_t same_pair_before[FARTHEST + IMAGE_MAX]; /* one more than that index, or 0 */
static const uint8_t *bytes;                            /* the base, then from FARTHEST the image */
static uint32_t base_end;
static uint32_t end;

uint32_t number_bits(uint32_t number) {
    uint32_t bits = 1;
    while (number >>= 1) {
        bits += 2;
    }
    return bits;
}

uint32_t distance_pages(uint32_t distance) {
    return 1 + (distance - 1) / 256;
}

static bool is_alike(const Arrival *one, const Arrival *other) {
    return one->distance == other->distance && !one->literals == !other->literals;
}

static void arrive(Arrival new) {
    Arrival *row = arrivals[new.place];
    size_t slot = 0;
    while (slot < ARRIVALS - 1 && row[slot].place && !is_alike(row + slot, &new)) {
        ++slot;
    }
    if (row[slot].place && row[slot].bits <= new.bits) {
        return;
    }
    for (; slot > 0 && row[slot - 1].bits > new.bits; --slot) {
        row[slot] = row[slot - 1];
    }
    row[slot] = new;
}

static uint32_t match_length(uint32_t place, uint32_t distance) {
    uint32_t source = FARTHEST + place - distance;
    uint32_t source_end = source < FARTHEST ? base_end : FARTHEST + end;
    uint32_t length = 0;
    while (place + length < end && source + length < source_end &&
           bytes[FARTHEST + place + length] == bytes[source + length]) {
        ++length;
    }
    return length;
}

static uint32_t run_bits(uint32_t length) {
    return length ? TOKEN_BITS + number_bits(length) + 8 * length : 0;
}

static void try_literal(const Arrival *from) {
    uint32_t run = from->literals;
    uint32_t bits = from->bits + run_bits(run + 1) - run_bits(run);
    arrive((Arrival){from, from->place + 1, bits, from->distance, run + 1, LITERALS});
}

static void try_token(const Arrival *from, TokenKind kind, uint32_t length, uint32_t distance) {
    uint32_t bits = TOKEN_BITS + number_bits(length - (kind == COPY));
    if (kind == COPY) {
        bits += number_bits(distance_pages(distance)) + 8;
    }
    arrive((Arrival){from, from->place + length, from->bits + bits, distance, 0, kind});
}

static void try_repeats(const Arrival *from) {
    uint32_t longest = from->literals ? match_length(from->place, from->distance) : 0;
    for (uint32_t length = 1; length <= longest; ++length) {
        try_token(from, REPEAT, length, from->distance);
    }
}

/* Nearer copies are cheaper, so a farther one is tried only where it is about as long. Each is
 * tried after the best arrival by literals and the best by a copy. Returns the longest. */
static uint32_t try_copies(const Arrival *row) {
    const Arrival *other = row;
    while (other < row + ARRIVALS - 1 && other[1].place && !other->literals == !row->literals) {
        ++other;
    }
    uint32_t best = 0;
    uint32_t source = same_pair_before[FARTHEST + row->place];
    for (int tries = 0; source > row->place && tries < CANDIDATES && best < LONG_COPY; ++tries) {
        uint32_t distance = FARTHEST + row->place - (source - 1);
        uint32_t longest = match_length(row->place, distance);
        for (uint32_t length = longest > best ? best + 1 : longest; length <= longest; ++length) {
            if (length >= SHORTEST_COPY) {
                try_token(row, COPY, length, distance);
                try_token(other, COPY, length, distance);
            }
        }
        best = longest > best ? longest : best;
        source = same_pair_before[source - 1];
    }
    return best;
}

static void link_pairs(uint32_t first, uint32_t beyond) {
    static uint32_t latest[UINT16_MAX + 1];
    for (uint32_t place = first; place + 1 < beyond; ++place) {
        uint32_t *pair = &latest[bytes[place] << 8 | bytes[place + 1]];
        same_pair_before[place] = *pair;
        *pair = place + 1;
    }
}

/* Walks back from the end, so the tokens are first counted and then filled in. A run of literals
 * is one token, and an arrival for each byte. */
static size_t list_tokens(Token *tokens) {
    size_t count = 0;
    for (const Arrival *at = arrivals[end]; at->from; at = at->from) {
        count += at->literals <= 1;
    }
    Token *token = tokens + count;
    uint32_t token_end = end;
    for (const Arrival *at = arrivals[end]; at->from; at = at->from) {
        if (at->literals <= 1) {
            uint32_t place = at->from->place;
            *--token = (Token){at->kind, place, token_end - place, at->distance};
            token_end = place;
        }
    }
    return count;
}

size_t parse(const uint8_t *image, size_t size, size_t base_size, Token *tokens) {
    bytes = image - FARTHEST;
    base_end = (uint32_t)base_size;
    end = (uint32_t)size;
    link_pairs(0, base_end);
    link_pairs(FARTHEST, FARTHEST + end);
    arrivals[0][0].distance = 1;
    try_literal(arrivals[0]);
    for (uint32_t place = 1; place < end;) {
        const Arrival *row = arrivals[place];
        for (const Arrival *from = row; from < row + ARRIVALS && from->place; ++from) {
            try_literal(from);
            try_repeats(from);
        }
        uint32_t longest = try_copies(row);
        place += longest >= LONG_COPY ? longest : 1;
    }
    return list_tokens(tokens);
}
