/* Steps and jumps among four pawns. */
#include "four/rules/pawn_moves.h"

#include "quoridor/rules/moves.h"
#include "quoridor/rules/position.h"

Move pawn_moves[MAX_PAWN_MOVES];

static uint8_t count;
static uint8_t from, to;

enum {
    STEP_CLOSED,
    STEP_TAKEN, /* by a pawn */
    STEP_LISTED
};

/* Sets `to` one step on from `from`, and lists it once if the pawn can land there. */
static uint8_t try_step(uint8_t direction) {
    uint8_t i = direction;

    to = direction_step[i];
    to += from;
    if (position.closed[from] & bit_at[i]) {
        return STEP_CLOSED;
    }
    if (IS_OCCUPIED(to)) {
        return STEP_TAKEN;
    }
    for (i = 0; i != count; ++i) {
        if (pawn_moves[i] == to) {
            return STEP_LISTED;
        }
    }
    pawn_moves[count] = to;
    ++count;
    return STEP_LISTED;
}

uint8_t find_moves_of(uint8_t player) {
    uint8_t own = position.pawn[player];
    uint8_t direction;

    count = 0;
    for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
        from = own;
        if (try_step(direction) == STEP_TAKEN) {
            from = to;
            if (try_step(direction) != STEP_LISTED) {
                try_step(direction ^ 1);
                try_step(direction ^ 3);
            }
        }
    }
    return count;
}

uint8_t find_pawn_moves(void) {
    if (winner() != NOBODY) {
        return 0;
    }
    return find_moves_of(position.mover);
}
