/* How long the review takes, over games of about 60 plies between two Clubs. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "quoridor/engine/engine.h"

#define GAMES         5
#define SHORTEST      59
#define LONGEST       64
#define LIMIT_SECONDS 60

/* Follows a game on the PC alone. False if it will not do. */
static bool play_on_pc(uint16_t seed) {
    follow_new_game();
    play_out(&followed, LONGEST, 3, seed, NULL);
    return winner() != NOBODY && followed.game.count >= SHORTEST;
}

bool bench_review(void) {
    double worst = 0;
    uint16_t seed = 0;
    for (unsigned game = 0; game < GAMES; ++game) {
        Move moves[LONGEST];
        do {
            ++seed;
        } while (!play_on_pc(seed));
        uint16_t length = followed.game.count;
        memcpy(moves, followed.moves, length);
        c64_start(&(C64Setup){.file = CARTRIDGE});
        start_game(TWO_PEOPLE, 1);
        for (uint16_t ply = 0; ply < length; ++ply) {
            enter_move(moves[ply], BY_TYPING);
        }
        uint64_t began = c64_cycles();
        press("j");
        double seconds = (double)(c64_cycles() - began) / C64_PAL_HZ;
        expect_text("Mistakes");
        worst = seconds > worst ? seconds : worst;
    }
    printf("VICE review of %d to %d plies: worst of %d, %.1f s%s\n", SHORTEST, LONGEST, GAMES,
           worst, worst < LIMIT_SECONDS ? "" : " TOO SLOW");
    return worst < LIMIT_SECONDS;
}
