/* The board on the screen. */
#ifndef LINE_VIEW_GRID_H
#define LINE_VIEW_GRID_H

#include <stdint.h>

/* Sets `area` (small-game/markers.h). */
void grid_find(uint8_t square);

/* The square under the cursor. */
extern uint8_t cursor;

#endif
