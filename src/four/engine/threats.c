#include "four/engine/threats.h"

#include <string.h>

#include "four/rules/pawn_moves.h"
#include "quoridor/rules/moves.h"

#define LONGEST_JUMP 2

/* Those who could win now, but whom a player after the mover can stop. A bit for each. */
static uint8_t guarded;

static uint8_t runner;

static bool can_runner_win(void) {
    uint8_t goal = GOAL_OF(runner);
    uint8_t count;
    uint8_t square;

    if (STEPS_MADE(runner, position.pawn[runner]) < BOARD_SIZE - 1 - LONGEST_JUMP) {
        return false;
    }
    for (count = find_moves_of(runner); count != 0;) {
        --count;
        square = pawn_moves[count];
        if (IS_IN_GOAL(goal, square)) {
            return true;
        }
    }
    return false;
}

/* Whether the wall touches the runner's square or one beside it. */
static bool is_near_runner(Move wall) {
    uint8_t square = position.pawn[runner];
    uint8_t files = (uint8_t)(move_file[wall] + LONGEST_JUMP - move_file[square]);
    uint8_t ranks = (uint8_t)(move_rank[wall] + LONGEST_JUMP - move_rank[square]);

    return files < 2 * LONGEST_JUMP && ranks < 2 * LONGEST_JUMP;
}

static bool stops_runner(Move move) {
    uint8_t from = make_move(move);
    bool is_stopped = !can_runner_win();

    unmake_move(move, from);
    return is_stopped;
}

static bool can_mover_stop_runner(void) {
    static Move steps[MAX_PAWN_MOVES];
    uint8_t count = find_pawn_moves();
    Move wall;

    memcpy(steps, pawn_moves, sizeof steps);
    while (count != 0) {
        --count;
        if (stops_runner(steps[count])) {
            return true;
        }
    }
    if (position.walls_left[position.mover] != 0) {
        for (wall = FIRST_VERTICAL; wall != MOVE_COUNT; ++wall) {
            if (is_near_runner(wall) && wall_fit(wall) == MOVE_LEGAL && stops_runner(wall) &&
                wall_seal(wall) == MOVE_LEGAL) {
                return true;
            }
        }
    }
    return false;
}

void threats_find(void) {
    uint8_t own = position.mover;
    uint8_t busy = 0; /* a player has one move, and so can guard one runner */
    uint8_t guard;

    guarded = 0;
    for (runner = NEXT_PLAYER(own); runner != own; runner = NEXT_PLAYER(runner)) {
        if (!can_runner_win()) {
            continue;
        }
        for (guard = NEXT_PLAYER(own); guard != runner; guard = NEXT_PLAYER(guard)) {
            position.mover = guard;
            if (!(busy & bit_at[guard]) && can_mover_stop_runner()) {
                break;
            }
        }
        if (guard != runner) {
            busy |= bit_at[guard];
            guarded |= bit_at[runner];
        }
    }
    position.mover = own;
}

uint8_t threats_after(Move move) {
    uint8_t own = position.mover;
    uint8_t from = make_move(move);
    uint8_t threats = 0;

    for (runner = position.mover; runner != own; runner = NEXT_PLAYER(runner)) {
        threats += threats;
        if (!(guarded & bit_at[runner]) && can_runner_win()) {
            ++threats;
        }
    }
    unmake_move(move, from);
    return threats;
}
