/* A match between two QTP programs, A and B. Games count from 1, and A is red in the odd ones. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_GAMES         20000
#define MAX_OPENING_PLIES 8

typedef struct {
    const char *commands[2];
    const char *folder;
    uint32_t games;
    uint32_t jobs;
    uint32_t seed;
    uint32_t opening_plies;
    uint32_t max_plies;
    uint32_t timeout; /* seconds for one reply */
} Match;

/* 0 for A or 1 for B. */
static inline unsigned program_playing(unsigned game, uint8_t player) {
    return (game + 1 + player) % 2;
}

#endif
