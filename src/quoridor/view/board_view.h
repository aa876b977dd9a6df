/* The board's tiles. It remembers what the screen shows, and draws only the squares that differ. */
#ifndef QUORIDOR_VIEW_BOARD_VIEW_H
#define QUORIDOR_VIEW_BOARD_VIEW_H

#include <stdbool.h>

#include "quoridor/rules/board.h"
#include "quoridor/view/square_tiles.h"

extern uint8_t looks[SQUARE_COUNT];

/* While this is set, board_draw tints the seed fill's region. */
extern bool board_is_tinted;

/* Sets that if a Verdict is of a wall that shuts a pawn in. Among four, the tint has its colour. */
void board_tint(uint8_t verdict);

/* Clears the screen and draws the coordinates. The next board_draw draws every square. */
void board_open(void);

/* Takes the walls from `position`, for the next board_draw, but for one that is still in the air,
 * or NO_MOVE. */
void board_read_walls(Move falling);

/* Sets `looks` to plain squares and the goals. */
void board_clear_looks(void);

/* Unless it is 0, the only legal step that is marked. The guided game asks for one at a time. */
extern Move board_sole_step;

/* These add to `looks`: where the mover's pawn may go, and the shortest routes, which go
 * round `aimed_wall` too unless it is NO_MOVE. */
void board_mark_legal(void);
void board_mark_routes(Move aimed_wall);

void board_draw(void);

#endif
