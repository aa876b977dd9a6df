/* four-bench LEVEL GAMES: times a level in VICE, in whole games among four computers. Fails if it
 * averages over 8 seconds, or if any move is not the PC's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "c64/hands.h"
#include "four/table.h"

#define MOST_SECONDS 8

static double total, worst;
static unsigned moves;

static void time_game(uint8_t level, unsigned number) {
    c64_start(&(C64Setup){.program = "four", .file = "build/four.prg"});
    c64_run_frames(1 + number); /* the seed comes from the player's timing */
    press("n1");
    for (uint8_t shown = 1; shown < level; ++shown) {
        press("l");
    }
    c64_queue_key('s');
    position_reset();
    table_open();
    while (winner() == NOBODY) {
        if (judge_move(PASS) != MOVE_LEGAL) {
            const double seconds = (double)await_computer() / C64_PAL_HZ;
            Position shown;

            c64_read(c64_label("_position"), &shown, sizeof shown);
            if (memcmp(&shown, &position, sizeof shown) != 0) {
                vice_fail("the C64 and the PC differ at move %d", table_game.count);
            }
            total += seconds;
            worst = seconds > worst ? seconds : worst;
            ++moves;
        }
        table_play(table_choose(level, c64_peek_word(c64_label("_thinking_seed"))));
    }
    monitor_kill();
}

int main(int argc, char **argv) {
    const unsigned long level = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;

    if (level < 1 || level > LEVEL_COUNT) {
        fputs("usage: four-bench LEVEL GAMES\n", stderr);
        return EXIT_FAILURE;
    }
    for (unsigned game = 0; game < strtoul(argv[2], NULL, 10); ++game) {
        time_game((uint8_t)level, game);
    }
    printf("Four players, level %lu, in VICE: mean %.2f s, worst %.2f s (%u moves)\n", level,
           total / moves, worst, moves);
    return moves && total <= MOST_SECONDS * moves ? EXIT_SUCCESS : EXIT_FAILURE;
}
