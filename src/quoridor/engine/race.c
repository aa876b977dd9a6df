/* Works back from the goal, a move at a time, until the position on the board is reached. */
#include "quoridor/engine/race.h"

#include "quoridor/engine/race_sets.h"
#include "quoridor/engine/status.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/moves.h"

/* Renews every column that needs it. Returns false if there was none. */
static bool sweep(uint8_t set) {
    bool any = false;

    for (race_square = 0; find_stale_column(set); ++race_square) {
        any = true;
        if (set == RIVAL_TO_MOVE) {
            renew_rival_column();
        } else {
            renew_runner_column();
        }
        SPEND(WORK_PER_COLUMN);
        if (POLL_IS_DUE()) {
            /* No limit: cut short, the solver knows nothing, and a won race could be lost. */
            work_poll();
            if (work_is_over) {
                return false;
            }
        }
    }
    return any;
}

static bool find_winning_move(void) {
    uint8_t i;

    for (i = find_pawn_moves(); i != 0;) {
        --i;
        race_square = pawn_moves[i];
        if (dooms_rival()) {
            engine_status.best = race_square;
            return true;
        }
    }
    return false;
}

bool win_race(void) {
    uint8_t plies = 1;

    race_sets_begin();
    work_poll_if_watched();
    while (!find_winning_move()) {
        if (!sweep(RUNNER_TO_MOVE) || !sweep(RIVAL_TO_MOVE)) {
            return false;
        }
        if (plies != UINT8_MAX) {
            plies += 2;
        }
    }
    engine_status.depth = plies;
    engine_status.score = SCORE_WON;
    if (plies < UINT8_MAX - SCORE_WON) {
        engine_status.score = (uint8_t)(UINT8_MAX - plies);
    }
    return true;
}
