/* What a wall closes. On the 6502, the two-player game has this in make_move.s. */
#include "quoridor/rules/walls.h"

/* Opens or closes the step from a square, and the step back. */
static void toggle_edge(uint8_t square, uint8_t direction) {
    position.closed[square] ^= bit_at[direction];
    square = (uint8_t)(square + direction_step[direction]);
    position.closed[square] ^= bit_at[direction ^ 2];
}

void toggle_edges(Move wall) {
    uint8_t file = move_file[wall];
    uint8_t rank = move_rank[wall];
    uint8_t square = SQUARE_AT(file, rank);

    position.free_slots[file] ^= bit_at[rank];
    position.free_slots[BOARD_SIZE + file] ^= bit_at[7 - rank];
    if (IS_HORIZONTAL(wall)) {
        toggle_edge(square, NORTH);
        toggle_edge((uint8_t)(square + 1), NORTH);
    } else {
        toggle_edge(square, EAST);
        toggle_edge((uint8_t)(square + BOARD_SIZE), EAST);
        position.uprights[file] ^= bit_at[rank];
    }
}

void toggle_lane(bool is_across, uint8_t lane, uint8_t slot) {
    uint8_t slots = slot;

    if (is_across) {
        position.open_ahead[lane] ^= slots;
        position.open_ahead[lane + 1] ^= slots;
    } else {
        slots |= (uint8_t)(slot << 1);
        position.open_across[lane] ^= slots;
    }
}
