/* Setting a position up by hand, in steps that keep it legal.  */
#ifndef QUORIDOR_RULES_EDIT_H
#define QUORIDOR_RULES_EDIT_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

/* The square must be free, and have a route. */
void edit_pawn(uint8_t player, uint8_t square);

/* Takes the wall away, or places it if it is legal. Walls come from the fuller hand, once there are
 * MAX_WALLS in all, and go back to the emptier. */
void edit_wall(Move wall);

/* Gives a hand one wall more or fewer. It goes round between 0 and `most`, or as many as MAX_WALLS
 * allows. */
void edit_hand(uint8_t player, bool is_more, uint8_t most);

void edit_pass_turn(void);

#endif
