#include "quoridor/view/cursor.h"

#include "input.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/art.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/sides.h"
#include "quoridor/view/spot.h"
#include "screen.h"

Move cursor;

static uint8_t step(uint8_t place, uint8_t is_forward) {
    uint8_t count;

    count = BOARD_SIZE;
    if (spot.kind) {
        --count;
    }
    if (is_forward) {
        ++place;
        return place == count ? 0 : place;
    }
    return (uint8_t)((place ? place : count) - 1);
}

void cursor_steer(uint8_t key) {
    spot_find(cursor);
    if (key == INPUT_UP || key == INPUT_DOWN) {
        spot.row = step(spot.row, key == INPUT_DOWN);
    } else if (key == INPUT_LEFT || key == INPUT_RIGHT) {
        spot.column = step(spot.column, key == INPUT_RIGHT);
    } else if (key == ' ') {
        ++spot.kind;
        if (spot.kind == SPOT_KINDS) {
            spot.kind = SPOT_SQUARE;
        }
        if (spot.row == BOARD_SIZE - 1) {
            --spot.row;
        }
        if (spot.column == BOARD_SIZE - 1) {
            --spot.column;
        }
    }
    cursor = spot_move();
}

void cursor_draw(uint8_t side) {
    spot_find(cursor);
    piece_motion = MOTION_NONE;
    if (side == NOBODY) {
        /* Light grey would be lost on a wall. */
        piece_marker(SLOT_CURSOR, SPRITE_REFUSED_SQUARE,
                     spot.kind && wall_fit(cursor) == REFUSED_OVERLAPS ? COLOUR_GREY
                                                                       : COLOUR_LIGHT_GREY);
    } else {
        piece_marker(SLOT_CURSOR, SPRITE_LEGAL_SQUARE, pawn_colours[side]);
    }
}
