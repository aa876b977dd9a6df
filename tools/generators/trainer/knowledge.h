/* A whole set of the engine's weights. */
#ifndef TRAINER_KNOWLEDGE_H
#define TRAINER_KNOWLEDGE_H

#include "quoridor/engine/weights.h"

typedef struct {
    uint8_t tables[WEIGHT_COUNT];
    uint8_t network[ROW_COUNT * UNIT_COUNT];
} Knowledge;

/* Copy from the engine, and to it. */
void knowledge_take(Knowledge *knowledge);
void knowledge_use(const Knowledge *knowledge);

/* Prints weights.c. */
void knowledge_print(const Knowledge *knowledge);

#endif
