/* animal-shogi-positions COUNT: prints that many positions from games of half random play, each
 * after the work that the top level does on it and the seed. */
#include <stdio.h>
#include <stdlib.h>

#include "animal-shogi/engine.h"
#include "animal-shogi/history.h"
#include "animal-shogi/notation.h"
#include "cli/random.h"

#define LONGEST_GAME 80
#define SEED         1

bool engine_report(uint8_t progress, uint8_t depth, Move best) {
    (void)progress;
    (void)depth;
    (void)best;
    return false;
}

static void move_at_random(uint64_t *random) {
    move_list_end = 0;
    list_moves(LIST_ALL);
    for (unsigned tries = MAX_MOVES;; --tries) {
        make_move(move_list[random_below(random, move_list_end)]);
        if (!tries || winner() != NOBODY || !could_win_at_once(position.mover)) {
            return;
        }
        unmake_move();
    }
}

int main(int argc, char **argv) {
    long count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    uint64_t random = 1;

    while (count > 0) {
        position_reset();
        for (unsigned ply = 0; ply < LONGEST_GAME && winner() == NOBODY && count-- > 0; ++ply) {
            char text[POSITION_TEXT_SIZE];
            Move move;

            history_start();
            move = engine_choose(LEVEL_COUNT, SEED);
            position_to_text(text);
            printf("%u %d %s\n", engine_work, SEED, text);
            if (random_below(&random, 2)) {
                make_move(move);
            } else {
                move_at_random(&random);
            }
        }
    }
    return argc != 2;
}
