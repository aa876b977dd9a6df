/* Futile interpositions, which players leave out of a problem's length and its solution.
 *
 * A drop is futile if the attacker can take it with check, and the defender, with the piece handed
 * back, is then mated as soon as by the defences that count. So a defender's length is found from
 * below. It starts at 0, and while any defence outlasts it and is not futile, it rises to that of
 * the shortest such defence. */
#ifndef SHOGI_SOLVER_FUTILE_H
#define SHOGI_SOLVER_FUTILE_H

#include "shogi/rules/move.h"

/* No line has room for more in a row. Beyond it, discovered checks would be going round. */
#define MAX_FUTILE_RUN 8

/* The checks that take the piece on a square: at most 2 * MAX_ATTACKERS. Returns the end. */
Move *list_checks_onto(Move *list, uint8_t square);

/* Moves a piece from its owner's hand to the other. */
void hand_over(uint8_t piece);

/* For a side in check: it can neither flee nor capture. A book's own solution may end there,
 * whatever the rule above says. */
bool can_only_interpose(void);

#endif
