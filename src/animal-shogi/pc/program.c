#include <string.h>

#include "animal-shogi/rules.h"
#include "pc_game.h"

const char game_summary[] = "Animal Shogi: an unofficial Dobutsu shogi, Madoka Kitao's game.";
const struct Command *const game_commands[] = {NULL};
const uint8_t game_deepest_count = 12;

// NOLINTNEXTLINE(misc-no-recursion)
uint64_t count_leaves(uint32_t depth) {
    Move moves[MAX_MOVES];
    uint64_t leaves = 0;
    unsigned count;

    if (!depth || winner() != NOBODY) {
        return !depth;
    }
    move_list_end = 0;
    list_moves(LIST_ALL);
    count = move_list_end;
    if (depth == 1) {
        return count;
    }
    memcpy(moves, move_list, count);
    for (unsigned i = 0; i < count; ++i) {
        make_move(moves[i]);
        leaves += count_leaves(depth - 1);
        unmake_move();
    }
    return leaves;
}
