/* The best few moves of `position`, by a search far deeper than any level's. */
#ifndef BOOK_CANDIDATES_H
#define BOOK_CANDIDATES_H

#include "quoridor/rules/rules.h"

#define MAX_CANDIDATES 6

typedef struct {
    Move move;
    uint8_t score;
} Candidate;

/* Writes MAX_CANDIDATES moves, the best first. In a symmetric position no two are mirror images. */
void find_candidates(bool is_symmetric, Candidate *best);

#endif
