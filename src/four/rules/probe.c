/* The C twin of probe.s, with quoridor/rules/wave.c. */
#include "four/rules/probe.h"

#include "quoridor/rules/preview.h"
#include "quoridor/rules/walls.h"
#include "quoridor/rules/wave.h"

uint8_t probed_player;

/* Green's and purple's lanes are ranks. Blue's and purple's bits count from the far side. */
static void toggle_for(uint8_t player, Move wall) {
    uint8_t lane = (uint8_t)(player * BOARD_SIZE + line_to_goal(player, wall));
    uint8_t slot = steps_made(player, wall);

    if (player >= BLUE) {
        --slot;
    }
    toggle_lane(IS_HORIZONTAL(wall) != (player & 1), lane, bit_at[slot]);
}

void toggle_lanes(Move wall) {
    uint8_t player;

    for (player = 0; player != PAWN_COUNT; ++player) {
        toggle_for(player, wall);
    }
}

uint8_t distance_from(uint8_t square) {
    return preview_step(probed_player, square);
}

uint8_t distance_past(Move wall) {
    uint8_t distance;

    toggle_for(probed_player, wall);
    distance = shortest_distance(probed_player);
    toggle_for(probed_player, wall);
    return distance;
}
