/* Gradient descent by Kingma and Ba's Adam, for the tables and the network alike. */
#ifndef TRAINER_ADAM_H
#define TRAINER_ADAM_H

#include <stddef.h>

#include "quoridor/engine/weights.h"

#define BATCH_SIZE     2048
#define MAX_PARAMETERS (ROW_COUNT * UNIT_COUNT)

typedef struct {
    float value[MAX_PARAMETERS];
    float gradient[MAX_PARAMETERS]; /* summed over a batch */
    float mean[MAX_PARAMETERS];
    float mean_square[MAX_PARAMETERS];
} Parameters;

/* Moves the first `count` values by about `rate` at most, and clears their gradients. */
void adam_step(Parameters *parameters, size_t count, float rate);

#endif
