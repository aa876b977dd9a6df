#include "playout/playout.h"

#include <assert.h>
#include <stddef.h>

#include "quoridor/engine/engine.h"

void playout_begin(Playout *playout) {
    position_reset();
    playout_begin_here(playout);
}

void playout_begin_here(Playout *playout) {
    playout->start = position;
    playout->game.start = &playout->start;
    playout->game.moves = playout->moves;
    playout->game.count = 0;
}

bool playout_is_on(const Playout *playout, uint16_t plies) {
    return winner() == NOBODY && playout->game.count < plies &&
           count_occurrences(&playout->game) < REPETITIONS_FOR_DRAW;
}

void playout_move(Playout *playout, Move move) {
    assert(playout->game.count < PLAYOUT_MAX_PLIES && judge_move(move) == MOVE_LEGAL);
    playout->moves[playout->game.count] = move;
    ++playout->game.count;
    make_move(move);
}

void play_out(Playout *playout, uint16_t plies, uint8_t level, uint16_t seed, void (*watch)(Move)) {
    while (playout_is_on(playout, plies)) {
        Move move = engine_choose(&playout->game, level, seed);

        if (watch != NULL) {
            watch(move);
        }
        playout_move(playout, move);
    }
}
