/* The positions of the self-play games, each labelled with the chance that its mover wins. */
#ifndef TRAINER_SAMPLES_H
#define TRAINER_SAMPLES_H

#include "quoridor/engine/network.h"
#include "trainer/games.h"

/* A score of this much above even stands for odds of e to 1. */
#define SCORE_PER_LOGIT 16.0F

typedef struct {
    float chance;
    uint16_t terms[TERM_COUNT];
    uint16_t rows[2][PAWN_ROWS]; /* the mover's pawn, then the other */
    uint8_t views[2];
    int8_t lead_score; /* the part of the evaluation that is not fitted */
    uint8_t wall_count;
    Move walls[MAX_WALLS];
} Sample;

/* The first `unseen` come from games of their own, and only measure a fit. The rest are shuffled.
 */
typedef struct {
    Sample *all;
    size_t count;
    size_t unseen;
} Samples;

float chance_of_score(float above_even);

/* Returns false, having said why, if a game is damaged or memory runs out. Free `all` after. */
bool read_samples(Samples *samples, FILE *games, uint64_t *random);

#endif
