#include "quoridor/study/best_moves.h"

#include "quoridor/engine/deepen.h"
#include "quoridor/engine/level.h"

uint8_t best_moves_depth;

void best_moves_insert(uint8_t count, Move *moves, uint8_t *scores) {
    for (; count && scores[count - 1] < engine_status.score; --count) {
        moves[count] = moves[count - 1];
        scores[count] = scores[count - 1];
    }
    moves[count] = engine_status.best;
    scores[count] = engine_status.score;
}

uint8_t find_best_moves(uint8_t level, uint8_t most, Move *moves, uint8_t *scores) {
    uint8_t count;

    left_out_moves = moves;
    engine_analyse(level, NO_MOVE);
    best_moves_depth = engine_status.depth;
    for (count = 0; engine_status.depth;) {
        best_moves_insert(count, moves, scores); /* a later search may see further */
        left_out_count = ++count;
        if (count == most) {
            break;
        }
        level_begin_choice(level, 0);
        deepen(); /* not the solver of races, which knows only the best move */
    }
    left_out_count = 0;
    return count;
}
