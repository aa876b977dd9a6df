/* A match between two sets of weights. */
#ifndef TUNER_TRIAL_H
#define TUNER_TRIAL_H

#include "quoridor/engine/weights.h"

/* Plays chance openings from both sides, and returns the challenger's share of the points.
 * Overwrites `weights`. */
double play_trial(const uint8_t *challenger, const uint8_t *holder, uint8_t level,
                  uint16_t openings);

#endif
