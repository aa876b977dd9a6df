/* A match between two sets of weights. */
#ifndef TRAINER_TRIAL_H
#define TRAINER_TRIAL_H

#include "trainer/knowledge.h"

/* Plays chance openings from both sides, and returns the first set's share of the points. Leaves
 * the engine with either set. */
double play_trial(const Knowledge *first, const Knowledge *second, uint32_t openings);

#endif
