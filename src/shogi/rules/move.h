/* A move, and making and unmaking one. */
#ifndef SHOGI_RULES_MOVE_H
#define SHOGI_RULES_MOVE_H

#include "shogi/rules/board.h"

/* Where from in the high byte; where to, and PROMOTES, in the low. A drop comes from the cell of
 * border whose number is its kind. */
typedef uint16_t Move;
#define PROMOTES        128
#define MOVE(from, to)  ((Move)((Move)(from) << 8 | (uint8_t)(to)))
#define MOVE_FROM(move) ((uint8_t)((move) >> 8))
#define MOVE_TO(move)   ((uint8_t)((uint8_t)(move) & (PROMOTES - 1)))
#define IS_HAND(from)   ((from) < FIRST_SQUARE)
#define NO_MOVE         0xFFFFU

/* Makes a move, which must be legal but for checks. Returns the piece taken, or EMPTY. */
uint8_t make_move(Move move);

/* Takes back the latest move, given what make_move returned. */
void unmake_move(Move move, uint8_t taken);

#endif
