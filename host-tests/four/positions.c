#include "four/positions.h"

#include "quoridor/notation/position_text.h"

#define CROWD_WIDTH 4

static uint32_t state;

static uint8_t below(unsigned limit) {
    state = state * 1664525U + 1013904223U;
    return (uint8_t)((state >> 16) % limit);
}

void set_position(const char *text) {
    assert_null(position_from_text(text));
}

void set_crowded_position(uint16_t seed) {
    state = seed * 2654435761U;
    const uint8_t file = below(BOARD_SIZE - CROWD_WIDTH + 1);
    const uint8_t rank = below(BOARD_SIZE - CROWD_WIDTH + 1);

    do {
        position_reset();
        for (uint8_t player = 0; player < PAWN_COUNT; ++player) {
            const uint8_t across = below(CROWD_WIDTH);

            position.pawn[player] = SQUARE_AT(file + across, rank + below(CROWD_WIDTH));
            position.walls_left[player] = below(2);
        }
        position.mover = below(PAWN_COUNT);
    } while (position_settle() != POSITION_OK || winner() != NOBODY);
    for (uint8_t tries = below(MAX_WALLS - PAWN_COUNT + 1); tries; --tries) {
        const unsigned wall_file = (file + below(CROWD_WIDTH + 1) + 7U) % 8;
        const unsigned wall_rank = (rank + below(CROWD_WIDTH + 1) + 7U) % 8;
        const Move wall = (Move)(VERTICAL_AT(wall_file, wall_rank) + below(2) * SLOT_COUNT);

        if (wall_fit(wall) == MOVE_LEGAL && wall_seal(wall) == MOVE_LEGAL) {
            toggle_wall(wall);
        }
    }
}
