#include "trainer/trial.h"

#include "cli/random.h"
#include "quoridor/engine/engine.h"
#include "quoridor/rules/rules.h"
#include "trainer/self_play.h"

#define LEVEL         3
#define OPENING_PLIES 4

/* Returns red's points. */
static double play_game(const Knowledge *red, const Knowledge *blue, uint64_t random) {
    Move moves[MAX_GAME_PLIES];
    Position start;
    PlayedGame game = {&start, moves, 0};

    position_reset();
    for (uint8_t i = 0; i < OPENING_PLIES; ++i) {
        uint8_t route[MAX_ROUTE];

        shortest_route(position.mover, route);
        make_move(random_below(&random, 2) ? route[0] : chance_move(&random));
    }
    start = position;
    while (winner() == NOBODY) {
        if (game.count == MAX_GAME_PLIES || count_occurrences(&game) == REPETITIONS_FOR_DRAW) {
            return 0.5;
        }
        knowledge_use(position.mover == RED ? red : blue);
        Move move = engine_choose(&game, LEVEL, (uint16_t)random_below(&random, UINT16_MAX));

        moves[game.count++] = move;
        make_move(move);
    }
    return winner() == RED;
}

double play_trial(const Knowledge *first, const Knowledge *second, uint32_t openings) {
    double points = 0;

    for (uint32_t opening = 0; opening < openings; ++opening) {
        points += play_game(first, second, opening);
        points += 1 - play_game(second, first, opening);
    }
    return points / (2.0 * openings);
}
