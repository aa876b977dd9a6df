#include "quoridor/engine/beginner.h"

#include "quoridor/engine/dice.h"
#include "quoridor/engine/line.h"
#include "quoridor/engine/nearest_move.h"
#include "quoridor/engine/table.h"
#include "quoridor/rules/moves.h"
#include "quoridor/rules/route.h"

/* Chosen so that a child who only walks wins about two games in five. */
#define ALARMING_DISTANCE 5
#define WALL_ODDS         136 /* in 256 */
#define MAX_GAIN          3   /* it springs no trap */

/* Static, since cc65 reaches these in half the code that it needs for arguments. */
static Move move;
static uint8_t player;

static bool wall_looks_good(void) {
    uint8_t gain;

    if (!IS_WALL(move) || judge_move(move) != MOVE_LEGAL) {
        return false;
    }
    player = OPPONENT(position.mover);
    gain = (uint8_t)(distance_after(move, player) - other_distance[0]);
    player = position.mover;
    return gain != 0 && gain <= MAX_GAIN &&
           (uint8_t)(distance_after(move, player) - own_distance[0]) <= ++gain;
}

Move wall_in_front(void) {
    uint8_t die = throw_die(0);
    uint8_t from = position.pawn[OPPONENT(position.mover)];
    uint8_t corner, to_twin;

    shortest_route(OPPONENT(position.mover), table_memory);
    corner = table_memory[0];
    move = FIRST_HORIZONTAL;
    to_twin = 1;
    if (move_rank[corner] == move_rank[from]) {
        move = FIRST_VERTICAL;
        to_twin = 8;
    }
    if (from < corner) {
        corner = from;
    }

    /* Two walls cross the step. At the board's edge one is some other wall, and has to pass the
     * same test. */
    move += corner;
    move -= move_rank[corner];
    if (die & 1) {
        move -= to_twin;
        to_twin = (uint8_t)-to_twin;
    }
    if (!wall_looks_good()) {
        move -= to_twin;
        if (!wall_looks_good()) {
            return NO_MOVE;
        }
    }
    return move;
}

Move beginners_wall(void) {
    if (throw_die(0) >= WALL_ODDS || own_distance[0] == 1 ||
        other_distance[0] > ALARMING_DISTANCE) {
        return NO_MOVE;
    }
    return wall_in_front();
}
