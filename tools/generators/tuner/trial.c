#include "tuner/trial.h"

#include <string.h>

#include "cli/random.h"
#include "quoridor/engine/engine.h"
#include "quoridor/rules/rules.h"
#include "tuner/samples.h"

/* Returns red's points. */
static double play_game(const uint8_t *red, const uint8_t *blue, uint8_t level, uint64_t random) {
    Move moves[MAX_GAME_PLIES];
    Position start;
    PlayedGame game = {&start, moves, 0};

    set_up_by_chance(&random);
    start = position;
    while (winner() == NOBODY) {
        if (game.count == MAX_GAME_PLIES || count_occurrences(&game) == REPETITIONS_FOR_DRAW) {
            return 0.5;
        }
        memcpy(weights, position.mover == RED ? red : blue, WEIGHT_COUNT);
        Move move = engine_choose(&game, level, (uint16_t)random_below(&random, UINT16_MAX));

        moves[game.count++] = move;
        make_move(move);
    }
    return winner() == RED;
}

double play_trial(const uint8_t *challenger, const uint8_t *holder, uint8_t level,
                  uint16_t openings) {
    double points = 0;

    for (uint16_t opening = 0; opening < openings; ++opening) {
        points += play_game(challenger, holder, level, opening);
        points += 1 - play_game(holder, challenger, level, opening);
    }
    return points / (2.0 * openings);
}
