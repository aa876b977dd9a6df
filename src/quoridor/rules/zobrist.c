#include "quoridor/rules/zobrist.h"

static void toggle_key(uint16_t key) {
    const uint8_t *noise = zobrist_noise + key;

    position.hash[0] ^= noise[0];
    position.hash[1] ^= noise[1];
    position.hash[2] ^= noise[2];
}

void zobrist_rehash(void) {
    Move wall;

    position.hash[0] = position.hash[1] = position.hash[2] = 0;
    toggle_key(position.pawn[RED]);
    toggle_key(KEY_BLUE_PAWN + position.pawn[BLUE]);
    toggle_key(KEY_RED_HAND + position.walls_left[RED]);
    toggle_key(KEY_BLUE_HAND + position.walls_left[BLUE]);
    if (position.mover == BLUE) {
        toggle_key(KEY_MOVER);
    }
    for (wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (has_wall(wall)) {
            toggle_key(wall);
        }
    }
}
