/* Changing the position. The C twin of make_move.s. */
#include "quoridor/rules/wave.h"
#include "quoridor/rules/zobrist.h"

static void toggle_key(uint16_t key) {
    uint8_t i;

    for (i = 0; i < HASH_BYTES; ++i) {
        position.hash[i] ^= zobrist_noise[key + i];
    }
}

/* Opens or closes the step from a square, and the step back. */
static void toggle_edge(uint8_t square, uint8_t direction) {
    position.closed[square] ^= bit_at[direction];
    square = (uint8_t)(square + direction_step[direction]);
    position.closed[square] ^= bit_at[direction ^ 2];
}

/* `slot` is the bit of the wall's middle in the lane. */
static void toggle_lane(Move wall, uint8_t lane, uint8_t slot) {
    if (IS_HORIZONTAL(wall)) {
        position.open_ahead[lane] ^= slot;
        position.open_ahead[lane + 1] ^= slot;
    } else {
        position.open_across[lane] ^= (uint8_t)(slot | slot << 1);
    }
}

void toggle_lanes(Move wall) {
    uint8_t file = move_file[wall];
    uint8_t rank = move_rank[wall];

    toggle_lane(wall, file, bit_at[rank]);
    toggle_lane(wall, (uint8_t)(BOARD_SIZE + file), bit_at[7 - rank]);
}

void toggle_wall(Move wall) {
    uint8_t file = move_file[wall];
    uint8_t rank = move_rank[wall];
    uint8_t square = SQUARE_AT(file, rank);

    toggle_lanes(wall);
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
    toggle_key(wall);
}

static void move_pawn(uint8_t square) {
    uint16_t keys = 0;

    if (position.mover == BLUE) {
        keys = KEY_BLUE_PAWN;
    }
    toggle_key((uint16_t)(keys + position.pawn[position.mover]));
    toggle_key((uint16_t)(keys + square));
    position.pawn[position.mover] = square;
}

static void set_hand(uint8_t walls) {
    uint16_t keys = KEY_RED_HAND;

    if (position.mover == BLUE) {
        keys = KEY_BLUE_HAND;
    }
    toggle_key((uint16_t)(keys + position.walls_left[position.mover]));
    toggle_key((uint16_t)(keys + walls));
    position.walls_left[position.mover] = walls;
}

static void pass_turn(void) {
    position.mover = OPPONENT(position.mover);
    toggle_key(KEY_MOVER);
}

uint8_t make_move(Move move) {
    uint8_t from = position.pawn[position.mover];

    if (IS_WALL(move)) {
        toggle_wall(move);
        set_hand((uint8_t)(position.walls_left[position.mover] - 1));
    } else {
        move_pawn(move);
    }
    pass_turn();
    return from;
}

void unmake_move(Move move, uint8_t from) {
    pass_turn();
    if (IS_WALL(move)) {
        toggle_wall(move);
        set_hand((uint8_t)(position.walls_left[position.mover] + 1));
    } else {
        move_pawn(from);
    }
}
