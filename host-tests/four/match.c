/* four-match LEVEL OTHERS GAMES PERCENT: one level against three of another, 0 being the walker,
 * with the seats rotated. Fails if it wins less than PERCENT, or if a game does not end. */
#include <stdio.h>
#include <stdlib.h>

#include "four/table.h"

#define EARLY_PLIES 12

static unsigned number(const char *text) {
    return (unsigned)strtoul(text, NULL, 10);
}

int main(int argc, char **argv) {
    unsigned wins[PAWN_COUNT] = {0};
    unsigned total = 0;
    unsigned longest = 0;
    unsigned plies = 0;
    unsigned own_walls = 0;
    const unsigned games = argc == 5 ? number(argv[3]) : 0;

    if (games == 0 || number(argv[1]) > LEVEL_COUNT || number(argv[2]) > LEVEL_COUNT) {
        fputs("usage: four-match LEVEL OTHERS GAMES PERCENT\n", stderr);
        return EXIT_FAILURE;
    }
    for (unsigned game = 0; game < games; ++game) {
        const unsigned seat = game % PAWN_COUNT;

        position_reset();
        table_open();
        while (winner() == NOBODY) {
            if (table_game.count == MOST_PLIES) {
                printf("game %u did not end\n", game + 1);
                return EXIT_FAILURE;
            }
            const bool is_own = position.mover == seat;
            const Move move =
                table_choose((uint8_t)number(argv[is_own ? 1 : 2]), (uint16_t)(game + 1));

            if (is_own && table_game.count < EARLY_PLIES) {
                own_walls += IS_WALL(move) && !IS_PASS(move);
            }
            table_play(move);
        }
        wins[seat] += winner() == seat;
        total += winner() == seat;
        plies += table_game.count;
        longest = table_game.count > longest ? table_game.count : longest;
    }
    printf("Level %s against three of %s: %u of %u (%.1f%%), by seat %u %u %u %u; "
           "%u moves a game, at most %u; walls on %u%% of its first three\n",
           argv[1], argv[2], total, games, 100.0 * total / games, wins[RED], wins[GREEN],
           wins[BLUE], wins[PURPLE], plies / games, longest,
           100 * own_walls / (games * EARLY_PLIES / PAWN_COUNT));
    return 100 * total >= number(argv[4]) * games ? EXIT_SUCCESS : EXIT_FAILURE;
}
