#include "small-game/markers.h"

#include "screen.h"
#include "small_game_art.h"

#define CORNERS    4 /* in the first slots */
#define SLOT_CROWN 4
#define SLOT_STAR  5

/* In the units of screen_move_sprite. The corners stand just outside the area. */
#define CELL_ACROSS   4
#define CELL_DOWN     8
#define CORNER_ACROSS 4
#define CORNER_DOWN   8
#define CROWN_ACROSS  12
#define CROWN_RISE    12
#define CROWN_BOUNCE  9 /* it needs this much room below the border */

Area area;

static uint8_t x, y;

static void find_top_left(void) {
    x = (uint8_t)(area.column * CELL_ACROSS);
    y = (uint8_t)(area.row * CELL_DOWN);
}

void marker_show_cursor(bool is_legal) {
    uint8_t corner;

    for (corner = 0; corner != CORNERS; ++corner) {
        find_top_left();
        --x;
        --y;
        if (corner & 1) {
            x += (uint8_t)(area.width * CELL_ACROSS - CORNER_ACROSS + 1);
        }
        if (corner & 2) {
            y += (uint8_t)(area.height * CELL_DOWN - CORNER_DOWN);
        }
        if (is_legal) {
            screen_sprite(corner, (uint8_t)(SPRITE_CORNER_TOP_LEFT + corner), COLOUR_YELLOW);
        } else {
            screen_sprite(corner, SPRITE_CROSS, COLOUR_GREY);
        }
        screen_move_sprite(corner, x, y, MOTION_NONE);
    }
}

void marker_hide_cursor(void) {
    uint8_t corner;

    for (corner = 0; corner != CORNERS; ++corner) {
        screen_sprite(corner, SPRITE_NONE, 0);
    }
}

void marker_show_star(uint8_t across, uint8_t down, uint8_t motion) {
    find_top_left();
    x += across;
    y += down;
    screen_sprite(SLOT_STAR, SPRITE_STAR, COLOUR_YELLOW);
    screen_move_sprite(SLOT_STAR, x, y, motion);
}

void marker_show_crown(void) {
    find_top_left();
    x += (uint8_t)(area.width * (CELL_ACROSS / 2) - CROWN_ACROSS / 2);
    y = y < CROWN_RISE + CROWN_BOUNCE ? CROWN_BOUNCE : (uint8_t)(y - CROWN_RISE);
    screen_sprite(SLOT_CROWN, SPRITE_CROWN, COLOUR_YELLOW);
    screen_move_sprite(SLOT_CROWN, x, y, MOTION_BOUNCE);
}

void marker_hide_star_and_crown(void) {
    screen_sprite(SLOT_STAR, SPRITE_NONE, 0);
    screen_sprite(SLOT_CROWN, SPRITE_NONE, 0);
}
