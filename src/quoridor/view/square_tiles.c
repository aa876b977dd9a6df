/* A page of the art is five cells by two. A square in an even column takes the first three of each
 * row, and with them the grooves on both its sides; the next square takes the other two. */
#include "quoridor/view/square_tiles.h"

#include <string.h>

#include "quoridor/view/art.h"
#include "quoridor/view/spot.h"

#define PAGE_WIDTH  5
#define PAGE_CELLS  (2 * PAGE_WIDTH)
#define WIDE_CELLS  3
#define WALL_COLOUR (COLOUR_YELLOW | SCREEN_MULTICOLOUR)

/* The walls at one of a square's lower corners: beside the square, below it, and whether either
 * goes on past the corner. A square has a digit for its left corner and one for its right. */
#define BESIDE         1
#define BELOW          2
#define BESIDE_GOES_ON 4
#define BELOW_GOES_ON  8
#define LEFT(corner)   (corner)
#define RIGHT(corner)  ((corner) << 4)
#define BOTH(corner)   (LEFT(corner) | RIGHT(corner))

const uint8_t first_cell[BOARD_SIZE] = {1, 4, 6, 9, 11, 14, 16, 19, 21};

static const uint8_t first_of_row[BOARD_SIZE] = {0, 9, 18, 27, 36, 45, 54, 63, 72};

static uint8_t corners[SQUARE_COUNT]; /* by place on the screen */

/* The square in hand: a tint redraws most of the board within ten frames, so none of this is passed
 * on the stack. `cell` counts in a page, and `look_cell` in the whole of the art's `looks`. */
static uint8_t own_corners, own_colour, column, row, width, cell, look_cell;

void square_forget_walls(void) {
    memset(corners, 0, sizeof corners);
}

void square_toggle_wall(void) {
    uint8_t at;

    at = (uint8_t)(first_of_row[spot.row] + spot.column);
    if (spot.kind == SPOT_ACROSS) {
        corners[at] ^= BOTH(BELOW) | RIGHT(BELOW_GOES_ON);
        (corners + 1)[at] ^= BOTH(BELOW) | LEFT(BELOW_GOES_ON);
    } else {
        corners[at] ^= RIGHT(BESIDE | BESIDE_GOES_ON);
        (corners + 1)[at] ^= LEFT(BESIDE | BESIDE_GOES_ON);
        (corners + BOARD_SIZE)[at] ^= RIGHT(BESIDE);
        (corners + BOARD_SIZE + 1)[at] ^= LEFT(BESIDE);
    }
}

static void draw_row(void) {
    static const uint8_t walls_of_cell[PAGE_CELLS] = {
        LEFT(BESIDE), 0, RIGHT(BESIDE), 0, 0, LEFT(0xF), BELOW, RIGHT(0xF), BELOW, BELOW};
    /* Where each corner that can arise starts in the art's `walls`, by a plain and by a lit square.
     */
    static const uint8_t wall_pages[] = {0, 0, 10, 20, 0, 30, 0, 40, 0, 0, 50, 60};
    static const uint8_t lit_wall_pages[] = {0, 70, 10, 20, 0, 80, 0, 40, 0, 0, 50, 60};
    uint8_t corner;
    uint8_t at;
    uint8_t count;

    screen_at(column, row);
    ++row;
    count = width;
    do {
        corner = walls_of_cell[cell] & own_corners;
        if (corner) {
            if (corner > LEFT(0xF)) {
                corner >>= 4;
            }
            screen_colour = WALL_COLOUR;
            at = own_colour & SCREEN_MULTICOLOUR ? wall_pages[corner] : lit_wall_pages[corner];
            at += cell;
            screen_put(picture_walls[at]);
        } else {
            screen_colour = own_colour;
            screen_put(picture_looks[look_cell]);
        }
        ++cell;
        ++look_cell;
    } while (--count);
    count = PAGE_WIDTH;
    count -= width;
    cell += count;
    look_cell += count;
}

void square_draw(uint8_t look) {
    uint8_t at;

    own_colour = look;
    own_colour &= 0xF;
    at = look;
    at >>= 4;
    at += at;
    look_cell = at;
    at += at;
    at += at;
    look_cell += at; /* PAGE_CELLS for each page */
    at = first_of_row[spot.row];
    at += spot.column;
    own_corners = corners[at];
    column = first_cell[spot.column];
    row = spot.row;
    row += row;
    row += BOARD_TOP;
    cell = 0;
    width = WIDE_CELLS;
    if (spot.column & 1) {
        cell = WIDE_CELLS;
        look_cell += WIDE_CELLS;
        width = PAGE_WIDTH - WIDE_CELLS;
    }
    draw_row();
    draw_row();
}
