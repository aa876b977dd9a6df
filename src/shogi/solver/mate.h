/* The solver for short problems: every check against every defence, to a given depth. It needs no
 * table, so it runs on the C64, and what it finds is exact. Futile drops do not count (futile.h).
 *
 * SENTE attacks. When GOTE is to move, it must be in check. The position is left as it was. */
#ifndef SHOGI_SOLVER_MATE_H
#define SHOGI_SOLVER_MATE_H

#include "shogi/rules/move.h"

#define MATE_MAX_PLIES 15

/* What mate_length returns in place of a length. */
#define MATE_NOT_WITHIN 253 /* there may be a longer one */
#define MATE_NEVER      254 /* only with SENTE to move */
#define MATE_STOPPED    255

/* The plies to mate, if the attacker takes the shortest way and the defender the longest, and if
 * they are at most `limit`, which is at most MATE_MAX_PLIES. With 0 it makes no report. */
uint8_t mate_length(uint8_t limit);

/* Set by mate_length. The attacker's move that mates soonest; or the defender's that holds out
 * longest, as far as the search went. NO_MOVE if there is none. */
extern Move mate_move;

/* Fills `line` with a mate of `length` plies, which mate_length has just found. False if stopped.
 */
bool mate_line(Move *line, uint8_t length);

/* For SENTE to move. */
bool has_check(void);

/* The program supplies this, and the search calls it for every MATE_REPORT_INTERVAL moves that it
 * tries. `progress` runs from 0 to 255 for each depth. True stops the search. */
#define MATE_REPORT_INTERVAL 64
bool mate_report(uint8_t plies, uint8_t progress);

#endif
