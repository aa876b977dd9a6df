#include "trainer/trial.h"

#include "cli/random.h"
#include "playout/playout.h"
#include "quoridor/engine/engine.h"
#include "trainer/self_play.h"

#define LEVEL         4
#define OPENING_PLIES 4

/* Returns red's points. */
static double play_game(const Knowledge *red, const Knowledge *blue, uint64_t random) {
    Playout playout;

    position_reset();
    for (uint8_t i = 0; i < OPENING_PLIES; ++i) {
        uint8_t route[MAX_ROUTE];

        shortest_route(position.mover, route);
        make_move(random_below(&random, 2) ? route[0] : chance_move(&random));
    }
    for (playout_begin_here(&playout); playout_is_on(&playout, MAX_GAME_PLIES);) {
        uint16_t seed = (uint16_t)random_below(&random, UINT16_MAX);

        knowledge_use(position.mover == RED ? red : blue);
        playout_move(&playout, engine_choose(&playout.game, LEVEL, seed));
    }
    return winner() == NOBODY ? 0.5 : winner() == RED;
}

double play_trial(const Knowledge *first, const Knowledge *second, uint32_t openings) {
    double points = 0;

    for (uint32_t opening = 0; opening < openings; ++opening) {
        points += play_game(first, second, opening);
        points += 1 - play_game(second, first, opening);
    }
    return points / (2.0 * openings);
}
