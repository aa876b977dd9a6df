#include "quoridor/notation/position_text.h"

#include "quoridor/rules/position.h"

static char *pen;

/* The square or wall to be written. */
static Move named;

static void put(uint8_t character) {
    *pen = (char)character;
    ++pen;
}

static void put_space(void) {
    put(' ');
}

static void put_name(void) {
    put((uint8_t)(move_file[named] + 'a'));
    put((uint8_t)(move_rank[named] + '1'));
}

static void end_field(void) {
    put('/');
    put_space();
}

/* From `named` on. */
static void put_walls(void) {
    uint8_t left;

    for (left = SLOT_COUNT; left; --left) {
        if (has_wall(named)) {
            put_name();
        }
        ++named;
    }
    put_space();
    end_field();
}

void position_to_text(char *text) {
    uint8_t player;
    uint8_t count;

    pen = text;
    named = FIRST_HORIZONTAL;
    put_walls();
    named = FIRST_VERTICAL;
    put_walls();
    for (player = 0; player != PAWN_COUNT; ++player) {
        named = position.pawn[player];
        put_name();
        put_space();
    }
    end_field();
    for (player = 0; player != PAWN_COUNT; ++player) {
        count = position.walls_left[player];
        if (count >= 10) {
            put((uint8_t)(count / 10U + '0'));
        }
        put((uint8_t)(count % 10U + '0'));
        put_space();
    }
    end_field();
    put((uint8_t)(position.mover + '1'));
    put('\0');
}
