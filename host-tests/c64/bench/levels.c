/* How long each level thinks, in whole games against itself. Every move is also the PC's.
 *
 * A game that is decided early has half the mean of a close one, so a few games say little about
 * it. They do say what the work meter's unit takes, and the PC then plays many more. */
#include <stdio.h>

#include "bench.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/work.h"

#define MAX_PLIES 200

/* In seconds. A whole game of the top level would take VICE a quarter of an hour. */
#define LONGEST_GAME 1800

/* In seconds. A longer search may have wrapped its 16-bit count of nodes. */
#define LONGEST_COUNTED 180

static const double target_seconds[OPPONENT_COUNT] = {0.5, 0.5, 0.8, 2.5, 7,  30,
                                                      180, 0.5, 0.5, 0.5, 0.5};
static const uint16_t games_on_pc[OPPONENT_COUNT] = {400, 400, 400, 200, 200, 60,
                                                     20,  400, 400, 400, 400};

void start_numbered_game(uint8_t level, unsigned number) {
    c64_start(&(C64Setup){.file = CARTRIDGE});
    c64_wait_for("New game", 500);
    c64_run_frames(1 + number % 500); /* the seed comes from the player's timing */
    start_game(TWO_COMPUTERS, level);
}

static double last_work(void) {
    return 256.0 * SLICE_PAGES * work_slices + work_units;
}

static double work_on_pc;
static unsigned searches_on_pc;

static void count_search(Move move) {
    (void)move;
    if (engine_status.depth > 0) {
        work_on_pc += last_work();
        ++searches_on_pc;
    }
}

static double mean_work_on_pc(uint8_t level) {
    work_on_pc = searches_on_pc = 0;
    for (uint16_t seed = 0; seed < games_on_pc[level - 1]; ++seed) {
        follow_new_game();
        play_out(&followed, MAX_PLIES, level, seed, count_search);
    }
    return work_on_pc / searches_on_pc;
}

bool bench_level(uint8_t level, unsigned games) {
    double total = 0;
    double worst = 0;
    double work = 0;
    unsigned moves = 0;
    unsigned long nodes = 0;
    double counted_seconds = 0;
    for (unsigned game = 0; game < games; ++game) {
        start_numbered_game(level, game);
        for (double end = total + LONGEST_GAME; !is_game_over() && total < end;) {
            double seconds = (double)await_computer() / C64_PAL_HZ;
            Move move = move_on_pc(level);
            if (c64_peek(c64_label("_engine_status") + offsetof(EngineStatus, best)) != move) {
                vice_fail("the C64 and the PC differ at move %d", followed.game.count + 1);
            }
            worst = seconds > worst ? seconds : worst;
            if (engine_status.depth > 0) {
                total += seconds;
                work += last_work();
                ++moves;
                if (seconds < LONGEST_COUNTED) {
                    nodes += engine_status.nodes;
                    counted_seconds += seconds;
                }
            }
            follow_move(move);
        }
    }
    double mean = total / work * mean_work_on_pc(level);
    double target = target_seconds[level - 1];
    bool is_met = mean <= target && worst <= 2 * target;
    printf("VICE level %u: mean %.2f s, worst %.2f s, %.0f nodes/s (%u searched moves, %u games); "
           "mean %.2f s for the work of %u games%s\n",
           level, total / moves, worst, (double)nodes / counted_seconds, moves, games, mean,
           games_on_pc[level - 1], is_met ? "" : " TOO SLOW");
    fflush(stdout);
    return is_met;
}
