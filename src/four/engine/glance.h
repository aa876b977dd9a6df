/* Moves judged at a glance: by the mover's lead after them, with no look at the replies. These work
 * from the survey, which must be of `position`. */
#ifndef FOUR_ENGINE_GLANCE_H
#define FOUR_ENGINE_GLANCE_H

#include <stdbool.h>

#include "four/engine/outlook.h"

#define LEAD_OF_A_WIN 10000

/* Prepares `outlook` for the mover's moves. Its taste stays as it is. */
void glance_begin(void);

/* The lead after a pawn move that leaves this distance to go. */
int16_t glance_at_step(uint8_t distance);

/* Prepares for the mover's walls, after its steps. It must have a wall in hand. */
void glance_begin_walls(void);

/* Whether a wall adds to anybody's route or shuts one in. `index` counts from FIRST_VERTICAL. */
#define HAS_EFFECT(index)                                                                          \
    (DETOURS_OF(RED)[index] | DETOURS_OF(GREEN)[index] | DETOURS_OF(BLUE)[index] |                 \
     DETOURS_OF(PURPLE)[index])

/* The lead after a wall that fits, or NOT_LEGAL. */
#define NOT_LEGAL (-LEAD_OF_A_WIN)
int16_t glance_at_wall(uint8_t index);

/* Which of two equal pawn moves is the best: the first that the rules list, or the last. */
extern bool glance_takes_last;

/* The best pawn move, or the best of all moves. It is PASS if the pawn cannot move and no wall
 * looks useful, even when a wall is legal. */
Move glance_best_step(void);
Move glance_best_move(void);

#endif
