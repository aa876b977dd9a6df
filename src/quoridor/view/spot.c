#include "quoridor/view/spot.h"

uint8_t orientation;
Spot spot;

/* Each turn is a reflection, so the same one leads from the board to the screen and back. */
static void turn(void) {
    uint8_t last;

    last = BOARD_SIZE - 1;
    if (spot.kind) {
        --last;
    }
    if (orientation == RED_AT_BOTTOM || orientation == RED_AT_RIGHT) {
        spot.row = (uint8_t)(last - spot.row);
    }
    if (orientation == RED_AT_TOP || orientation == RED_AT_RIGHT) {
        spot.column = (uint8_t)(last - spot.column);
    }
    if (IS_SIDEWAYS()) {
        last = spot.row;
        spot.row = spot.column;
        spot.column = last;
        if (spot.kind) {
            spot.kind ^= SPOT_ACROSS ^ SPOT_UPRIGHT;
        }
    }
}

void spot_find(Move move) {
    spot.column = move_file[move];
    spot.row = move_rank[move];
    spot.kind = SPOT_SQUARE;
    if (IS_HORIZONTAL(move)) {
        spot.kind = SPOT_ACROSS;
    } else if (IS_WALL(move)) {
        spot.kind = SPOT_UPRIGHT;
    }
    turn();
}

Move spot_move(void) {
    static const Move first_of_kind[SPOT_KINDS] = {0, FIRST_HORIZONTAL, FIRST_VERTICAL};
    Move move;

    turn();
    move = (Move)(spot.row << 3);
    move += spot.column;
    move += first_of_kind[spot.kind];
    if (!spot.kind) {
        move += spot.row;
    }
    turn();
    return move;
}
