/* Judges a check that the book does not give, and answers it. */
#include "shogi/puzzles/defence.h"

#include <string.h>

#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/puzzles/puzzle.h"
#include "shell/puzzles/puzzle_game.h"
#include "shogi/solver/mate.h"

/* The search looks this far even when the problem is nearly over, so that its escape is a real one;
 * and no further, so that the wait is short. */
#define LEAST_PLIES 4
#define MOST_PLIES  7

const uint8_t game_puzzle_level = 1;

bool defence_has_escaped;

/* The latest search, which both judges a check and finds the answer to it. */
static Position searched;
static Move best;
static bool mates_in_time;

static void search(void) {
    uint8_t left, limit;

    left = 0;
    if (record_ply <= puzzle.plies) {
        left = (uint8_t)(puzzle.plies - record_ply);
    } else if (!memcmp(record.moves, puzzle.solution, puzzle.plies * sizeof(Move))) {
        /* A book's solution may stop short of the mate. */
        left = LEAST_PLIES;
    }
    limit = left;
    if (limit < LEAST_PLIES) {
        limit = LEAST_PLIES;
    } else if (limit > MOST_PLIES) {
        limit = MOST_PLIES;
    }
    mates_in_time = mate_length(limit) <= left;
    best = mate_move;
    memcpy(&searched, &position, sizeof searched);
}

bool game_puzzle_is_missed(void) {
    thinking_begin(NOTE("Looking for an escape.") ON_RETURN("stop"));
    search();
    return !mates_in_time;
}

/* A key other than Return stays in the queue, for the turn that follows. */
static GameMove find_hint(void) {
    search();
    if (best == NO_MOVE && !thinking_is_stopped) {
        message_show("No hint: there is no short mate now");
        message_keys(ON_KEY("u", "undo") ON_RETURN("try on") ON_MENU("menu") OR_CLICK);
        if (key_peek(0) == INPUT_RETURN) {
            key_poll();
        }
    }
    return best;
}

GameMove game_puzzle_move(uint16_t seed) {
    (void)seed;
    if (position.mover == SENTE) {
        return find_hint();
    }
    if (memcmp(&searched, &position, sizeof searched) != 0) {
        search();
    }
    defence_has_escaped = !mates_in_time && !thinking_is_abandoned;
    return best;
}
