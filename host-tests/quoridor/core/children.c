#include "children.h"

#include "quoridor/engine/nearest_move.h"

#define AMBUSH_DISTANCE 3

static uint32_t chance;

void children_seed(uint32_t seed) {
    chance = seed;
}

static unsigned below(unsigned limit) {
    chance = chance * 1664525U + 1013904223U;
    return (chance >> 16) % limit;
}

Move child_walks(void) {
    return nearest_pawn_move();
}

static int lead_after(Move move) {
    return distance_after(move, OPPONENT(position.mover)) - distance_after(move, position.mover);
}

static int lead_now(void) {
    return shortest_distance(OPPONENT(position.mover)) - shortest_distance(position.mover);
}

static bool touches_other_pawn(Move wall) {
    uint8_t pawn = position.pawn[OPPONENT(position.mover)];

    return (unsigned)(move_file[pawn] - move_file[wall]) <= 1 &&
           (unsigned)(move_rank[pawn] - move_rank[wall]) <= 1;
}

/* One of the walls that gain, or else a step. */
static Move pick_wall(bool must_touch, bool must_be_best) {
    Move picked = child_walks();
    int least = lead_now() + 1;
    unsigned found = 0;

    if (distance_after(picked, position.mover) == 0) {
        return picked;
    }
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if ((must_touch && !touches_other_pawn(wall)) || judge_move(wall) != MOVE_LEGAL) {
            continue;
        }
        int lead = lead_after(wall);

        if (must_be_best && lead > least) {
            least = lead;
            found = 0;
        }
        if (lead >= least && below(++found) == 0) {
            picked = wall;
        }
    }
    return picked;
}

Move child_blocks_when_behind(void) {
    return lead_now() < 0 ? pick_wall(true, false) : child_walks();
}

Move child_ambushes(void) {
    return shortest_distance(OPPONENT(position.mover)) <= AMBUSH_DISTANCE ? pick_wall(false, true)
                                                                          : child_walks();
}

Move child_counts_steps(void) {
    return lead_now() < 0 ? pick_wall(false, true) : child_walks();
}

Move child_scatters_walls(void) {
    return below(3) == 0 ? pick_wall(false, false) : child_walks();
}
