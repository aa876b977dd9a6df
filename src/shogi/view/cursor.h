/* The cursor, in a problem and while setting one up. */
#ifndef SHOGI_VIEW_CURSOR_H
#define SHOGI_VIEW_CURSOR_H

#include <stdint.h>

/* A square, or a place in the hand (table.h). */
extern uint8_t cursor_place;

/* Moves it if the key is a cursor key, and shows it. */
void cursor_steer(uint8_t key);

#endif
