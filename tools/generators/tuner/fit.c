#include "tuner/fit.h"

#include <math.h>
#include <string.h>

#define GUESS_PER_STEP 6.0
#define GUESS_PER_WALL 11.0

/* The penalties, in samples: on a bend in a row, which fills in the cells that games seldom reach,
 * and on straying from the guess, which settles what the tables could trade among themselves. */
#define BEND_PENALTY  0.02
#define STRAY_PENALTY 0.0005

/* Matches show that the search hoards walls if they count for all that they predict. */
#define HAND_DISCOUNT 0.87

/* Adam's. */
#define EPOCHS       250
#define RATE         0.5
#define FIRST_DECAY  0.9
#define SECOND_DECAY 0.99

static double guess[WEIGHT_COUNT];
static double value[WEIGHT_COUNT];
static double gradient[WEIGHT_COUNT];

static void publish(void) {
    for (uint16_t i = 0; i < WEIGHT_COUNT; ++i) {
        double worth = i < WEIGHTS_HANDS ? value[i] : value[i] * HAND_DISCOUNT;

        weights[i] = (uint8_t)fmax(0, fmin(UINT8_MAX, round(worth) + WEIGHT_ZERO));
    }
}

void guess_weights(void) {
    for (int16_t i = 0; i < WEIGHTS_OWN_DISTANCE; ++i) {
        guess[WEIGHTS_LEAD + i] = GUESS_PER_STEP * (i % ROW_LENGTH - LEAD_ZERO + 0.5);
    }
    for (int16_t own = 0; own < HAND_SIZES; ++own) {
        for (int16_t other = 0; other < HAND_SIZES; ++other) {
            guess[WEIGHTS_HANDS + own * HAND_SIZES + other] = GUESS_PER_WALL * (own - other);
        }
    }
    memcpy(value, guess, sizeof value);
    publish();
}

static void penalise_bends(uint16_t first, uint16_t stride, uint16_t length) {
    for (uint16_t i = 1; i + 1 < length; ++i) {
        uint16_t at = (uint16_t)(first + i * stride);
        double bend = BEND_PENALTY * (value[at - stride] - 2 * value[at] + value[at + stride]);

        gradient[at - stride] += bend;
        gradient[at] -= 2 * bend;
        gradient[at + stride] += bend;
    }
}

static void add_penalties(void) {
    for (uint16_t row = WEIGHTS_LEAD; row < WEIGHTS_OWN_RANK; row += ROW_LENGTH) {
        penalise_bends(row, 1, ROW_LENGTH);
    }
    for (uint16_t row = WEIGHTS_OWN_RANK; row < WEIGHTS_HANDS; row += RANK_COUNT) {
        penalise_bends(row, 1, RANK_COUNT);
    }
    for (uint16_t hand = 0; hand < HAND_SIZES; ++hand) {
        penalise_bends((uint16_t)(WEIGHTS_HANDS + hand * HAND_SIZES), 1, HAND_SIZES);
        penalise_bends((uint16_t)(WEIGHTS_HANDS + hand), HAND_SIZES, HAND_SIZES);
    }
    for (uint16_t i = 0; i < WEIGHT_COUNT; ++i) {
        gradient[i] += STRAY_PENALTY * (value[i] - guess[i]);
    }
}

static double predict(const Sample *sample) {
    double score = sample->lead_score;

    for (uint8_t term = 0; term < TERM_COUNT; ++term) {
        score += value[sample->terms[term]];
    }
    return chance_of_score(score);
}

static void find_gradient(const Sample *samples, size_t count) {
    memset(gradient, 0, sizeof gradient);
    for (const Sample *sample = samples; sample != samples + count; ++sample) {
        double error = (predict(sample) - sample->chance) / SCORE_PER_LOGIT;

        for (uint8_t term = 0; term < TERM_COUNT; ++term) {
            gradient[sample->terms[term]] += error;
        }
    }
    add_penalties();
}

double fit_weights(const Sample *samples, size_t count) {
    double first[WEIGHT_COUNT] = {0};
    double second[WEIGHT_COUNT] = {0};
    double loss = 0;

    for (uint16_t epoch = 1; epoch <= EPOCHS; ++epoch) {
        double rate = RATE * (1.0 - (double)epoch / EPOCHS) * sqrt(1 - pow(SECOND_DECAY, epoch)) /
                      (1 - pow(FIRST_DECAY, epoch));

        find_gradient(samples, count);
        for (uint16_t i = 0; i < WEIGHT_COUNT; ++i) {
            first[i] += (1 - FIRST_DECAY) * (gradient[i] - first[i]);
            second[i] += (1 - SECOND_DECAY) * (gradient[i] * gradient[i] - second[i]);
            value[i] -= rate * first[i] / (sqrt(second[i]) + 1e-9);
        }
    }
    publish();
    for (const Sample *sample = samples; sample != samples + count; ++sample) {
        double chance = predict(sample);

        loss -= sample->chance * log(chance) + (1 - sample->chance) * log(1 - chance);
    }
    return loss / (double)count;
}
