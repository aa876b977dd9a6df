#include "tuner/samples.h"

#include <math.h>

#include "cli/random.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/node.h"
#include "quoridor/rules/rules.h"

/* A label is the search's own score blended with the label that follows (temporal differences).
 * This is the share of what follows. */
#define LAMBDA 0.85

/* Chance moves show the fit positions that the search meets and good play avoids. */
#define CHANCE_OPENING_PLIES 8
#define CHANCE_MOVE_ONE_IN   14

typedef struct {
    Sample sample;
    bool is_quiet;   /* the search chose a pawn move, so the evaluation could have stood */
    bool was_chance; /* what followed says nothing about this position */
} Turn;

double chance_of_score(double above_even) {
    return 1.0 / (1.0 + exp(-above_even / SCORE_PER_LOGIT));
}

static Move chance_move(uint64_t *random) {
    Move legal[MAX_LEGAL_MOVES];
    uint8_t count;

    if (random_below(random, 2) == 0) {
        count = find_pawn_moves();
        return pawn_moves[random_below(random, count)];
    }
    count = list_legal_moves(legal);
    return legal[random_below(random, count)];
}

void set_up_by_chance(uint64_t *random) {
    position_reset();
    if (random_below(random, 3) == 0) {
        position.walls_left[RED] = (uint8_t)(4 + random_below(random, WALLS_EACH - 3));
        position.walls_left[BLUE] = (uint8_t)(4 + random_below(random, WALLS_EACH - 3));
        position_settle();
    }
    for (uint32_t steps = random_below(random, 6); steps != 0; --steps) {
        node_set_root();
        find_step();
        make_move(node_step[0]);
    }
}

static void describe(Sample *sample) {
    node_set_root();
    find_terms(sample->terms);
    sample->lead_score =
        (int8_t)fmax(-MAX_LEAD_SCORE, fmin(MAX_LEAD_SCORE, other_distance[0] - own_distance[0]));
}

size_t sample_game(uint8_t level, uint64_t *random, Sample *samples) {
    Turn turns[MAX_GAME_PLIES];
    Move moves[MAX_GAME_PLIES];
    Position start;
    PlayedGame game = {&start, moves, 0};
    size_t count = 0;

    set_up_by_chance(random);
    start = position;
    while (winner() == NOBODY && game.count < MAX_GAME_PLIES) {
        Turn *turn = &turns[game.count];
        uint32_t one_in = game.count < CHANCE_OPENING_PLIES ? 4 : CHANCE_MOVE_ONE_IN;
        Move move = engine_choose(&game, level, (uint16_t)random_below(random, UINT16_MAX));

        describe(&turn->sample);
        turn->sample.chance = (float)chance_of_score(engine_status.score - SCORE_EVEN);
        turn->is_quiet = !IS_WALL(move);
        turn->was_chance = random_below(random, one_in) == 0;
        moves[game.count] = turn->was_chance ? chance_move(random) : move;
        make_move(moves[game.count++]);
    }

    double following = winner() == NOBODY ? 0.5 : 0.0;
    while (game.count != 0) {
        Turn *turn = &turns[--game.count];
        double share = turn->was_chance ? 0.0 : LAMBDA;

        following = (1.0 - share) * turn->sample.chance + share * (1.0 - following);
        turn->sample.chance = (float)following;
        if (turn->is_quiet) {
            samples[count++] = turn->sample;
        }
    }
    return count;
}
