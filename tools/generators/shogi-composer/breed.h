/* Finds works by changing earlier ones at random. It keeps the best for each signature, so that the
 * stock stays varied. */
#ifndef SHOGI_COMPOSER_BREED_H
#define SHOGI_COMPOSER_BREED_H

#include "shogi-composer/work.h"

#define STOCK_SIZE 4096

/* A shelf for each length, with its works at the front. */
typedef struct {
    Work works[STOCK_SIZE];
    unsigned count;
} Shelf;

extern Shelf shelves[WORK_CHECKS];

/* Tries one more position. */
void breed(uint64_t *random_state);

#endif
