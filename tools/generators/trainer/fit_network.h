/* Fits the network to what the tables miss. */
#ifndef TRAINER_FIT_NETWORK_H
#define TRAINER_FIT_NETWORK_H

#include "trainer/samples.h"

/* Goes on from network_weights, and overwrites them. Returns the mean squared error of the whole
 * evaluation on the unseen samples. */
float fit_network(const Samples *samples, uint64_t *random);

#endif
