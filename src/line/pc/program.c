#include <ctype.h>
#include <string.h>

#include "line/rules.h"
#include "pc_game.h"
#include "small-game/small_game.h"

const char game_summary[] = "Line: fill a row, a column or a main diagonal, or get four in a row.";
const struct Command *const game_commands[] = {NULL};
const uint8_t game_deepest_count = 12;

static bool is_move_shaped(const char *word) {
    return isalpha((unsigned char)word[0]) && strlen(word) <= 4 && isdigit((unsigned char)word[1]);
}

static bool is_position(const char *line) {
    return strchr(line, '/') && !game_set_start(line);
}

const PcGame pc_game = {game_format_position, is_move_shaped, is_position,
                        .notations = (const char *const[]){"corridor", NULL}};

// NOLINTNEXTLINE(misc-no-recursion)
uint64_t count_leaves(uint32_t depth) {
    uint64_t leaves = 0;

    if (!depth || winner() != NOBODY) {
        return !depth;
    }
    if (depth == 1) {
        return position.empty_squares;
    }
    for (uint8_t square = 0; square < SQUARE_LIMIT; ++square) {
        if (position.owners[square] == NOBODY) {
            make_move(square);
            leaves += count_leaves(depth - 1);
            unmake_move(square);
        }
    }
    return leaves;
}
