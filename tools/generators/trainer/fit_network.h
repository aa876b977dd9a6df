/* Fits the network to what the tables miss, and lets them make room for it. */
#ifndef TRAINER_FIT_NETWORK_H
#define TRAINER_FIT_NETWORK_H

#include "trainer/samples.h"

/* Goes on from fit_tables, and overwrites all the weights. Returns the mean
 * squared error of the whole evaluation on the unseen samples. */
float fit_network(const Samples *samples, uint64_t *random);

#endif
