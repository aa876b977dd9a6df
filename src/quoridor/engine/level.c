#include "quoridor/engine/level.h"

#include <string.h>

#include "quoridor/engine/deepen.h"
#include "quoridor/engine/dice.h"
#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/nearest_move.h"
#include "quoridor/engine/race.h"
#include "quoridor/engine/search.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/moves.h"

#define CASUAL           2
#define FIRST_RACE_LEVEL 3

/* In slices of work: when a level stops, and when it no longer starts a deeper search. */
static const uint16_t slice_limit[LEVEL_COUNT] = {4, 7, 13, 38, 110, 468, 2810};
static const uint16_t last_start[LEVEL_COUNT] = {4, 4, 9, 29, 82, 390, 2100};

uint8_t level_now;
static uint8_t pawn_move_count;

/* Returns false if the game is over. Otherwise engine_status holds a sensible pawn move. */
static bool begin(uint8_t level) {
    if (level < BEGINNER) {
        level = BEGINNER;
    }
    if (level > LEVEL_COUNT) {
        level = level > OPPONENT_COUNT ? LEVEL_COUNT : CASUAL;
    }
    level_now = level;
    --level;
    work_begin(slice_limit[level]);
    memset(&search_order, 0, sizeof search_order);
    dice_seed = 0;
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
    work_poll_if_watched();
    node_set_root();
    find_step();
    work_poll_if_watched();
    engine_status.score = evaluate();
    work_poll_if_watched();
    engine_status.best = node_step[0];
    if (node_step[0] == position.pawn[OPPONENT(position.mover)]) {
        engine_status.best = nearest_pawn_move();
    }
    return true;
}

/* With walls in hand the solver is worth its time only when the race is close or better. */
static bool is_race(void) {
    return level_now >= FIRST_RACE_LEVEL && position.walls_left[OPPONENT(position.mover)] == 0 &&
           (position.walls_left[position.mover] == 0 || own_distance[0] <= other_distance[0]);
}

Move level_think(void) {
    if (search_order.only != NO_MOVE || !is_race() || !win_race()) {
        deepen();
    }
    return engine_status.best;
}

bool level_begin_choice(uint8_t level, uint16_t seed) {
    if (!begin(level) || (pawn_move_count == 1 && position.walls_left[position.mover] == 0)) {
        return false;
    }
    dice_seed = seed;
    return true;
}

Move level_choose(const PlayedGame *game) {
    if (level_now != BEGINNER && WALLS_IN_HAND() >= VARIED_HANDS) {
        search_order.max_whim = level_now == CASUAL ? MAX_WHIM : WHIM;
    }
    search_order.game = game;
    return level_think();
}

Move engine_analyse(uint8_t level, Move only) {
    if (!begin(level)) {
        return NO_MOVE;
    }
    if (only != NO_MOVE && judge_move(only) == MOVE_LEGAL) {
        search_order.only = engine_status.best = only;
    }
    return level_think();
}
