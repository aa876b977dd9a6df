#include "quoridor/engine/habits.h"

#include <stddef.h>

#include "quoridor/engine/beginner.h"
#include "quoridor/engine/deepen.h"
#include "quoridor/engine/dice.h"
#include "quoridor/engine/level.h"
#include "quoridor/engine/nearest_move.h"
#include "quoridor/engine/node.h"

/* Hasty walls on a whim a pawn that is further from home than this, and no danger yet. */
#define FAR_FROM_HOME 5
#define HASTY_ODDS    130 /* in 256 */

/* Until the other pawn is this near home, Thrifty buys no delay of only a step. */
#define NEAR_HOME 3

#define HASTY_DIE    2
#define DAYDREAM_DIE 1

/* By level from LEVEL_HASTY: the plies searched, and the odds in 256 of walking on unawares. */
static const uint8_t depths[] = {1, 2, 3, 3};
static const uint8_t daydream_odds[] = {150, 134, 40, 48};

#define HABIT_OF(level) ((level)-LEVEL_HASTY)

static uint8_t habit;
static uint8_t distance; /* the other pawn's */

/* The wall that it wants, or NO_MOVE. */
static Move choose_wall(void) {
    Move move;
    uint8_t after;

    if (habit == HABIT_OF(LEVEL_HASTY) && distance > FAR_FROM_HOME &&
        throw_die(HASTY_DIE) < HASTY_ODDS) {
        return wall_in_front();
    }
    if (throw_die(DAYDREAM_DIE) < daydream_odds[habit]) {
        return NO_MOVE;
    }
    search_order.max_depth = depths[habit];
    node_set_root();
    move = level_choose(NULL);
    if (habit == HABIT_OF(LEVEL_THRIFTY) && distance > NEAR_HOME) {
        ++distance;
    }
    after = distance_after(move, OPPONENT(position.mover));
    return distance < after ? move : NO_MOVE;
}

Move habit_choose(uint8_t opponent) {
    Move step;
    Move wall;

    habit = (uint8_t)HABIT_OF(opponent);
    distance = other_distance[0];
    step = nearest_pawn_move();
    engine_status.best = step;
    if (distance_after(step, position.mover) && (wall = choose_wall()) != NO_MOVE) {
        step = wall;
    }
    engine_status.best = step;
    return step;
}
