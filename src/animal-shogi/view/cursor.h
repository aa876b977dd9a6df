/* The cursor: Return picks a piece up, and Return again puts it down. A place is as in table.h. */
#ifndef ANIMAL_SHOGI_VIEW_CURSOR_H
#define ANIMAL_SHOGI_VIEW_CURSOR_H

#include <stdbool.h>
#include <stdint.h>

extern uint8_t cursor;

/* Whether a place holds a piece of the mover's; whether the piece picked up may go there. */
bool is_own(uint8_t place);
bool is_target(uint8_t place);

#endif
