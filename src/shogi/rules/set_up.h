/* Turns pieces that were placed freely into a position that can be played. */
#ifndef SHOGI_RULES_SET_UP_H
#define SHOGI_RULES_SET_UP_H

#include "shogi/rules/board.h"

/* The kinds that can be held, in the order in which a hand is written and shown. */
extern const uint8_t hand_order[GOLD];

#define TOO_MANY_PIECES "more pieces than a set has"

/* Finds the kings. Returns NULL, or the reason why the position breaks the rules. */
const char *position_settle(void);

/* For a settled position: NULL, or the reason why it is no problem. */
const char *problem_fault(void);

/* No game leads to such a position, but problems are published with one, so it is not refused. */
bool has_two_pawns_on_a_file(void);

/* Gives GOTE every piece that is neither on the board nor in SENTE's hand, as in a problem. */
void give_defender_the_rest(void);

#endif
