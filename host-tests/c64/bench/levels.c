/* How long each level thinks, in whole games against itself. Every move is also the PC's. */
#include <stdio.h>

#include "bench.h"
#include "quoridor/engine/engine.h"

static const double target_seconds[LEVEL_COUNT] = {0.5, 0.5, 0.8, 2.5, 7, 30, 180};

void start_numbered_game(uint8_t level, unsigned number) {
    c64_start(&(C64Setup){.file = CARTRIDGE});
    c64_run_frames(1 + number % 1000); /* the seed comes from the player's timing */
    start_game(TWO_COMPUTERS, level);
}

bool bench_level(uint8_t level, unsigned games) {
    double total = 0;
    double worst = 0;
    unsigned moves = 0;
    unsigned long nodes = 0;
    for (unsigned game = 0; game < games; ++game) {
        start_numbered_game(level, game);
        while (!is_game_over()) {
            double seconds = (double)await_computer() / C64_PAL_HZ;
            Move move = move_on_pc(level);
            if (c64_peek(c64_label("_engine_status") + offsetof(EngineStatus, best)) != move) {
                vice_fail("the C64 and the PC differ at move %d", followed.count + 1);
            }
            worst = seconds > worst ? seconds : worst;
            if (engine_status.depth > 0) {
                total += seconds;
                nodes += engine_status.nodes;
                ++moves;
            }
            follow_move(move);
        }
    }
    double target = target_seconds[level - 1];
    bool is_met = total / moves <= target && worst <= 2 * target;
    printf(
        "VICE level %u: mean %.2f s, worst %.2f s, %.0f nodes/s (%u searched moves, %u games)%s\n",
        level, total / moves, worst, (double)nodes / total, moves, games,
        is_met ? "" : " TOO SLOW");
    return is_met;
}
