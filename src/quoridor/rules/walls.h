/* The board and its walls, whatever the number of pawns. Internal to the core. */
#ifndef QUORIDOR_RULES_WALLS_H
#define QUORIDOR_RULES_WALLS_H

#include "quoridor/rules/position.h"

/* Sets `position` to a board with no walls. The pawns, the hands and the mover are all 0. */
void empty_board(void);

/* The first player whose pawn has no route, by the seed fill, or NOBODY. */
uint8_t sealed_player(void);

/* Toggles a wall in `closed`, `free_slots` and `uprights`: in all but the lanes and the hash. */
void toggle_edges(Move wall);

/* Toggles a wall in one lane, which it lies across or along. `slot` is the bit of its middle. */
void toggle_lane(bool is_across, uint8_t lane, uint8_t slot);

#endif
