#include "quoridor/rules/position.h"

#include "quoridor/rules/walls.h"
#include "quoridor/rules/zobrist.h"

void position_reset(void) {
    empty_board();
    position.pawn[RED] = SQUARE_AT(4, 0);
    position.pawn[BLUE] = SQUARE_AT(4, 8);
    position.walls_left[RED] = position.walls_left[BLUE] = WALLS_EACH;
    zobrist_fill_noise();
    zobrist_rehash();
}

#define RED_IS_HOME()  (position.pawn[RED] >= SQUARE_AT(0, 8))
#define BLUE_IS_HOME() (position.pawn[BLUE] < BOARD_SIZE)

PositionFault position_settle(void) {
    PositionFault fault;

    if (position.pawn[RED] >= SQUARE_COUNT || position.pawn[BLUE] >= SQUARE_COUNT ||
        position.mover > BLUE) {
        return POSITION_OFF_BOARD;
    }
    if (position.pawn[RED] == position.pawn[BLUE]) {
        return POSITION_SAME_SQUARE;
    }
    if (walls_on_board() + position.walls_left[RED] + position.walls_left[BLUE] > MAX_WALLS) {
        return POSITION_TOO_MANY_WALLS;
    }
    fault = sealed_player();
    if (fault != NOBODY) {
        fault += POSITION_RED_SEALED;
        return fault;
    }
    if (RED_IS_HOME() && BLUE_IS_HOME()) {
        return POSITION_BOTH_HOME;
    }
    zobrist_rehash();
    return POSITION_OK;
}

uint8_t winner(void) {
    if (RED_IS_HOME()) {
        return RED;
    }
    if (BLUE_IS_HOME()) {
        return BLUE;
    }
    return NOBODY;
}
