/* Blue and Purple lose a plain race. A wall in the middle, placed early, turns three pawns that
 * only walk into each other's way, and may give the mover a jump. */
#ifndef FOUR_ENGINE_BOOK_H
#define FOUR_ENGINE_BOOK_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

/* The wall for `position`, or NO_MOVE. */
Move book_wall(void);

/* Set by book_wall: there may be one after a few more steps, if no other is placed first. */
extern bool book_is_waiting;

#endif
