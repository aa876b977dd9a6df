/* The game in progress on the screen: which marks the board has, and what moves. */
#ifndef QUORIDOR_VIEW_SCENE_H
#define QUORIDOR_VIEW_SCENE_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

extern bool scene_has_routes;
extern bool scene_has_cursor; /* and, while it is on a square, marks on the legal ones */

/* Shows or hides both shortest routes. */
void scene_toggle_routes(void);

/* Brings the squares up to date. The routes go round `aimed_wall` too, unless it is NO_MOVE, and
 * give way to a tint. */
void scene_draw_squares(Move aimed_wall);

#endif
