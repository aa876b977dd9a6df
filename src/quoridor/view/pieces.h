/* The sprites: the pawns, the cursor and the mark of the last move. */
#ifndef QUORIDOR_VIEW_PIECES_H
#define QUORIDOR_VIEW_PIECES_H

#include "quoridor/rules/board.h"

#define SLOT_CURSOR    0
#define SLOT_LAST_MOVE 7

/* A pawn's sprite starts this many pixels above its square. */
#define PAWN_RISE 5

/* The MOTION_ of the sprites placed from now on. */
extern uint8_t piece_motion;

/* Shows a side's pawn where `position` has it. */
void piece_pawn(uint8_t side);

/* Shows a sprite over `spot`. `shapes` is the first of three, one for each kind of spot. */
void piece_marker(uint8_t slot, uint8_t shapes, uint8_t colour);

void piece_hide(uint8_t slot);

#endif
