#include "quoridor/view/pieces.h"

#include "quoridor/rules/position.h"
#include "quoridor/view/art.h"
#include "quoridor/view/sides.h"
#include "quoridor/view/spot.h"
#include "screen.h"

/* Markers start 2 pixels up and left of what they mark. A wall across rises 3 out of its groove. */
#define MARGIN    2
#define WALL_RISE 3

uint8_t piece_motion;

/* The top left of the square at `spot`, in the units of screen_move_sprite. */
static uint8_t square_x(void) {
    return (uint8_t)(spot.column * (COLUMN_PITCH / 2) + BOARD_X / 2);
}

static uint8_t square_y(void) {
    return (uint8_t)(spot.row * ROW_PITCH + BOARD_Y);
}

void piece_pawn(uint8_t side) {
    spot_find(position.pawn[side]);
    sides_show_pawn(side, square_x(), (uint8_t)(square_y() - PAWN_RISE), piece_motion);
}

void piece_marker(uint8_t slot, uint8_t shapes, uint8_t colour) {
    static const uint8_t x_offsets[SPOT_KINDS] = {(uint8_t)(-MARGIN / 2), (uint8_t)(-MARGIN / 2),
                                                  (SQUARE_WIDTH - MARGIN) / 2};
    static const uint8_t y_offsets[SPOT_KINDS] = {
        (uint8_t)-MARGIN, SQUARE_HEIGHT - WALL_RISE - MARGIN, (uint8_t)-MARGIN};
    uint8_t shape;
    uint8_t x;

    shape = (uint8_t)(shapes + spot.kind);
    x = (uint8_t)(square_x() + x_offsets[spot.kind]);
    if (shape == SPRITE_LAST_ACROSS) {
        --x; /* its pixels are 4 wide */
    }
    screen_sprite(slot, shape, colour);
    screen_move_sprite(slot, x, (uint8_t)(square_y() + y_offsets[spot.kind]), piece_motion);
}

void piece_hide(uint8_t slot) {
    screen_sprite(slot, SPRITE_NONE, COLOUR_BLACK);
}
