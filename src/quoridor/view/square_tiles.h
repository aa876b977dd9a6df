/* Draws one square, with the grooves and walls that share its cells. */
#ifndef QUORIDOR_VIEW_SQUARE_TILES_H
#define QUORIDOR_VIEW_SQUARE_TILES_H

#include "quoridor/rules/board.h"
#include "screen.h"

/* In cells. */
#define BOARD_TOP  2
#define BOARD_ROWS (2 * BOARD_SIZE)

/* A square's look is a page of the art's `looks`, and the colour of its cells. A lit square has
 * that colour all over; the others only in their mark. */
#define LOOK(page, colour)     ((page) << 4 | SCREEN_MULTICOLOUR | (colour))
#define LIT_LOOK(page, colour) ((page) << 4 | (colour))

#define LOOK_PLAIN      LOOK(0, COLOUR_BLACK)
#define LOOK_LEGAL      LOOK(1, COLOUR_GREEN)
#define LOOK_TRAP       LIT_LOOK(2, COLOUR_PURPLE)
#define LOOK_TRAIL      LOOK(3, COLOUR_WHITE)
#define LOOK_MEETING    LOOK(4, COLOUR_WHITE) /* more than one route passes here */
#define FIRST_SIDE_PAGE 5

/* The first cell of each column of squares. */
extern const uint8_t first_cell[BOARD_SIZE];

void square_forget_walls(void);

/* Adds the wall at `spot` to those that squares are drawn with, or takes it away. */
void square_toggle_wall(void);

/* Draws the square at `spot`. */
void square_draw(uint8_t look);

#endif
