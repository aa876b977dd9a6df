#include "trainer/fit_tables.h"

#include <math.h>

#include "trainer/adam.h"

#define PASSES      4
#define MAX_BATCHES 6000
#define RATE        0.3F

/* On a bend in a row, in samples of a batch. It fills in the cells that games seldom reach. */
#define BEND_PENALTY 0.0002F

static Parameters tables;

float table_score(const Sample *sample) {
    float score = sample->lead_score;

    for (uint8_t term = 0; term < TERM_COUNT; ++term) {
        score += tables.value[sample->terms[term]];
    }
    return score;
}

void blame_tables(const Sample *sample, float error) {
    for (uint8_t term = 0; term < TERM_COUNT; ++term) {
        tables.gradient[sample->terms[term]] += error;
    }
}

static void penalise_bends(size_t first, size_t stride, size_t length) {
    for (size_t at = first + stride; at < first + (length - 1) * stride; at += stride) {
        const float *value = tables.value;
        float bend = BEND_PENALTY * (value[at - stride] - 2 * value[at] + value[at + stride]);

        tables.gradient[at - stride] += bend;
        tables.gradient[at] -= 2 * bend;
        tables.gradient[at + stride] += bend;
    }
}

void step_tables(float rate) {
    for (size_t row = WEIGHTS_LEAD; row < WEIGHTS_OWN_RANK; row += ROW_LENGTH) {
        penalise_bends(row, 1, ROW_LENGTH);
    }
    for (size_t hand = 0; hand < HAND_SIZES; ++hand) {
        penalise_bends(WEIGHTS_HANDS + hand * HAND_SIZES, 1, HAND_SIZES);
        penalise_bends(WEIGHTS_HANDS + hand, HAND_SIZES, HAND_SIZES);
    }
    adam_step(&tables, WEIGHT_COUNT, rate);
}

void round_tables(void) {
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        tables.value[i] = rintf(CLAMP(tables.value[i], -WEIGHT_ZERO, UINT8_MAX - WEIGHT_ZERO));
        weights[i] = (uint8_t)(tables.value[i] + WEIGHT_ZERO);
    }
}

float fit_tables(const Samples *samples) {
    size_t seen = samples->count - samples->unseen;
    size_t batches = CLAMP(PASSES * seen / BATCH_SIZE, 1, MAX_BATCHES);
    double squares = 0;

    for (size_t batch = 0; batch < batches; ++batch) {
        for (size_t i = 0; i < BATCH_SIZE; ++i) {
            const Sample *sample = &samples->all[samples->unseen + (batch * BATCH_SIZE + i) % seen];

            blame_tables(sample, chance_of_score(table_score(sample)) - sample->chance);
        }
        step_tables(RATE * (float)(batches - batch) / (float)batches);
    }
    for (const Sample *sample = samples->all; sample < samples->all + samples->unseen; ++sample) {
        squares += pow(chance_of_score(table_score(sample)) - sample->chance, 2);
    }
    return (float)(squares / (double)samples->unseen);
}
