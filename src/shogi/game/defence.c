/* Judges a check that the book does not give, and answers it. */
#include "shogi/game/defence.h"

#include <string.h>

#include "shell/keys.h"
#include "shell/message.h"
#include "shell/puzzles/puzzle.h"
#include "shell/puzzles/puzzle_game.h"
#include "shell/record.h"
#include "shell/thinking.h"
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

bool mate_report(uint8_t plies, uint8_t progress) {
    bool must_stop;

    must_stop = thinking_report(progress, plies, GAME_NO_MOVE);
    /* This fills the line, so that it is dropped until the bar is next drawn afresh. */
    message_add(" trying mate in ");
    message_add_number(plies | 1U);
    message_add("       ");
    return must_stop;
}

static void search(void) {
    uint8_t left, limit;

    left = 0;
    if (record_ply <= puzzle.plies) {
        left = (uint8_t)(puzzle.plies - record_ply);
    } else if (!memcmp(record.moves, puzzle.solution, puzzle.plies * sizeof(Move))) {
        /* A book's solution may stop before a futile interposition. */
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
    thinking_begin("Looking for an escape.  Return:stop\nLooking for an escape.  Fire:stop");
    search();
    return !mates_in_time;
}

/* A command is left pending. */
static GameMove find_hint(void) {
    search();
    if (best == NO_MOVE && !thinking_is_stopped) {
        message_show("No hint: there is no short mate now");
        message_keys("U:undo  Return:try on  M:menu\nFire:try on  Hold:menu");
        key_pending = key_wait();
        if (key_pending == INPUT_RETURN) {
            key_pending = INPUT_NONE;
        }
    }
    return best;
}

GameMove game_choose_move(uint8_t level, uint16_t seed) {
    (void)level;
    (void)seed;
    if (position.mover == SENTE) {
        return find_hint();
    }
    if (memcmp(&searched, &position, sizeof searched) != 0) {
        search();
    }
    defence_has_escaped = !mates_in_time && !key_pending;
    return best;
}
