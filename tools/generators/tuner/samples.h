/* Positions from self-play, each labelled with the chance that its mover wins. */
#ifndef TUNER_SAMPLES_H
#define TUNER_SAMPLES_H

#include <stddef.h>

#include "quoridor/engine/weights.h"

/* A score of this much above even stands for odds of e to 1. */
#define SCORE_PER_LOGIT 16.0

typedef struct {
    uint16_t terms[TERM_COUNT];
    int8_t lead_score; /* the part of the evaluation that is not in the tables */
    float chance;
} Sample;

#define MAX_GAME_PLIES 160

double chance_of_score(double above_even);

/* Starts a game a few steps in, now and then with smaller hands. */
void set_up_by_chance(uint64_t *random);

/* Plays one game, writes at most MAX_GAME_PLIES samples, and returns how many. */
size_t sample_game(uint8_t level, uint64_t *random, Sample *samples);

#endif
