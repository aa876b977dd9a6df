/* Fits the engine's `weights` to samples by logistic regression. */
#ifndef TUNER_FIT_H
#define TUNER_FIT_H

#include "tuner/samples.h"

/* Sets the weights to a first guess: so much a step, and so much a wall. */
void guess_weights(void);

/* Returns the mean log loss that is left. */
double fit_weights(const Sample *samples, size_t count);

#endif
