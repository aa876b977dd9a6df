/* The board and the two hands on the screen. */
#ifndef ANIMAL_SHOGI_VIEW_TABLE_H
#define ANIMAL_SHOGI_VIEW_TABLE_H

#include "animal-shogi/rules.h"

/* A place is where a move may start: a square, or HAND(kind) in the mover's hand. */
#define NO_PLACE SQUARE_LIMIT

/* The piece that the player has picked up, or NO_PLACE. Where it may go is marked. */
extern uint8_t picked;

/* Unless it is NULL, the only move that is marked. The guided game asks for one at a time. */
extern const Move *sole_move;

#ifdef HAS_POINTER
/* Blue is at the bottom, for Blue's player in a game by link. */
bool table_is_turned(void);
#endif

/* Sets `area` (small-game/markers.h). */
void table_find(uint8_t place);

/* Draws the squares and hands that have changed. */
void table_draw(void);

#endif
