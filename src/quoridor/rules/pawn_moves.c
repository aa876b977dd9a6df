/* Steps and jumps. The C twin of pawn_moves.s. */
#include "quoridor/rules/moves.h"
#include "quoridor/rules/position.h"

Move pawn_moves[MAX_PAWN_MOVES];
static uint8_t count;

static bool add_step(uint8_t from, uint8_t direction) {
    if (position.closed[from] & bit_at[direction]) {
        return false;
    }
    pawn_moves[count] = (Move)(from + direction_step[direction]);
    ++count;
    return true;
}

uint8_t find_pawn_moves(void) {
    uint8_t own = position.pawn[position.mover];
    uint8_t other = position.pawn[OPPONENT(position.mover)];
    uint8_t direction;

    count = 0;
    if (winner() != NOBODY) {
        return 0;
    }
    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if ((uint8_t)(own + direction_step[direction]) != other) {
            add_step(own, direction);
        } else if (!(position.closed[own] & bit_at[direction]) && !add_step(other, direction)) {
            add_step(other, direction ^ 1);
            add_step(other, direction ^ 3);
        }
    }
    return count;
}
