#include "book/candidates.h"

#include <stdlib.h>
#include <string.h>

#include "quoridor/engine/deepen.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/node.h"
#include "quoridor/engine/work.h"

#define SIFTING_DEPTH 7
#define DEEP_DEPTH    13

/* A wall or a side-step has to be better than a step forward, since much of its cost lies beyond
 * any search; and clearly better until the pawn has left home. */
#define DELAY_COST       1
#define EARLY_DELAY_COST 3
#define EARLY_STEPS      2

bool engine_interrupted(void) {
    return false;
}

static bool advances(Move move) {
    uint8_t mover = position.mover;
    uint8_t before = shortest_distance(mover);
    uint8_t from = make_move(move);
    uint8_t after = shortest_distance(mover);

    unmake_move(move, from);
    return after < before;
}

static uint8_t score_move(Move move, uint8_t depth) {
    search_order = (SearchOrder){.only = move, .max_depth = depth, .last_start = UINT16_MAX};
    engine_status = (EngineStatus){.best = move, .score = SCORE_EVEN};
    work_begin(UINT16_MAX / 2);
    node_set_root();
    deepen();
    if (advances(move)) {
        return engine_status.score;
    }
    bool is_early = STEPS_MADE(position.mover, position.pawn[position.mover]) < EARLY_STEPS;

    return (uint8_t)(engine_status.score - (is_early ? EARLY_DELAY_COST : DELAY_COST));
}

static int better_first(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;

    return a->score != b->score ? b->score - a->score : a->move - b->move;
}

void find_candidates(bool is_symmetric, Candidate *best) {
    Move legal[MAX_LEGAL_MOVES];
    Candidate all[MAX_LEGAL_MOVES] = {{0}};
    uint8_t legal_count = list_legal_moves(legal);
    size_t count = 0;

    for (uint8_t i = 0; i < legal_count; ++i) {
        if (!is_symmetric || legal[i] <= mirrored_move(legal[i])) {
            all[count++] = (Candidate){legal[i], score_move(legal[i], SIFTING_DEPTH)};
        }
    }
    qsort(all, count, sizeof *all, better_first);
    memcpy(best, all, MAX_CANDIDATES * sizeof *best);
    for (uint8_t i = 0; i < MAX_CANDIDATES; ++i) {
        best[i].score = score_move(best[i].move, DEEP_DEPTH);
    }
    qsort(best, MAX_CANDIDATES, sizeof *best, better_first);
}
