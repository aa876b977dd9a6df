/* Level 1 plays as someone who has just learnt the rules. It walks on, or puts a wall right in
 * front of the other pawn, and hardly notices what that does to its own route. */
#ifndef QUORIDOR_ENGINE_BEGINNER_H
#define QUORIDOR_ENGINE_BEGINNER_H

#include "quoridor/rules/board.h"

/* A wall that lengthens the other route, or NO_MOVE to walk on. Needs dice_seed and node_set_root,
 * whose work it spoils. Overwrites the hash table. */
Move wall_in_front(void);

/* The same, but only now and then, and once the other pawn is near home. */
Move beginners_wall(void);

#endif
