/* Lists the walls worth trying, a file at a time, by masks on the lanes. */
#ifndef QUORIDOR_ENGINE_WALL_LIST_H
#define QUORIDOR_ENGINE_WALL_LIST_H

#include "quoridor/rules/board.h"

/* The plies' lists, one after another. When it is nearly full further moves are left out, which
 * only makes the search narrower. */
#define LIST_SIZE 255
extern Move listed_moves[LIST_SIZE];
extern uint8_t list_end;

void list_move(Move move);

/* A wall has three points at which it can touch another wall or the border. With no contact it adds
 * at most 2 steps to a route, and with one at most 4. */

/* The walls that fit, cut the other pawn's trail and have at least 0, 1 or 2 contacts. */
void list_cutting_walls(uint8_t contacts);

/* The walls that fit, do not cut it, and have at least 1 or 2 contacts. The border is not enough
 * for a single contact. */
void list_quiet_walls(uint8_t contacts);

#endif
