/* Changing the position. The C twin of make_move.s. */
#include "quoridor/rules/walls.h"
#include "quoridor/rules/wave.h"
#include "quoridor/rules/zobrist.h"

static void toggle_key(uint16_t key) {
    uint8_t i;

    for (i = 0; i < HASH_BYTES; ++i) {
        position.hash[i] ^= zobrist_noise[key + i];
    }
}

void toggle_lanes(Move wall) {
    uint8_t file = move_file[wall];
    uint8_t rank = move_rank[wall];

    toggle_lane(IS_HORIZONTAL(wall), file, bit_at[rank]);
    toggle_lane(IS_HORIZONTAL(wall), (uint8_t)(BOARD_SIZE + file), bit_at[7 - rank]);
}

void toggle_wall(Move wall) {
    toggle_lanes(wall);
    toggle_edges(wall);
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
