#include "quoridor/pc/board.h"

#include <ctype.h>
#include <string.h>

#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"

#define DIGITS "0123456789"

const uint8_t game_deepest_count = PAWN_COUNT == 2 ? 20 : 12;

const char *position_string(void) {
    static char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    return text;
}

/* No list of moves ends as a position string does. */
bool is_position_string(const char *line) {
    const char *end;

    for (int slashes = 0; slashes < 3; ++slashes) {
        line += strcspn(line, "/");
        line += *line == '/';
    }
    end = line + strspn(line, DIGITS " ");
    if (*end != '/' || !isdigit((unsigned char)line[strspn(line, " ")])) {
        return false;
    }
    line = end + 1 + strspn(end + 1, " ");
    end = line + strspn(line, DIGITS);
    return end > line && !end[strspn(end, " ")];
}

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
