/* How long the review takes, over games of about 60 plies between two Clubs. */
#include <stdio.h>

#include "bench.h"
#include "quoridor/engine/engine.h"

#define GAMES         5
#define SHORTEST      59
#define LONGEST       64
#define LIMIT_SECONDS 60

/* Returns the length, or 0 if the game will not do. */
static uint16_t play_on_pc(Move *moves, uint16_t seed) {
    position_reset();
    Position start = position;
    PlayedGame game = {&start, moves, 0};
    while (winner() == NOBODY && game.count < LONGEST &&
           count_occurrences(&game) < REPETITIONS_FOR_DRAW) {
        Move move = engine_choose(&game, 3, seed);
        make_move(move);
        moves[game.count++] = move;
    }
    return winner() != NOBODY && game.count >= SHORTEST ? game.count : 0;
}

bool bench_review(void) {
    double worst = 0;
    uint16_t seed = 0;
    for (unsigned game = 0; game < GAMES; ++game) {
        Move moves[LONGEST];
        uint16_t length;
        do {
            length = play_on_pc(moves, ++seed);
        } while (length == 0);
        c64_start(&(C64Setup){.file = CARTRIDGE});
        start_game(TWO_PEOPLE, 1);
        for (uint16_t ply = 0; ply < length; ++ply) {
            enter_move(moves[ply], BY_TYPING);
        }
        uint64_t began = c64_cycles();
        press("j");
        double seconds = (double)(c64_cycles() - began) / C64_PAL_HZ;
        expect_text("% to ");
        worst = seconds > worst ? seconds : worst;
    }
    printf("VICE review of %d to %d plies: worst of %d, %.1f s%s\n", SHORTEST, LONGEST, GAMES,
           worst, worst < LIMIT_SECONDS ? "" : " TOO SLOW");
    return worst < LIMIT_SECONDS;
}
