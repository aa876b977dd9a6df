/* SplitMix64, so that a seed gives the same numbers with every C library. */
#ifndef CLI_RANDOM_H
#define CLI_RANDOM_H

#include <stdint.h>

/* From 0 to bound - 1. Any value will do for `state` at first. */
static inline uint32_t random_below(uint64_t *state, uint32_t bound) {
    uint64_t mixed = *state += 0x9E3779B97F4A7C15U;

    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ mixed >> 31) % bound);
}

#endif
