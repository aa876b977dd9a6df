#include "match/opening.h"

#include <string.h>

#include "cli/random.h"
#include "quoridor/rules/rules.h"

/* Mostly forward, since a wasted move or wall would decide the game before the programs do. */
#define FORWARD_PERCENT   65
#define PAWN_MOVE_PERCENT 85
#define ATTEMPTS          20

static Move propose_move(uint64_t *random) {
    uint32_t roll = random_below(random, 100);
    uint8_t route[MAX_ROUTE];

    if (roll < FORWARD_PERCENT) {
        shortest_route(position.mover, route);
        return route[0];
    }
    if (roll < PAWN_MOVE_PERCENT) {
        uint8_t count = find_pawn_moves();

        return pawn_moves[random_below(random, count)];
    }
    return (Move)(FIRST_VERTICAL + random_below(random, 2 * SLOT_COUNT));
}

static Opening make_opening(unsigned plies, uint64_t *random) {
    Opening opening = {{0}};

    position_reset();
    for (unsigned ply = 0; ply < plies; ++ply) {
        do {
            opening.moves[ply] = propose_move(random);
        } while (judge_move(opening.moves[ply]) != MOVE_LEGAL);
        make_move(opening.moves[ply]);
    }
    return opening;
}

static bool repeats_an_earlier(const Opening *openings, unsigned index) {
    for (unsigned i = 0; i < index; ++i) {
        if (memcmp(&openings[i], &openings[index], sizeof *openings) == 0) {
            return true;
        }
    }
    return false;
}

void make_openings(Opening *openings, unsigned count, unsigned plies, uint32_t seed) {
    uint64_t random = seed;

    for (unsigned i = 0; i < count; ++i) {
        int attempts = 0;

        do {
            openings[i] = make_opening(plies, &random);
        } while (repeats_an_earlier(openings, i) && ++attempts < ATTEMPTS);
    }
}
