#include "puzzles/judgement.h"

#include <stdlib.h>

#include "quoridor/engine/engine.h"

#define SHORT_LEVEL 5
#define RIVALS      5

typedef struct {
    Move move;
    uint8_t score;
} Rival;

uint8_t score_at_level(uint8_t level, Move move) {
    engine_analyse(level, move);
    return engine_status.score;
}

static int best_first(const void *one, const void *other) {
    const Rival *first = one;
    const Rival *second = other;

    return first->score != second->score ? second->score - first->score
                                         : first->move - second->move;
}

Judgement judge_key(Move key) {
    Judgement judgement = {.score = score_at_level(LEVEL_COUNT, key), .rival = NO_MOVE};
    Move moves[MAX_LEGAL_MOVES];
    Rival rivals[MAX_LEGAL_MOVES];
    size_t count = 0;
    Move favourite = engine_analyse(LEVEL_COUNT, NO_MOVE);

    for (unsigned legal = list_legal_moves(moves), i = 0; i < legal; ++i) {
        if (moves[i] != key) {
            rivals[count++] =
                (Rival){moves[i],
                        moves[i] == favourite ? UINT8_MAX : score_at_level(SHORT_LEVEL, moves[i])};
        }
    }
    qsort(rivals, count, sizeof *rivals, best_first);
    judgement.lead = UINT8_MAX;
    for (size_t i = 0; i < count && i < RIVALS; ++i) {
        int lead = judgement.score - score_at_level(LEVEL_COUNT, rivals[i].move);

        if (lead < judgement.lead) {
            judgement.lead = lead;
            judgement.rival = rivals[i].move;
        }
    }
    return judgement;
}
