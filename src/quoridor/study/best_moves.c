#include "quoridor/study/best_moves.h"

#include "quoridor/engine/deepen.h"
#include "quoridor/engine/level.h"
#include "quoridor/engine/work.h"

uint8_t best_moves_depth;

bool best_moves_add(Move only, uint8_t count, Move *moves, uint8_t *scores) {
    level_begin_choice(LEVEL_COUNT, 0);
    if (engine_status.best == NO_MOVE) {
        return false;
    }
    if (only != NO_MOVE) {
        search_order.only = engine_status.best = only;
    }
    work_begin(UINT16_MAX);
    search_order.last_start = UINT16_MAX;
    search_order.max_depth = best_moves_depth;
    left_out_moves = moves;
    left_out_count = count;
    if (count) {
        deepen(); /* not the solver of races, which knows only the best move */
    } else {
        level_think();
    }
    left_out_count = 0;
    if (!engine_status.depth) {
        return false;
    }
    for (; count && scores[count - 1] < engine_status.score; --count) {
        moves[count] = moves[count - 1];
        scores[count] = scores[count - 1];
    }
    moves[count] = engine_status.best;
    scores[count] = engine_status.score;
    return true;
}

uint8_t find_best_moves(uint8_t most, Move *moves, uint8_t *scores) {
    uint8_t count;

    count = 0;
    while (count != most && best_moves_add(NO_MOVE, count, moves, scores)) {
        ++count;
    }
    return count;
}
