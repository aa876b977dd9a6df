/* Whole solutions, from the proof-number search. */
#ifndef SHOGI_DFPN_SOLVE_H
#define SHOGI_DFPN_SOLVE_H

#include "shogi/dfpn/search.h"

typedef struct {
    Move moves[DFPN_MAX_PLIES];
    unsigned length;
} Line;

typedef struct {
    Finding finding; /* never DFPN_NOT_WITHIN */
    Line line;       /* it ends in mate, and the rules have passed every move */
    bool is_exact;   /* the shortest mate against the longest defence */
} Solution;

/* Solves the current position, visiting at most `effort` positions to find a mate and `polish` more
 * to shorten it. A mate within 7 plies is exact whatever `polish` is. */
void solve(Solution *solution, uint64_t effort, uint64_t polish);

#endif
