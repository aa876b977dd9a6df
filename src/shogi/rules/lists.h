/* Lists of legal moves. Each function fills `list` and returns the end of it. */
#ifndef SHOGI_RULES_LISTS_H
#define SHOGI_RULES_LISTS_H

#include "shogi/rules/move.h"

/* The most that any position has. */
#define MAX_MOVES 593

Move *list_moves(Move *list);

/* The moves that give check. The other side must have a king. */
Move *list_checks(Move *list);

/* Every move of a side that is in check: captures first, then flight, then interpositions from the
 * king outward, those by a drop last. */
Move *list_evasions(Move *list);

/* For a side that is in check: whether list_evasions would find a move. */
bool has_evasion(void);

/* The same, drops aside. */
bool has_board_evasion(void);

/* One of its drops on each square that has any, from the king outward. */
Move *list_blocked_squares(Move *list);

#endif
