/* line-positions COUNT: prints that many positions of four in a row, each after the work that the
 * top level does on it and the seed. A third of the games' moves are random. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/random.h"
#include "line/engine.h"
#include "line/notation.h"
#include "line/threats.h"

#define SEED 1

bool engine_report(uint8_t progress, uint8_t best) {
    (void)progress;
    (void)best;
    return false;
}

int main(int argc, char **argv) {
    long count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    uint64_t random = 1;

    while (count > 0) {
        position_reset(FOUR_SIZE, FOUR);
        while (winner() == NOBODY && position.empty_squares && count-- > 0) {
            char text[POSITION_TEXT_SIZE];
            uint8_t move = engine_choose(LEVEL_COUNT, SEED);

            position_to_text(text);
            printf("%u %d %s\n", chain_work, SEED, text);
            if (!random_below(&random, 3)) {
                do {
                    move = (uint8_t)random_below(&random, SQUARE_LIMIT);
                } while (judge_move(move) != MOVE_LEGAL);
            }
            make_move(move);
        }
    }
    return argc != 2;
}
