#include "quoridor/core/random_game.h"

static uint16_t state;

void random_seed(uint16_t seed) {
    state = seed | 1U;
    position_reset();
}

uint8_t random_below(uint8_t limit) {
    state ^= (uint16_t)(state << 7);
    state ^= state >> 9;
    state ^= (uint16_t)(state << 8);
    return (uint8_t)(state % limit);
}

Move random_move(void) {
    Move move;
    uint8_t count;

    for (;;) {
        count = find_pawn_moves();
        if (count != 0 && random_below(3) != 0) {
            count = random_below(count);
            return pawn_moves[count];
        }
        move = (Move)(FIRST_VERTICAL + random_below(2 * SLOT_COUNT));
        if (judge_move(move) == MOVE_LEGAL) {
            return move;
        }
    }
}

void random_next_position(void) {
    uint8_t square;

    if (winner() != NOBODY || (position.walls_left[position.mover] == 0 && random_below(8) == 0)) {
        position_reset();
        /* Pawns that start near each other meet, and jump. */
        square = (uint8_t)(2 * BOARD_SIZE + random_below(4 * BOARD_SIZE));
        position.pawn[RED] = square;
        position.pawn[BLUE] = (uint8_t)(square + BOARD_SIZE);
        position_settle();
    }
    make_move(random_move());
}
