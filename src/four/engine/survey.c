#include "four/engine/survey.h"

#include <string.h>

#include "four/rules/probe.h"
#include "quoridor/rules/moves.h"

Survey survey;

/* Those of probed_player. */
static uint8_t *detours;
static uint8_t distance;

/* How far along its route the survey has come. */
static uint8_t square;

static void try_wall(Move wall) {
    Move tried = wall;
    uint8_t index = (uint8_t)(tried - FIRST_VERTICAL);
    uint8_t steps;

    if (wall_fit(tried) == MOVE_LEGAL) {
        steps = distance_past(tried);
        if (steps != NO_ROUTE) {
            steps -= distance;
        }
        detours[index] = steps;
    }
}

/* The one or two walls that would close the step north or east from a square. */
static void try_walls_across(uint8_t from, bool is_east) {
    uint8_t file = move_file[from];
    uint8_t rank = move_rank[from];
    Move wall = (Move)(from - rank + FIRST_VERTICAL);
    uint8_t along = rank;
    uint8_t back = BOARD_SIZE - 1;

    if (!is_east) {
        wall += SLOT_COUNT;
        along = file;
        back = 1;
    }
    if (along != BOARD_SIZE - 1) {
        try_wall(wall);
    }
    if (along != 0) {
        try_wall((Move)(wall - back));
    }
}

/* The direction of a step from `square` that leaves `left` to go. Ahead is tried first: it is
 * player n's direction n. */
static uint8_t find_step(uint8_t left) {
    uint8_t direction = probed_player;
    uint8_t next;

    for (;; direction = (direction + 1) & 3) {
        if (!(position.closed[square] & bit_at[direction])) {
            next = direction_step[direction];
            next += square;
            if (distance_from(next) == left) {
                return direction;
            }
        }
    }
}

/* A wall can lengthen a route only if it cuts every shortest one, so one is enough to follow. */
static void survey_player(void) {
    uint8_t left;
    uint8_t direction;
    uint8_t from;

    detours = DETOURS_OF(probed_player);
    memset(detours, 0, WALL_COUNT);
    distance = survey.distances[probed_player];
    square = position.pawn[probed_player];
    for (left = distance; left != 0;) {
        --left;
        direction = find_step(left);
        from = square;
        square += direction_step[direction];
        if (direction >= SOUTH) {
            from = square;
        }
        try_walls_across(from, direction & 1);
    }
}

void survey_walls(void) {
    for (probed_player = 0; probed_player != PAWN_COUNT; ++probed_player) {
        if (!survey.is_current[probed_player]) {
            survey.is_current[probed_player] = true;
            survey_player();
        }
    }
}

static void measure(uint8_t player) {
    uint8_t measured = player;

    distance = shortest_distance(measured);
    survey.distances[measured] = distance;
    survey.is_current[measured] = false;
}

void survey_begin(void) {
    uint8_t player;

    for (player = 0; player != PAWN_COUNT; ++player) {
        measure(player);
    }
}

void survey_make(Move move) {
    uint8_t mover = position.mover;

    make_move(move);
    if (!IS_WALL(move)) {
        measure(mover);
    } else if (!IS_PASS(move)) {
        survey_begin();
    }
}
