#include "trainer/adam.h"

#include <math.h>

#define MEAN_DECAY   0.9F
#define SQUARE_DECAY 0.99F

/* Slows the weights of inputs that are seldom on, which would otherwise follow noise. */
#define DAMPING 0.05F

void adam_step(Parameters *parameters, size_t count, float rate) {
    for (size_t i = 0; i < count; ++i) {
        float gradient = parameters->gradient[i];
        float *mean = &parameters->mean[i];
        float *mean_square = &parameters->mean_square[i];

        *mean += (1 - MEAN_DECAY) * (gradient - *mean);
        *mean_square += (1 - SQUARE_DECAY) * (gradient * gradient - *mean_square);
        parameters->value[i] -= rate * *mean / (sqrtf(*mean_square) + DAMPING);
        parameters->gradient[i] = 0;
    }
}
