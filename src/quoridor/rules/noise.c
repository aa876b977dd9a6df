#include "quoridor/rules/zobrist.h"

uint8_t zobrist_noise[KEY_COUNT + HASH_BYTES - 1];

void zobrist_fill_noise(void) {
    uint16_t state = 1;
    uint16_t i;

    /* The first byte is not 0 once filled. */
    if (zobrist_noise[0] != 0) {
        return;
    }
    /* Multiplying carries between bits. A shift register would not do: overlapping keys from it
     * would cancel each other under exclusive or. */
    for (i = 0; i < (uint16_t)sizeof zobrist_noise; ++i) {
        state = (uint16_t)(state * 25173U + 13849U);
        zobrist_noise[i] = (uint8_t)(state >> 8);
    }
}
