/* What the position at `ply` is worth to its mover, with no search: the tables' score, and the
 * network's correction to it. */
#ifndef QUORIDOR_ENGINE_EVALUATE_H
#define QUORIDOR_ENGINE_EVALUATE_H

#include "quoridor/engine/line.h"
#include "quoridor/engine/weights.h"

/* What run_network gave for each ply that is judged. Another has its parent's, turned round, or 0
 * if there is none. Whoever changes a ply's position clears both. */
extern uint8_t correction[PLY_COUNT];
extern bool is_judged[PLY_COUNT];

/* Always between SCORE_LOST and SCORE_WON. Neither pawn may be home. */
uint8_t evaluate(void);

/* The same below the root, or only a bound if the parent's correction puts it well outside the
 * window. That spares the network about half of its runs. */
uint8_t evaluate_within(uint8_t low, uint8_t high);

/* A hopeful guess at what the mover would have after a wall that left the distances at ply + 1. It
 * uses this ply's correction, so that the network need not run for each wall. */
uint8_t evaluate_wall(void);

/* The TERM_COUNT weights that the tables add up. For the trainer: only the C twin has it. */
void find_terms(uint16_t *terms);

#endif
