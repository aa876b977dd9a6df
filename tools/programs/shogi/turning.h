/* Problems in which the second player attacks. */
#ifndef SHOGI_TURNING_H
#define SHOGI_TURNING_H

#include "shogi/rules/move.h"

/* If GOTE is to move and is not in check, GOTE is the attacker: this turns the board round, so that
 * SENTE is, and returns true. */
bool turn_for_attacker(void);
Move turned_move(Move move);

#endif
