/* four-games LEVEL SEED PLIES [probes]: prints the moves of a game among four computers, natively
 * or on the 6502, and on request what the distance probes say. */
#include <stdio.h>
#include <stdlib.h>

#include "four/notation/turn_text.h"
#include "four/rules/probe.h"
#include "four/table.h"
#include "quoridor/rules/moves.h"

/* A sum over every square and every wall that fits, for the mover. */
static uint16_t sum_probes(void) {
    uint16_t sum = 0;
    Move move;

    probed_player = position.mover;
    for (move = 0; move != MOVE_COUNT; ++move) {
        sum = (uint16_t)(sum * 3);
        if (!IS_WALL(move)) {
            sum += distance_from(move);
        } else if (wall_fit(move) == MOVE_LEGAL) {
            sum += distance_past(move);
        }
    }
    return sum;
}

int main(int argc, char **argv) {
    uint8_t level;
    uint16_t seed;
    uint16_t plies;
    Move move;

    if (argc < 4) {
        return EXIT_FAILURE;
    }
    level = (uint8_t)strtoul(argv[1], NULL, 10);
    seed = (uint16_t)strtoul(argv[2], NULL, 10);
    plies = (uint16_t)strtoul(argv[3], NULL, 10);
    position_reset();
    table_open();
    while (winner() == NOBODY && table_game.count != plies && table_game.count != MOST_PLIES) {
        if (argc > 4) {
            printf("%u ", sum_probes());
        }
        move = table_choose(level, seed);
        puts(turn_to_text(move));
        table_play(move);
    }
    return EXIT_SUCCESS;
}
