#include "shell/puzzles/byte_pairs.h"

#include "files.h"
#include "shell/game.h"

#define FIRST_CODE 128

/* A byte of the text waits while all that comes before it in a pair is expanded. */
#define TABLE   game_scratch
#define WAITING (game_scratch + 2 * FIRST_CODE)

#if GAME_MAX_PLIES < 3 * FIRST_CODE
#error "game_scratch may be too small"
#endif

static uint8_t waiting_count;

/* A pair may hold only earlier codes, so that its expansion ends. */
bool pairs_read_table(void) {
    uint8_t at = 0;
    uint8_t byte;

    waiting_count = 0;
    do {
        byte = (uint8_t)file_read();
        if (byte >= (uint8_t)(at >> 1 | FIRST_CODE)) {
            return false;
        }
        TABLE[at] = byte;
    } while (++at);
    return true;
}

int16_t pairs_read(void) {
    int16_t byte;
    const uint8_t *pair;

    if (waiting_count) {
        --waiting_count;
        byte = WAITING[waiting_count];
    } else {
        byte = file_read();
    }
    while (byte >= FIRST_CODE) {
        pair = TABLE + (uint8_t)(byte << 1);
        byte = pair[1];
        WAITING[waiting_count] = (uint8_t)byte;
        ++waiting_count;
        byte = *pair;
    }
    return byte;
}
