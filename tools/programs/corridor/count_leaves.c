/* For two players, and compiled again for four. */
#include "commands/count_leaves.h"

#include "quoridor/rules/rules.h"

// NOLINTNEXTLINE(misc-no-recursion)
uint64_t count_leaves(uint32_t depth) {
    Move legal[MAX_LEGAL_MOVES];
    const uint8_t count = list_legal_moves(legal);
    uint64_t leaves = 0;

    if (depth <= 1) {
        return depth ? count : 1;
    }
    for (uint8_t i = 0; i < count; ++i) {
        const uint8_t from = make_move(legal[i]);

        leaves += count_leaves(depth - 1);
        unmake_move(legal[i], from);
    }
    return leaves;
}
