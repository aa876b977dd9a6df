/* The levels, and the order in which the engine's parts are asked for a move. */
#include "quoridor/engine/engine.h"

#include <string.h>

#include "quoridor/engine/book.h"
#include "quoridor/engine/deepen.h"
#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/race.h"
#include "quoridor/engine/search.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/moves.h"

#define BEGINNER         1
#define FIRST_BOOK_LEVEL 2
#define FIRST_RACE_LEVEL 3

/* In slices of work: when a level stops, and when it no longer starts a deeper search. */
static const uint16_t slice_limit[LEVEL_COUNT] = {4, 14, 47, 157, 465};
static const uint16_t last_start[LEVEL_COUNT] = {4, 7, 25, 82, 230};

static uint8_t level_now;
static uint8_t pawn_move_count;

/* Returns false if the game is over. Otherwise engine_status holds a sensible pawn move. */
static bool begin(uint8_t level) {
    if (level < BEGINNER) {
        level = BEGINNER;
    }
    if (level > LEVEL_COUNT) {
        level = LEVEL_COUNT;
    }
    level_now = level;
    --level;
    work_begin(slice_limit[level]);
    memset(&search_order, 0, sizeof search_order);
    search_order.only = NO_MOVE;
    search_order.last_start = last_start[level];
    search_order.max_depth = MAX_PLY;
    if (level_now == BEGINNER) {
        search_order.max_depth = 1;
    }

    memset(&engine_status, 0, sizeof engine_status);
    engine_status.best = NO_MOVE;
    engine_status.score = LOWEST_SCORE;
    pawn_move_count = find_pawn_moves();
    if (pawn_move_count == 0) {
        return false;
    }
    node_set_root();
    find_step();
    engine_status.score = evaluate();
    engine_status.best = node_step[0];
    if (node_step[0] == position.pawn[OPPONENT(position.mover)]) {
        engine_status.best = pawn_moves[0];
    }
    return true;
}

/* With walls in hand the solver is worth its time only when the race is close or better. */
static bool is_race(void) {
    return level_now >= FIRST_RACE_LEVEL && position.walls_left[OPPONENT(position.mover)] == 0 &&
           (position.walls_left[position.mover] == 0 || own_distance[0] <= other_distance[0]);
}

static Move think(void) {
    if (search_order.only != NO_MOVE || !is_race() || !win_race()) {
        deepen();
    }
    return engine_status.best;
}

Move engine_choose(const PlayedGame *game, uint8_t level, uint16_t seed) {
    Move move;

    if (!begin(level) || (pawn_move_count == 1 && position.walls_left[position.mover] == 0)) {
        return engine_status.best;
    }
    if (level_now >= FIRST_BOOK_LEVEL) {
        move = book_move(game, seed);
        if (move != NO_MOVE) {
            engine_status.best = move;
            return move;
        }
    } else if (engine_status.best == node_step[0] && ((seed ^ position.hash[0]) & 1)) {
        /* Half the time a beginner just walks on. */
        search_order.only = node_step[0];
    }
    search_order.game = game;
    search_order.seed = seed;
    return think();
}

Move engine_analyse(uint8_t level, Move only) {
    if (!begin(level)) {
        return NO_MOVE;
    }
    if (only != NO_MOVE && judge_move(only) == MOVE_LEGAL) {
        search_order.only = engine_status.best = only;
    }
    return think();
}
