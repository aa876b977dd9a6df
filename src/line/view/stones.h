/* The pictures of the squares. */
#ifndef LINE_VIEW_STONES_H
#define LINE_VIEW_STONES_H

#include "line/rules.h"

/* The cells along a side of a square. */
#define LARGE_STONE_SIZE 3
#define SMALL_STONE_SIZE 2

/* Added to NOUGHT or CROSS in a full line. */
#define STONE_WINS 4

/* Draws a square of either size at `area` (small-game/markers.h). */
void draw_stone(uint8_t look);

#endif
