/* The C twin of checking_lines.s. */
#include "shogi/rules/checking_lines.h"

#include <string.h>

uint8_t line_bits[CELL_COUNT];
uint8_t line_kinds[CELL_COUNT];
uint8_t shaded_offsets[CELL_COUNT];

static void mark_line(uint8_t direction) {
    uint8_t offset, bit, square, behind, piece;

    offset = direction_offsets[direction];
    bit = direction_bits[direction];
    square = position.enemy_king - offset;
    line_kinds[square] = LINE_NEAR;
    for (; !position.cells[square]; square -= offset) {
        line_bits[square] = bit;
    }
    line_bits[square] = bit;
    if ((position.cells[square] & BORDER) != position.mover) {
        return;
    }
    behind = square;
    do {
        behind -= offset;
        piece = position.cells[behind];
    } while (!piece);
    if (piece & position.mover && far_directions[piece] & bit) {
        shaded_offsets[square] = offset;
    }
}

void mark_checking_lines(void) {
    uint8_t direction, jump, square;

    memset(line_bits, 0, sizeof line_bits);
    memset(line_kinds, LINE_FAR, sizeof line_kinds);
    memset(shaded_offsets, 0, sizeof shaded_offsets);
    for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
        mark_line(direction);
    }
    for (jump = first_step[position.mover | KNIGHT]; offsets[jump]; ++jump) {
        square = position.enemy_king - offsets[jump];
        /* From the last rank, a jump can wrap round to the far end of the king's own file. */
        if (!line_bits[square]) {
            line_bits[square] = UINT8_MAX;
            line_kinds[square] = LINE_JUMP;
        }
    }
}

uint8_t next_own_square(uint8_t square) {
    while (++square <= LAST_SQUARE) {
        if ((position.cells[square] & BORDER) == position.mover) {
            return square;
        }
    }
    return NO_SQUARE;
}
