/* Which pieces bear on a square. */
#ifndef SHOGI_RULES_ATTACKS_H
#define SHOGI_RULES_ATTACKS_H

#include "shogi/rules/board.h"

/* True if a piece of the side that is not to move bears on the square. */
bool is_attacked(uint8_t square);

/* Finds the pieces of a side that bear on a square, pinned or not, and returns how many. Each comes
 * along a line by steps of attacker_offsets[i]; a knight by one such step. */
#define MAX_ATTACKERS 10
uint8_t find_attackers(uint8_t square, uint8_t side);
extern uint8_t attacker_squares[MAX_ATTACKERS];
extern uint8_t attacker_offsets[MAX_ATTACKERS];

/* True if the mover's king, which must be on the board, has a safe square to step to. */
bool king_can_flee(void);

#endif
