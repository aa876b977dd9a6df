/* Moves as USI text: 7g7f, 7a8b+, N*9d. */
#ifndef SHOGI_NOTATION_USI_H
#define SHOGI_NOTATION_USI_H

#include "shogi/rules/move.h"

#define MOVE_TEXT_SIZE 6
#define LOWER_CASE     0x20 /* the bit, in ASCII */

/* The letters of the unpromoted kinds, from PAWN at index 1. */
extern const char kind_letters[KING + 2];

/* The kind that a letter of either case stands for, or EMPTY. */
uint8_t kind_from_letter(char letter);

/* NO_MOVE unless the whole text is a move, legal or not. It may be in either case, a rank may be a
 * digit, and a drop may begin with its star, as in *n9d. */
Move move_from_text(const char *text);

/* In a buffer that the next call reuses. */
const char *move_to_text(Move move);

/* Lower case, and at most 30 characters. NULL for MOVE_LEGAL. */
const char *refusal_text(uint8_t verdict);

#endif
