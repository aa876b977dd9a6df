#include "quoridor/engine/habits.h"

#include <stddef.h>

#include "quoridor/engine/beginner.h"
#include "quoridor/engine/deepen.h"
#include "quoridor/engine/dice.h"
#include "quoridor/engine/level.h"
#include "quoridor/engine/nearest_move.h"
#include "quoridor/engine/node.h"

/* Further from home than this, the other pawn is no danger yet. Hasty walls it all the same, and
 * Thrifty only for a bargain. */
#define FAR_FROM_HOME 5
#define HASTY_ODDS    80 /* in 256 */
#define BARGAIN       3  /* steps */

#define HASTY_DIE    2
#define DAYDREAM_DIE 1

/* By level from LEVEL_HASTY: the plies searched, and the odds in 256 of walking on unawares. */
static const uint8_t depths[] = {1, 2, 3, 3};
static const uint8_t daydream_odds[] = {150, 130, 54, 0};

static uint8_t level;
static uint8_t distance; /* the other pawn's */
static Move move;

/* Leaves a wall in `move`, if it wants one. */
static bool wants_wall(void) {
    uint8_t gain;

    if (level == LEVEL_HASTY && distance > FAR_FROM_HOME && throw_die(HASTY_DIE) < HASTY_ODDS) {
        move = wall_in_front();
        return move != NO_MOVE;
    }
    if (throw_die(DAYDREAM_DIE) < daydream_odds[(uint8_t)(level - LEVEL_HASTY)]) {
        return false;
    }
    search_order.max_depth = depths[(uint8_t)(level - LEVEL_HASTY)];
    node_set_root();
    move = level_choose(NULL);
    if (!IS_WALL(move)) {
        return false;
    }
    gain = (uint8_t)(distance_after(move, OPPONENT(position.mover)) - distance);
    if (level == LEVEL_THRIFTY && distance > FAR_FROM_HOME) {
        return gain >= BARGAIN;
    }
    return gain != 0;
}

Move habit_choose(uint8_t opponent) {
    Move step;

    level = opponent;
    distance = other_distance[0];
    step = nearest_pawn_move();
    engine_status.best = step;
    if (!distance_after(step, position.mover) || !wants_wall()) {
        move = step;
    }
    engine_status.best = move;
    return move;
}
